// A rollout estimates what a guess is worth by playing the rest of the game against every word that fits.
// Each figure is that of a real way to play, so the best play can only do better.
import { type Colours, isAllGreen, type Rule, type Word } from "../../game/types.ts";
import type { Steps } from "../work.ts";
import type { WeightedWord } from "./pool.ts";
import { LOSS_COST } from "./rough-cost.ts";
import { bulkOf, type Node, partition, shortlist, weightOf } from "./shortlist.ts";

/**
 * How hard to look for each later move. A glance ranks a few common words on the likely entries. A close look takes in
 * the whole dictionary and plays several guesses out.
 */
const GLANCE = { ranked: 5, reach: 1200, tried: 1, bulk: 0.95 };
const CLOSE_LOOK = { ranked: 12, reach: 13_000, tried: 3, bulk: 1 };
/** A move gets a close look if the glance may lose with this chance, or if it is reached with that one. */
const NOTABLE_LOSS = 5e-4;
const NOTABLE_CHANCE = 0.04;
/** A move with more words than this is too costly to look at closely just for its chance. */
const MOST_LOOKED_AT = 60;
/** Where the words besides the likeliest have less chance than this, they are just guessed in turn. */
const NEGLIGIBLE = 1e-4;
/** Work is counted in colourings of one word by another, which makes the results the same on every machine. */
const WORK_PER_SLICE = 12_000;
const POOL_WORDS_PER_COLOURING = 10;

/** The sums over a node's words, each times its chance. */
export interface Outcome {
  /** Guesses played, and `LOSS_COST` more for a loss. */
  readonly cost: number;
  readonly loss: number;
}

export interface Branch extends Outcome {
  readonly colours: Colours;
  readonly entries: readonly WeightedWord[];
  readonly chance: number;
}

/** A guess and all that can follow it. A branch's cost leaves this guess out. */
export interface Rollout extends Outcome {
  readonly guess: Word;
  readonly branches: readonly Branch[];
}

/** The chance that the guess is the answer. */
export function chanceToHit({ branches }: Rollout): number {
  return branches.find(({ colours }) => isAllGreen(colours))?.chance ?? 0;
}

export class Rollouts {
  private work = 0;
  private sliceEnd = WORK_PER_SLICE;

  /** Once `budget` is spent, each later move gets only a glance. */
  constructor(
    private readonly rule: Rule,
    private readonly budget: number,
  ) {}

  get isSpent(): boolean {
    return this.work > this.budget;
  }

  *play(guess: Word, node: Node): Steps<Rollout> {
    const branches: Branch[] = [];
    let cost = 0;
    let loss = 0;
    for (const [colours, entries] of partition(guess, node.entries)) {
      const chance = weightOf(entries);
      const rest = isAllGreen(colours) ? { cost: 0, loss: 0 } : yield* this.finish(guess, colours, entries, node);
      branches.push({ colours, entries, chance, cost: rest.cost, loss: rest.loss });
      cost += chance + rest.cost;
      loss += rest.loss;
    }
    return { guess, cost, loss, branches };
  }

  private *finish(guess: Word, colours: Colours, entries: readonly WeightedWord[], before: Node): Steps<Outcome> {
    const guessesLeft = before.guessesLeft - 1;
    const chance = weightOf(entries);
    const { word: likeliest, weight } = entries[0] as WeightedWord;
    const missed = entries.length === 1 ? 0 : chance - weight;
    if (guessesLeft === 0) return { cost: LOSS_COST * chance, loss: chance };
    if (guessesLeft === 1) return { cost: chance + LOSS_COST * missed, loss: missed };
    if (entries.length <= 2) return { cost: chance + missed, loss: 0 };
    const pool = this.rule === "hard" ? before.pool.obeying({ guess, colours }) : before.pool;
    const node = { entries, guessesLeft, pool };
    this.work += entries.length;
    // No guess beats the likeliest word if that tells all the others apart.
    if (missed < NEGLIGIBLE || partition(likeliest, entries).size === entries.length) {
      return yield* this.play(likeliest, node);
    }
    const glanced = yield* this.look(GLANCE, node, null);
    const isNotable = glanced.loss > NOTABLE_LOSS || (chance > NOTABLE_CHANCE && entries.length <= MOST_LOOKED_AT);
    return isNotable && !this.isSpent ? yield* this.look(CLOSE_LOOK, node, glanced) : glanced;
  }

  private *look(effort: typeof GLANCE, node: Node, known: Rollout | null): Steps<Rollout> {
    const entries = bulkOf(node.entries, effort.bulk);
    this.work += 2 * effort.ranked * entries.length + effort.reach / POOL_WORDS_PER_COLOURING;
    if (this.work >= this.sliceEnd) {
      this.sliceEnd = this.work + WORK_PER_SLICE;
      yield;
    }
    let best = known;
    for (const guess of shortlist({ ...node, entries }, effort.ranked, effort.reach).slice(0, effort.tried)) {
      if (guess === known?.guess) continue;
      const played = yield* this.play(guess, node);
      if (!best || played.cost < best.cost) best = played;
    }
    return best as Rollout;
  }
}

import { decodeColours, encodeColours } from "../game/colours.ts";
import type { Colours, Row, Rule, Word } from "../game/types.ts";
import { Engine } from "./engine.ts";
import type { Plan } from "./types.ts";
import type { Steps } from "./work.ts";

/** The value of a position that cannot be won, and a bound that every other value is under. */
export const NEVER = 1 << 24;
/** A number of rows that never runs out. */
export const ENDLESS = 63;

// In the order of their numbers in kernels/spot.ts, which says what each means.
const RULES: readonly Rule[] = ["normal", "hard", "strict"];
const GOALS = ["total", "losses", "pairs", "largest"] as const;
export type Goal = (typeof GOALS)[number];

/** All that decides a position's value, but for the rows left. */
export interface Setup {
  /** At least one, commonest first. */
  readonly candidates: readonly Word[];
  readonly dictionary: readonly Word[];
  readonly played: readonly Row[];
  readonly rule: Rule;
}

export interface Found {
  readonly guess: Word;
  readonly value: number;
}

interface GrowingPlan {
  guess: Word;
  next?: Record<Colours, GrowingPlan>;
}

const indexes = new WeakMap<readonly Word[], Map<Word, number>>();
let nodesSoFar = 0;

/** The guesses tried by all searches that have ended. It is the same on every machine. */
export function nodesSearched(): number {
  return nodesSoFar;
}

/** Opens a position for the time that `use` runs. */
export function* withPosition<T>(setup: Setup, use: (position: Position) => Steps<T>): Steps<T> {
  const position = new Position(setup);
  try {
    yield* position.open();
    return yield* use(position);
  } finally {
    position.close();
  }
}

/** One board in the kernels. It is searched in stages, each for one goal and one number of rows. */
export class Position {
  private readonly engine: Engine;
  private readonly ids: ReadonlyMap<Word, number>;

  constructor(readonly setup: Setup) {
    const { dictionary } = setup;
    this.engine = Engine.borrow(dictionary);
    const ids = indexes.get(dictionary) ?? new Map(dictionary.map((word, id) => [word, id]));
    indexes.set(dictionary, ids);
    this.ids = ids;
  }

  *open(): Steps<void> {
    const { engine, setup } = this;
    engine.kernels.clearBoard(RULES.indexOf(setup.rule));
    for (const row of setup.rule === "hard" ? setup.played : []) {
      engine.writeWord(row.guess);
      engine.kernels.addPlayedRow(encodeColours(row.colours));
    }
    engine.writeIds(setup.candidates.map((word) => this.ids.get(word) as number));
    yield* engine.call(() => engine.kernels.openBoard(setup.candidates.length));
  }

  close(): void {
    nodesSoFar += this.engine.kernels.nodeCount();
    this.engine.giveBack();
  }

  /** Starts to go through the guesses afresh. */
  *stage(goal: Goal, rows: number): Steps<void> {
    yield* this.engine.call(() => this.engine.kernels.openStage(GOALS.indexOf(goal), Math.min(rows, ENDLESS)));
  }

  /** The share of this stage's guesses that is settled. */
  get progress(): number {
    return this.engine.kernels.stageProgress();
  }

  /** The first guesses that this stage tries: those that make the most groups. */
  promising(count: number): Word[] {
    const words = new Set<Word>();
    for (let index = 0; words.size < count; index++) {
      const word = this.setup.dictionary[this.engine.kernels.guessAt(index)];
      if (word === undefined) break;
      words.add(word);
    }
    return [...words];
  }

  /** The stage's next guess with a value under `bound`, or equal to it and preferred to `rival`. */
  *findBetter(bound: number, rival: Word | null = null): Steps<Found | null> {
    const { kernels } = this.engine;
    const rivalId = rival === null ? -1 : (this.ids.get(rival) ?? -1);
    const guess = this.setup.dictionary[yield* this.engine.call(() => kernels.findBetter(bound, rivalId))];
    return guess === undefined ? null : { guess, value: kernels.foundValue.value };
  }

  /** The value of any five letters in this stage if that is under `bound`, and otherwise a number that is not. */
  *valueOf(guess: Word, bound: number = NEVER): Steps<number> {
    this.engine.writeWord(guess);
    return yield* this.engine.call(() => this.engine.kernels.tryWord(bound));
  }

  /** The same for a classic strategy's measure after `depth` guesses. It needs no stage. */
  *lookAhead(guess: Word, goal: Goal, depth: number, bound: number): Steps<number> {
    this.engine.writeWord(guess);
    return yield* this.engine.call(() => this.engine.kernels.lookAhead(GOALS.indexOf(goal), depth, bound));
  }

  /** That measure after one guess, for each word of the dictionary, legal or not. */
  *measureDictionary(goal: Goal): Steps<Int32Array> {
    const { kernels } = this.engine;
    const address = yield* this.engine.call(() => kernels.measureDictionary(GOALS.indexOf(goal)));
    return new Int32Array(kernels.memory.buffer, address, this.setup.dictionary.length).slice();
  }

  /** A plan that reaches the value of `guess` in this stage, which must be under `NEVER`. */
  *planFor(guess: Word): Steps<Plan> {
    const path: GrowingPlan[] = [{ guess }];
    this.engine.onStep = (level, code, id): void => {
      const parent = path[level - 1] as GrowingPlan;
      path[level] = { guess: this.setup.dictionary[id] as Word };
      parent.next ??= {};
      parent.next[decodeColours(code)] = path[level];
    };
    this.engine.writeWord(guess);
    yield* this.engine.call(() => this.engine.kernels.tracePlan());
    return path[0] as Plan;
  }
}

// The search by odds, in passes. Early passes are beam searches, which find good plans fast. The last one is exact.
import type { Word } from "../../game/types.ts";
import type { Steps } from "../work.ts";
import type { FirstGuess, OddsBoard } from "./board.ts";
import type { Leaders } from "./leaders.ts";
import { compareValues, type Value } from "./scale.ts";

/** How many guesses a pass tries on the board itself, and how many in each later position. */
interface Pass {
  readonly first: number;
  readonly later: number;
}

const EXACT: Pass = { first: Infinity, later: Infinity };
const BEAMS: readonly Pass[] = [
  { first: 6, later: 1 },
  { first: 60, later: 3 },
  { first: 600, later: 12 },
];
/** The beam within which a certain win is looked for at the start. */
const CERTAINTY_WIDTH = 16;
/** A board with no more words than this, and a certain win, is searched exactly at once. */
const MOST_WITHOUT_BEAM = 100;

export class OddsSearch {
  /** The share of the current pass's first guesses that is settled. */
  progress = 0;
  /** Whether a search has given the leaders a plan, and whether they are proved the best. */
  hasPlan = false;
  isProved = false;
  private winner: Word | null = null;

  constructor(
    private readonly leaders: Leaders,
    private readonly everyday: ReadonlySet<Word> | undefined,
    /** Words that are known to be good, for the first pass to start with. */
    private readonly suggested: ReadonlySet<Word>,
  ) {}

  *run(board: OddsBoard): Steps<void> {
    board.setBeamWidth(CERTAINTY_WIDTH);
    this.winner = yield* board.certainGuess();
    const guesses = yield* board.firstGuesses();
    for (const pass of [...BEAMS, EXACT]) {
      if (pass !== EXACT && !this.needsBeam(pass, board.size)) continue;
      const cutsBefore = board.beamCuts;
      board.setBeamWidth(pass.later);
      const chosen = this.choose(guesses, pass.first);
      for (const [index, guess] of chosen.entries()) {
        if (!this.mayChange(guess)) continue;
        this.progress = index / chosen.length;
        yield* this.tryWord(board, guess.word);
      }
      if (this.winner && this.leaders.best?.lost !== 0) {
        board.setBeamWidth(CERTAINTY_WIDTH);
        yield* this.tryWord(board, this.winner);
      }
      this.hasPlan = true;
      this.isProved = chosen.length === guesses.length && board.beamCuts === cutsBefore;
      if (this.isProved) return;
    }
  }

  /** Once no word is lost, bounds on the cost rule out most guesses, and the widest beam is no quicker than none. */
  private needsBeam(pass: Pass, words: number): boolean {
    if (!this.winner && this.leaders.best?.lost !== 0) return true;
    return words > MOST_WITHOUT_BEAM && pass !== BEAMS.at(-1);
  }

  /** The most promising guesses, with as many familiar ones. The leader goes first, as it sets the tightest bound. */
  private choose(guesses: readonly FirstGuess[], count: number): FirstGuess[] {
    const best = this.leaders.best?.plan.guess;
    const leader = guesses.filter(({ word }) => (this.hasPlan ? word === best : this.suggested.has(word)));
    if (count >= guesses.length) return [...leader, ...guesses.filter((guess) => !leader.includes(guess))];
    const familiar = guesses.filter(({ word }) => this.everyday?.has(word));
    return [...new Set([...leader, ...familiar.slice(0, count), ...guesses.slice(0, count)])];
  }

  /** Where a win is certain, no guess that may lose a word is of any use. */
  private valueToBeat(word: Word): Value {
    const value = this.leaders.valueToBeat(word);
    return this.winner && value.lost > 0 ? { lost: 0, cost: Infinity } : value;
  }

  private mayChange({ word, leastCost }: FirstGuess): boolean {
    if (leastCost >= this.leaders.costToMatter) return false;
    return compareValues({ lost: 0, cost: leastCost }, this.valueToBeat(word)) < 0;
  }

  private *tryWord(board: OddsBoard, word: Word): Steps<void> {
    if (yield* board.isUnder(word, this.valueToBeat(word))) this.leaders.offer(yield* board.planFor(word));
  }
}

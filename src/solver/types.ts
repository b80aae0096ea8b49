import type { Board, Colours, ListName, Rule, Weights, Word, WordList } from "../game/types.ts";
import type { ThreadPool } from "./threads/thread-pool.ts";

export type { FromThread, StartThread, Thread } from "./threads/messages.ts";

/**
 * A search that runs in slices. Each `next()` works for a few milliseconds and gives the best result so far;
 * the last gives the final one. `return()` cancels it and frees its memory, so call it on work that is dropped.
 */
export type Work<T> = Generator<T, T, void>;

/** The strategies that search to the end of the game, and take every candidate as equally likely. */
export type ExactStrategy = "minimax" | "average";
/** The strategies that look a fixed number of guesses ahead, and prove nothing. */
export type ClassicStrategy = "letter-frequency" | "smallest-group" | "fewest-left";
export type StrategyName = ExactStrategy | "odds" | ClassicStrategy;

/** The depths of look-ahead that each strategy offers. All but the classic ones search to the end. */
export const STRATEGY_DEPTHS: Readonly<Record<StrategyName, readonly number[]>> = {
  minimax: [1],
  average: [1],
  odds: [1],
  "letter-frequency": [1],
  "smallest-group": [1, 2],
  "fewest-left": [1, 2, 3],
};

export function isExact(strategy: StrategyName): strategy is ExactStrategy {
  return strategy === "minimax" || strategy === "average";
}

export function isClassic(strategy: StrategyName): strategy is ClassicStrategy {
  return !isExact(strategy) && strategy !== "odds";
}

/** What a caller asks: a board and the options that it is played with. `problemOf` turns it into a `Problem`. */
export interface Question {
  readonly board: Board;
  readonly list: WordList;
  readonly rule: Rule;
  readonly strategy: StrategyName;
  /** One of the strategy's `STRATEGY_DEPTHS`. */
  readonly depth: number;
  /** How likely each word is to be the answer, on any scale, rarer words included. Without it, all are equal. */
  readonly weights?: Weights | undefined;
  /** Whether `minimax` and `average` take the likeliest of candidates that are equally good, not the commonest. */
  readonly preferLikely?: boolean | undefined;
  /** The familiar words. With them, the advice is the best one that costs little more than the best word of all. */
  readonly everyday?: ReadonlySet<Word> | undefined;
  /** For `odds` with everyday words: the chance of a win that a familiar word may give up, whatever else it costs. */
  readonly familiarMargin?: number | undefined;
  /** Extra threads for a slow search by `minimax` or `average`, which must then let messages through between slices. */
  readonly threads?: ThreadPool | undefined;
}

/** The `familiarMargin` with which a panel asks for the best chance, where no win is certain. */
export const FAMILIAR_MARGIN = 0.01;

export type Status = "playing" | "won" | "lost" | "no-words";

/**
 * How far a search got. `none`: a heuristic guess. `guarantee`: a plan with this worst case was found.
 * `minimax`: and no shorter one exists, or a certain win is ruled out. `full`: and the total, the number of
 * winnable words or the odds are the optimum. With everyday words that is said of `optimum`, and the guess is proved
 * the best familiar word. Under `odds` with rarer words, it is the optimum within the limits that docs/search.md gives.
 */
export type Proof = "none" | "guarantee" | "minimax" | "full";

/** What the board alone says, with no search. */
export interface Survey {
  readonly status: Status;
  /** The list in use: the wider one when no word of the chosen list fits. */
  readonly list: WordList;
  readonly widened: boolean;
  /** The answers that fit, commonest first. */
  readonly candidates: readonly Word[];
  /** The words of the wider list that also fit. */
  readonly rarer: readonly Word[];
}

/** A guess, and what to play after each colouring that it can get. Plain JSON. */
export interface Plan {
  readonly guess: Word;
  readonly next?: Readonly<Record<Colours, Plan>>;
}

/** A guess with the figures of one plan that starts with it. */
export interface Rating {
  readonly guess: Word;
  /** Further guesses at most, this one included. Null unless the plan finds every candidate. */
  readonly worstCase: number | null;
  /** Further guesses summed over the candidates. Null when `worstCase` is. */
  readonly total: number | null;
  /** How many candidates the plan finds. Null when there is no plan. */
  readonly winnable: number | null;
  readonly proof: Proof;
}

/** What a plan is worth by the words' chances, over every word that fits, rarer ones too. */
export interface Odds {
  /** The chance that it wins: exactly 1 only if it finds every word. Null when there is no plan. */
  readonly chance: number | null;
  /** Its further guesses on average, by weight, over the words that it finds. */
  readonly expected: number | null;
}

export interface Advice extends Omit<Rating, "guess">, Odds {
  readonly status: Status;
  readonly list: ListName;
  readonly candidates: readonly Word[];
  /** Null unless the status is `playing`. */
  readonly guess: Word | null;
  /** With everyday words, the best word of all that is known, which may differ from `guess`. Otherwise null. */
  readonly optimum: Word | null;
  /** With everyday words and `minimax` or `average`, the figures and the plan of `optimum`. */
  readonly optimal?: { readonly rating: Rating; readonly plan: Plan } | undefined;
  /** The plan behind the figures. Hand it to the next row's search, with `followPlan`, to keep the promise. */
  readonly plan: Plan | null;
  /** The share of the current stage's guesses that is settled, from 0 to 1. Each `proof` is one stage. */
  readonly progress: number;
  /** True for an opener that is only the best of those that were tried. */
  readonly bestOfSome: boolean;
  /** For a plan from the book that was proved best in a smaller dictionary than the question's: that one's size. */
  readonly provedAmong?: number | undefined;
}

export interface FamiliarAdvice extends Advice {
  /** The best familiar word that is as safe as `guess`. Null if that is familiar itself, or there is none. */
  readonly familiar: (Rating & Odds & { readonly plan: Plan }) | null;
}

/** What is worked out after the best guess. */
export interface Alternatives {
  /** Whether a win is certain but no candidate keeps it so. Null until that is known. */
  readonly trap: boolean | null;
  /** Up to five, best first. */
  readonly runnersUp: readonly Rating[];
  /** The plan behind each runner-up's figures, in the same order. */
  readonly plans?: readonly Plan[];
}

/**
 * `safe`: a win is still certain. `risky`: it gives up a certain win that another guess keeps.
 * `none-safe`: no guess keeps a win certain. `illegal`: the rule forbids it. `checking`: not yet known.
 */
export type Verdict = "safe" | "risky" | "none-safe" | "illegal" | "checking";

export interface GuessCheck {
  readonly verdict: Verdict;
  /** The word's own figures, which come after the verdict. */
  readonly rating: Rating | null;
}

/** Which of the two best guesses the played one equals in value: both, the `minimax` one, the other, or neither. */
export type Grade = "best" | "best-worst-case" | "best-on-average" | "other";

export interface ExactReviewRow {
  readonly guess: Word;
  readonly colours: Colours;
  /** Candidates before and after the row. */
  readonly before: number;
  readonly after: number;
  /** The `minimax` guess. This and the fields below are null until they are worked out. */
  readonly best: Word | null;
  readonly bestOnAverage: Word | null;
  /** The worst case with the guess played. Also null when that guess makes no win certain. */
  readonly worstCase: number | null;
  readonly bestWorstCase: number | null;
  /** Guesses given away on average, against `bestOnAverage`. */
  readonly cost: number | null;
  /** How many guesses better than its average the guess turned out. */
  readonly luck: number | null;
  readonly grade: Grade | null;
  /** Whether a win was certain before the row, and is proved not to be with its guess. */
  readonly gaveUpWin: boolean;
  /** Anything but `full` marks the figures as estimates. */
  readonly proof: Proof;
}

export interface ExactReview {
  /** The one list that the whole game is graded on. */
  readonly list: ListName;
  /** The least average number of guesses at the start. Add the costs, take the luck, and it is the guesses played. */
  readonly expected: number | null;
  readonly rows: readonly ExactReviewRow[];
}

export type Adversary = "greedy" | "perfect";

/** The colours that an adversary gives a guess, and how many candidates they leave. */
export interface Reply {
  readonly colours: Colours;
  readonly left: number;
}

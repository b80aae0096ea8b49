import type { CoachHint, FullReview, Standing } from "../coach/types.ts";
import type { Rule } from "../game/types.ts";
import type { Advice, FamiliarAdvice, StrategyName } from "../solver/types.ts";
import type { ADVICE_FIELDS, FAMILIAR_FIELDS, HINT_FIELDS, REVIEW_FIELDS, ROW_FIELDS } from "./fields.ts";

export type { StrategyName };

/** A past answer, alone or with the day of its puzzle as YYYY-MM-DD. */
export type PastAnswer = string | { readonly word: string; readonly date?: string | null };

/** Each option means what the command line's flag of that name means. */
export interface SolverOptions {
  /** A built-in word list. The default is `likely`. */
  readonly list?: "likely" | "classic" | "all";
  /** The letters in a word, from 4 to 7, where neither a board nor `answers` tells. The default is 5. */
  readonly length?: number;
  /** The possible answers, in place of a built-in list. Earlier words count as commoner. */
  readonly answers?: readonly string[];
  /** With `answers` or `weights`: the other words that may be guessed. The default is Lifeline's dictionary. */
  readonly guesses?: readonly string[];
  /** How likely each word is, in any unit above zero. The words are the answers, unless `answers` is given. */
  readonly weights?: Readonly<Record<string, number>> | ReadonlyMap<string, number>;
  /** Answers of earlier puzzles, which become less likely. Those dated on or after `date` are ignored. */
  readonly past?: readonly PastAnswer[];
  /** The day of the puzzle, as YYYY-MM-DD. The default is the day on which the solver is created. */
  readonly date?: string;
  /** Hard mode: every guess uses the clues so far. */
  readonly hard?: boolean;
  /** Only words that could be the answer are guessed. */
  readonly strict?: boolean;
  /** The default is `minimax`. */
  readonly strategy?: StrategyName;
  /** Advise a familiar word where one is nearly as good as the best. For `minimax`, `average` and `odds`. */
  readonly everyday?: boolean;
  /** Moves of look-ahead, for `smallest-group` and `fewest-left`. The default is 1. */
  readonly depth?: number;
  /** The guesses that a whole game allows, up to 30. The default is 6. */
  readonly maxGuesses?: number;
  /** Seconds for a board, or for each row of a review, after which the best so far is given. The default is 10, and 0 is no limit. */
  readonly timeLimit?: number;
  /** The threads that a slow `solve` by `minimax` or `average` may use, up to 64. The result is the same. The default is 1. */
  readonly threads?: number;
}

export interface CallOptions {
  /** Stops the work. The call then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

export interface Solution extends Pick<Advice, (typeof ADVICE_FIELDS)[number]> {
  /** The board in the clean notation. */
  readonly board: string;
  readonly rule: Rule;
  /** The best familiar word that is as safe as `guess`. Null if that is familiar itself, or there is none. */
  readonly familiar: Pick<NonNullable<FamiliarAdvice["familiar"]>, (typeof FAMILIAR_FIELDS)[number]> | null;
  /** Each word that fits, rarer ones too, with its chance, likeliest first. They sum to 1. */
  readonly chances: Readonly<Record<string, number>>;
  /** Whether no word of the chosen list fitted, so that a wider one was used. */
  readonly widened: boolean;
  /** The milliseconds that the call took. */
  readonly ms: number;
}

export type ReviewRow = Pick<FullReview["rows"][number], (typeof ROW_FIELDS)[number]>;

export interface Review extends Pick<FullReview, (typeof REVIEW_FIELDS)[number]> {
  readonly rows: readonly ReviewRow[];
}

export type Hint = Pick<CoachHint, (typeof HINT_FIELDS)[number]>;

export interface Hints {
  readonly standing: Standing;
  /** Mildest first. Empty when the game is over or no word fits. */
  readonly hints: readonly Hint[];
}

/** Each method takes a board as text, such as `raise:bbbbb hotly:bybyb`, and gives the fields of `--json`. */
export interface Solver {
  /** The words that fit and the best guess. With no board, the opener. */
  solve(board?: string, options?: CallOptions): Promise<Solution>;
  /** Grades each row of a game. */
  review(board: string, options?: CallOptions): Promise<Review>;
  /** How the game stands, and hints about the answer. */
  hints(board: string, options?: CallOptions): Promise<Hints>;
}

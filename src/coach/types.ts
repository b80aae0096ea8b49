import type { Row, Word } from "../game/types.ts";
import type { ExactReview, ExactReviewRow, GuessCheck } from "../solver/types.ts";

export type * from "./hints/types.ts";

/** Each word that fits the board, rarer ones too, with the chance that it is the answer. They sum to 1. */
export type Chances = ReadonlyMap<Word, number>;

export type Quality = "excellent" | "fine" | "wasteful";

/** What the coach says of a word that the player has in mind. It names no other word. */
export interface CoachedCheck extends GuessCheck {
  /** Null until it is worked out, and for a word that the game would refuse. */
  readonly quality: Quality | null;
  /** Whether the word could be the answer, as far as the tiles tell. */
  readonly fits: boolean;
  /** Whether it is in the dictionary in use. */
  readonly known: boolean;
  /** The estimated chance of losing the game with this guess and good play after it. */
  readonly risk: number | null;
  /** For the icon and its colour. */
  readonly tone: "good" | "neutral" | "warning" | "pending";
  /** A few words: "Excellent", "Safe, but wasteful", "Risky". */
  readonly headline: string;
  /** One to three sentences. */
  readonly text: string;
  /** The clues that the word goes against: "Row 1 showed there is no S". */
  readonly ignored: readonly string[];
}

/** The ways in which a guess falls short of the best. The record adds up what each has cost. */
export const HABITS = ["ignored-clue", "guessed-in-trap", "tested-too-long", "long-shot", "weak-letters"] as const;
export type Habit = (typeof HABITS)[number];

/** How a guess splits the listed words that fit. */
export interface GuessSplit {
  readonly guess: Word;
  /** The sizes of its groups, largest first. */
  readonly sizes: readonly number[];
  /** The index of the group with the answer's colours, if that is known. */
  readonly marked: number | null;
  /** Whether the guess is the answer. */
  readonly wins: boolean;
}

/** What a player is told about one row. A report of the first version lacks the optional fields. */
export interface RowReport extends Row {
  /** The words on the list that fitted before and after the row. */
  readonly before: number;
  readonly after: number;
  /** 0 to 99. Null for the opener, and until the row is graded. */
  readonly skill: number | null;
  /** 0 to 99: how kind the colours were, among all that this guess could have got. */
  readonly luckScore: number | null;
  /** The estimated chance of losing the game with this guess and good play after it. */
  readonly risk: number | null;
  /** Empty until the row is graded. */
  readonly text: string;
  /** Whether `text` tells of a risk that a player would mind. */
  readonly warning: boolean;
  readonly ignored: readonly string[];
  /** The likeliest of the `after` words, at most 60. Empty after the winning row. */
  readonly wordsLeft: readonly Word[];
  /** Why the guess fell short, and by how many guesses on average. Null for a good guess. */
  readonly slip: { readonly habit: Habit; readonly cost: number } | null;
  /** Whether `after` counts rarer words, as none of the list was left. */
  readonly rare?: boolean;
  /** Whether every sensible word was as good as any other. The game's skill leaves such a row out. */
  readonly forced?: boolean;
  /** That of the guess and that of a better word, or none. */
  readonly splits?: readonly GuessSplit[];
}

/** What a player is told about a game. The panel draws it and the record keeps it. */
export interface GameReport {
  /** 0 to 99. Null until `graded`, for a game of one row, and for a lost one with no real choice in it. */
  readonly skill: number | null;
  readonly luckScore: number | null;
  /** One sentence on the turning point. Empty until `graded`. */
  readonly text: string;
  readonly rows: readonly RowReport[];
  /** How Lifeline would have played from the player's opener, the opener included. Null if the answer is unknown. */
  readonly line: readonly Row[] | null;
}

export interface CoachedReview extends GameReport {
  /** False until the work ends. */
  readonly graded: boolean;
}

/** The review with the exact search's figures: the fields of `review --json`. Its counts include an unlisted answer. */
export interface FullReview extends ExactReview, CoachedReview {
  readonly rows: readonly (ExactReviewRow & RowReport)[];
}

/** The help that a player took during one game. */
export interface Help {
  /** Hints shown, over all rows. */
  readonly hints: number;
  /** Whether the count, the words, the best guess or a check was ever shown. */
  readonly count: boolean;
  readonly words: boolean;
  readonly guess: boolean;
  readonly check: boolean;
}

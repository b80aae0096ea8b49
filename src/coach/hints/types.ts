import type { Word } from "../../game/types.ts";
import type { Category } from "./categories.ts";

/** Kinds that version 1.1 gave. They stay in the type, so that a program which names them still compiles. */
type FormerHintKind = "absent" | "ending";

/** docs/hints.md has an example of each. */
export type HintKind =
  | "test-letters"
  | "shape"
  | "forced"
  | "place"
  | "repeat"
  | "vowels"
  | "letter"
  | "category"
  | "reveal"
  | "meaning"
  | FormerHintKind;

export interface CoachHint {
  readonly kind: HintKind;
  /** Clues to several words take a line each, after a line that introduces them. */
  readonly text: string;
  /** The chance that the hint is true of the answer. Null when `holdsFor` is. */
  readonly chance: number | null;
  /** The words that fit of which it is true, likeliest first. Null for a hint that is not about the answer. */
  readonly holdsFor: readonly Word[] | null;
  /** The words that a shape, a kind of word or a clue is of, best first. Like `holdsFor`, it is not for a panel. */
  readonly leadsTo: readonly Word[] | null;
  /** Whether it may give the answer away, and so waits for "Show anyway". These come last. */
  readonly spoiler: boolean;
}

/** How the game stands. */
export interface Standing {
  /** What perfect play can do. */
  readonly kind: "room" | "tight" | "trap" | "luck" | "unknown";
  /** The warning, if there is one. Any other text gives no count and no letter while a word fits. */
  readonly text: string;
  /** The estimated chance of losing for a person who goes on guessing likely words that fit, from 0 to 1. */
  readonly danger: number;
  /** Whether the player is warned of a trap. */
  readonly warning: boolean;
}

export interface WordMeaning {
  /** A clue such as "Tangy drink of fermented milk", or for a rarer word a dictionary's definition. */
  readonly text: string;
  readonly category: Category;
}

/** A word's everyday meaning, or null if there is none to show. */
export type MeaningOf = (word: Word) => WordMeaning | null;

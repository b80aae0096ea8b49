import type { Word } from "../../game/types.ts";

/** Mildest first. `test-letters` is the one kind that is not about the answer. */
export type HintKind =
  | "forced"
  | "vowels"
  | "repeat"
  | "shape"
  | "absent"
  | "letter"
  | "ending"
  | "place"
  | "test-letters"
  | "reveal"
  | "meaning";

export interface CoachHint {
  readonly kind: HintKind;
  readonly text: string;
  /** The chance that the hint is true of the answer. Null when `holdsFor` is. */
  readonly chance: number | null;
  /** The words that fit of which it is true, likeliest first. It names the answer, so it is not for a panel. */
  readonly holdsFor: readonly Word[] | null;
  /** Whether it may give the answer away, and so waits for "Show anyway". These come last. */
  readonly spoiler: boolean;
}

/** How the game stands, in one line that gives no count and no letter. */
export interface Standing {
  readonly kind: "room" | "tight" | "trap" | "luck" | "unknown";
  readonly text: string;
}

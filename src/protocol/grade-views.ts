// The check of a word before it is played, and the review of the game after it.
import type { CoachedCheck, GameReport } from "../coach/types.ts";
import type { ListName, Word } from "../game/types.ts";
import type { Variant } from "../game/variant.ts";
import type { Figures, Guarded, Scope } from "./answers.ts";
import type { Phase } from "./phase.ts";

/** A verdict in a few words, with what its sign needs. */
export type SignView = Pick<CoachedCheck, "verdict" | "tone" | "headline">;

export interface CheckView extends SignView, Pick<CoachedCheck, "text" | "ignored"> {
  /** Where the mode is unknown and matters, the verdict in normal mode. The other fields are then for hard mode. */
  inNormal: (SignView & { text: string }) | null;
  /** The list in use, if none of its words fits. There is then nothing to judge a guess by. */
  noWordsOn: ListName | null;
  phase: Phase;
  figures: Guarded<{ scope: Scope; own: Figures | null; best: Figures | null }>;
}

export interface ReviewView {
  phase: Phase;
  /** Null until every row has its verdict. */
  report: GameReport | null;
  /** The text to share. It has no letter of any guess. */
  summary: string;
  /** The answer of a lost game, once the player has given it. */
  answer: Word | null;
  /** The game as it is graded, for trying a row again. */
  hard: boolean;
  variant: Variant;
}

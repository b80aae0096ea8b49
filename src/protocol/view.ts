// The view is all that a panel is told. The hub leaves out whatever was not asked for, so no panel can leak it.

import type { Row } from "../game/types.ts";
import type { Variant } from "../game/variant.ts";
import type { PastSummary } from "../words/past.ts";
import type { CountView, Guarded, GuessView, Meanings, WordsView } from "./answers.ts";
import type { Draft } from "./draft.ts";
import type { CheckView, ReviewView, SignView } from "./grade-views.ts";
import type { HintsView } from "./hints-view.ts";
import type { Theme } from "./page-reading.ts";
import type { Phase } from "./phase.ts";
import type { RecordNote } from "./record-messages.ts";
import type { Settings } from "./settings.ts";

export type { Figures, Scope } from "./answers.ts";
export type { Phase };

export type Mode = "normal" | "hard" | "unknown";

/** Where a board came from: a game whose markup Lifeline knows, a puzzle that someone made, a page's looks, or hand entry. */
export type Source = "game" | "custom" | "looks" | "hand";

export interface Game {
  variant: Variant;
  rows: Row[];
  mode: Mode;
  /** True for one of Lifeline's own games, whose mode the panel cannot change. */
  modeLocked: boolean;
  source: Source;
}

export interface Playing extends Game {
  kind: "playing";
  typed: string;
  /** Whether the rarer words are counted in at the player's wish. */
  safest: boolean;
  count: CountView | null;
  hints: HintsView | null;
  /** Whether a trap is near, for those who asked to be warned of one. */
  trapAhead: boolean;
  words: Guarded<WordsView>;
  guess: Guarded<GuessView>;
  check: Guarded<CheckView>;
  /** The verdict on the typed word, for those who have it checked as they type. */
  sign: SignView | null;
  meanings: Meanings;
}

export interface Over extends Game {
  kind: "over";
  review: ReviewView | null;
}

export type Screen =
  | { kind: "waiting" | "elsewhere" | "needs-reload" | "no-board" | "out-of-sight" }
  /** Another site's board that was over when first read. Its rows wait until the player says that it is theirs. */
  | { kind: "finished" }
  | { kind: "other-length"; length: number }
  | { kind: "several-boards"; count: number }
  | { kind: "unrecognised"; cause: string; report: string }
  | { kind: "flipping"; rows: Row[] }
  | { kind: "contradiction"; rows: Row[]; message: string; culprits: number[] }
  | Playing
  | Over;

export interface PreferencesView {
  settings: Settings;
  imported: Record<"answers" | "guesses", { name: string; count: number; length: number } | null>;
  /** True when the browser refused to store the last change. */
  unsaved: boolean;
}

/** What the downloads have brought so far. */
export interface Downloaded {
  past: PastSummary;
  words: number;
}

export interface LatestView {
  stored: Downloaded | null;
  loading: boolean;
  /** Sentences on what the last download failed to bring. */
  problems: string[];
}

export interface View extends PreferencesView {
  /** The `boardKey` of the reading that the screen is about. */
  key: string;
  screen: Screen;
  /** Null away from the game, where the system's theme holds. */
  theme: Theme | null;
  /** The board entered by hand, while the panel shows that one. */
  draft: Draft | null;
  /** The stored past answers from before the puzzle in play, or else from before today. */
  past: PastSummary;
  /** Whether the player has brought or won any past answers, which `forget-past` removes. */
  hasOwnPast: boolean;
  latest: LatestView;
  record: RecordNote | null;
  /** Whether a search is under way. */
  busy: boolean;
}

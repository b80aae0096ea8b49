import type { Standing } from "../coach/types.ts";
import type { Phase } from "./phase.ts";

export interface HintsView {
  /** Null until the hints are ready. */
  standing: Standing | null;
  /** Clues to several words are one hint, with a line for each after the first: "55%: Tangy drink". */
  given: string[];
  /** The presses that have been answered. A warning that says what to test is the answer to the first. */
  count: number;
  /** What another press gives. `confirm` follows a press that reached a hint which may give the answer away. */
  next: "hint" | "confirm" | "none";
  /** Of the work behind the hints, and then of the search behind the standing. */
  phase: Phase;
}

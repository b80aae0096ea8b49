import type { Standing } from "../coach/types.ts";
import type { Phase } from "./phase.ts";

export interface HintsView {
  standing: Standing;
  given: string[];
  /** What another press gives. `confirm` follows a press that reached a hint which may give the answer away. */
  next: "hint" | "confirm" | "none";
  /** Of the search behind the standing. */
  phase: Phase;
}

import type { Rule, Word } from "../../game/types.ts";
import type { Sayable } from "../../words/gate.ts";
import type { Chances } from "../types.ts";
import type { Deductions } from "./deduce.ts";
import type { MeaningOf } from "./types.ts";

/** All that the hints for one board are made from. */
export interface HintFacts {
  readonly tiles: Deductions;
  /** Every word that fits, likeliest first. */
  readonly chances: Chances;
  /** Those of them that are on the list in use. */
  readonly candidates: readonly Word[];
  readonly guessesLeft: number;
  readonly rule: Rule;
  /** The word that the grader would have the player try. Null if only slurs fit. */
  readonly guess: Sayable | null;
  readonly meaningOf: MeaningOf;
}

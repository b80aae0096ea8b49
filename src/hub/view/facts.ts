import type { GuessToTry } from "../../coach/hints/index.ts";
import type { CoachedCheck, CoachedReview, MeaningOf } from "../../coach/types.ts";
import type { Word } from "../../game/types.ts";
import type { BoardReading } from "../../protocol/page-reading.ts";
import type { Phase } from "../../protocol/phase.ts";
import type { Settings } from "../../protocol/settings.ts";
import type { Advice, Alternatives, FamiliarAdvice } from "../../solver/types.ts";
import type { Result } from "../searches/request.ts";
import type { GameContext } from "../session/context.ts";
import type { Reveals, State } from "../session/state.ts";
import type { BestCandidate } from "../session/tasks.ts";

/** How each search stands. One that nothing on show needs is `done` with no value. */
export interface Results {
  /** By the chosen strategy. */
  readonly advice: Result<FamiliarAdvice>;
  /** By `odds`, or by `minimax` where the chosen strategy is `odds` or a classic one. */
  readonly beside: Result<Advice>;
  /** The best word that could be the answer, if the advice is none, once it is known whether that word is safe. */
  readonly candidate: BestCandidate | null;
  /** For the hints and the check. By the chosen strategy if that is `minimax` or `average`, and otherwise by `minimax`. */
  readonly exact: Result<Advice>;
  /** The word that the hints lead to. */
  readonly toTry: Result<GuessToTry>;
  /** The runners-up, where the chosen strategy is `minimax` or `average`. */
  readonly alternatives: Result<Alternatives>;
  readonly check: Result<CoachedCheck>;
  /** Where the mode is unknown, all other results are for hard mode, and these are their twins in normal mode. */
  readonly inNormal: Pick<Results, "advice" | "exact" | "check"> | null;
  readonly review: Result<CoachedReview>;
}

/** All that is known of a board. The functions of this folder pick out the part that the player has asked for. */
export interface Facts {
  readonly reading: BoardReading;
  readonly context: GameContext;
  readonly settings: Settings;
  readonly reveals: Reveals;
  readonly help: State["game"]["help"];
  /** The best guess that the player read before the present one, if that was another word. */
  readonly replaces: Word | null;
  /** The answer that the player gave after a loss. */
  readonly answer?: Word | null;
  readonly results: Results;
  readonly meaningOf: MeaningOf;
  /** How the loading of the meanings stands. */
  readonly meaningsPhase: Phase;
}

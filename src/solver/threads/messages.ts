// What a search and its extra threads tell each other. They share no memory, and each message is a structured clone.
import type { Word } from "../../game/types.ts";
import type { Limits } from "../engine.ts";
import type { Found, Stage } from "../position.ts";
import type { ProblemParts } from "../problem.ts";
import type { Plan } from "../types.ts";
import type { Moves } from "./shares.ts";

/** What a guess must beat: it needs a lower value, or the same one and a better rank than this guess. */
export interface Incumbent {
  readonly value: number;
  readonly guess: Word | null;
}

export interface FoundPlan extends Found {
  readonly plan: Plan;
}

/** The bounds that one thread has proved, which spare the others the same work; see kernels/outbox.ts. */
export interface Findings {
  readonly type: "findings";
  readonly log: Uint8Array;
}

/** `serial` numbers the stages, so that a late reply about an earlier one is known as such. */
export type ToThread =
  | Findings
  | { readonly type: "board"; readonly problem: ProblemParts; readonly limits: Limits }
  | { readonly type: "stage"; readonly serial: number; readonly stage: Stage; readonly incumbent: Incumbent }
  | { readonly type: "incumbent"; readonly incumbent: Incumbent }
  /** Moves to search, or else the fewer that are left of those after another thread has taken some. */
  | { readonly type: "share" | "narrow"; readonly moves: Moves };

export type FromThread =
  | Findings
  | { readonly type: "found"; readonly serial: number; readonly found: FoundPlan }
  /** All its moves but these are settled. */
  | { readonly type: "progress"; readonly serial: number; readonly open: Moves }
  /** All its moves are settled, or it has had none yet. */
  | { readonly type: "idle"; readonly serial: number };

/** An extra thread. One that fails just falls silent. */
export interface Thread {
  send(message: ToThread): void;
  stop(): void;
}

/** Starts a thread that runs `serveSearch` with the kernels for words of `length` letters. */
export type StartThread = (length: number, onMessage: (message: FromThread) => void) => Thread;

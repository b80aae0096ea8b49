import * as v from "valibot";
import { RowSchema, VariantSchema, WordSchema } from "../game/schemas.ts";
import { WORDLE } from "../game/variant.ts";
import { PhaseSchema } from "./phase.ts";
import type { Figures } from "./view.ts";

// The lab opens a port for each job, and closes it to cancel. A job holds all that decides its result, so one that
// a stopped worker dropped is simply sent again.

export const LAB_PORT = "lab";

const word = WordSchema;

/** A practice game. The hidden word is the one that `luck`, from 0 up to 1, points at among those of the list that fit the given rows. */
export const PracticeGameSchema = v.object({
  opponent: v.picklist(["random", "greedy", "perfect"]),
  hard: v.boolean(),
  list: v.picklist(["likely", "classic", "all"]),
  luck: v.pipe(v.number(), v.minValue(0), v.ltValue(1)),
  variant: v.optional(VariantSchema, WORDLE),
  rows: v.array(RowSchema),
  /** How many of the rows came from a reviewed game, of which the next is being tried again. */
  given: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), 0),
});

export const LabJobSchema = v.variant("type", [
  v.object({ type: v.literal("move"), game: PracticeGameSchema, guess: word }),
  v.object({ type: v.literal("rank"), word }),
  v.object({ type: v.literal("rate"), word, hard: v.boolean() }),
]);

const RefusalSchema = v.object({ refused: v.string() });

/** Told only once the game is lost: the hidden word, or one of the `left` that an adversary still had. */
export const EndingSchema = v.object({ answer: word, left: v.number() });

const MoveSchema = v.object({ colours: RowSchema.entries.colours, ending: v.nullable(EndingSchema) });

const StandingSchema = v.object({
  inDictionary: v.boolean(),
  rank: v.number(),
  /** The number of openers that it was ranked among. */
  among: v.number(),
  average: v.number(),
  worst: v.number(),
  groups: v.array(v.object({ colours: v.string(), size: v.number() })),
});

/** What each kind of job gives. */
export const LAB_RESULTS = {
  move: v.union([RefusalSchema, MoveSchema]),
  rank: v.union([RefusalSchema, StandingSchema]),
  rate: v.custom<Figures>((result) => v.is(v.object({ proof: v.string() }), result)),
};

/** From the worker, whenever the result so far or the phase changes. */
export const LabUpdateSchema = v.object({ phase: PhaseSchema, result: v.unknown() });

/** From the lab, to go on with a job that has used up its time. */
export const RESUME = "resume";

export type PracticeGame = v.InferOutput<typeof PracticeGameSchema>;
export type LabJob = v.InferOutput<typeof LabJobSchema>;
export type LabResult<Type extends LabJob["type"]> = v.InferOutput<(typeof LAB_RESULTS)[Type]>;
export type LabUpdate = v.InferOutput<typeof LabUpdateSchema>;

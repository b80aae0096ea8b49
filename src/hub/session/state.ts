import * as v from "valibot";
import { NO_HELP } from "../../coach/help.ts";
import { RowSchema, WordSchema } from "../../game/schemas.ts";
import { RevealSchema, SpoilerSchema } from "../../protocol/messages.ts";
import { HelpSchema } from "../../record/format.ts";
import { CorrectionSchema } from "./mode.ts";
import { OwedSchema, PromisedSchema } from "./promises.ts";

/** What holds for a whole game. */
const GameSchema = v.object({
  /** The puzzle and its day. */
  id: v.string(),
  /** Whether the rarer words are counted in. */
  safest: v.boolean(),
  correction: v.nullable(CorrectionSchema),
  help: HelpSchema,
  /** Advised words that the game did not accept. */
  refused: v.optional(v.array(WordSchema), []),
  /** The answer that the player gave after a loss. */
  answer: v.optional(v.nullable(WordSchema), null),
  /** Whether it was finished when first read on another site, and the player has not said that it is theirs. */
  isHeld: v.optional(v.boolean(), false),
  /** Whether it was played in a private window, so that nothing of it may be stored for good. */
  isPrivate: v.optional(v.boolean(), false),
});

/** What the player has asked for on the present board. */
const RevealsSchema = v.object({
  shown: v.pipe(v.array(RevealSchema), v.readonly()),
  /** The spoilers that the player has asked for twice. */
  allowed: v.pipe(v.array(SpoilerSchema), v.readonly()),
  /** The details that are open within a reveal. The panel names them. */
  unfolded: v.pipe(v.array(v.string()), v.readonly()),
  /** The number of hints asked for. It stays when they are hidden. */
  hints: v.number(),
  /** The typed word that the check and its figures were asked for. */
  checked: v.string(),
});

/** What the player has been told on the present board. */
const ToldSchema = v.object({
  /** The last two best guesses that were on show long enough to be read, the later one last. */
  guesses: v.array(v.string()),
  hints: v.number(),
  promises: v.pipe(v.array(PromisedSchema), v.readonly()),
});

const StateSchema = v.object({
  version: v.literal(1),
  game: GameSchema,
  /** By hand, Undo can bring back the game before this one. */
  lastGame: v.nullable(GameSchema),
  rows: v.array(RowSchema),
  reveals: RevealsSchema,
  told: ToldSchema,
  owed: v.array(OwedSchema),
});

/** All that a session keeps while the worker is stopped. The results of searches are no part of it. */
export type State = v.InferOutput<typeof StateSchema>;
export type Reveals = State["reveals"];

export const EMPTY_STATE: State = {
  version: 1,
  game: {
    id: "",
    safest: false,
    correction: null,
    help: NO_HELP,
    refused: [],
    answer: null,
    isHeld: false,
    isPrivate: false,
  },
  lastGame: null,
  rows: [],
  reveals: { shown: [], allowed: [], unfolded: [], hints: 0, checked: "" },
  told: { guesses: [], hints: 0, promises: [] },
  owed: [],
};

export function readState(stored: unknown): State {
  return v.parse(v.fallback(StateSchema, EMPTY_STATE), stored);
}

import * as v from "valibot";
import { formatBoard } from "../game/notation.ts";
import { WordSchema } from "../game/schemas.ts";
import { MAX_LIST_WORDS } from "../words/custom.ts";
import { isPastEntry, type PastEntry } from "../words/past.ts";
import { DraftSchema } from "./draft.ts";
import { type PageReading, PageReadingSchema } from "./page-reading.ts";
import { RECORD_ACTIONS, RECORD_BOARD_ACTIONS } from "./record-messages.ts";
import { SettingsSchema } from "./settings.ts";
import type { View } from "./view.ts";

/**
 * A port's name says whose board it is about. `page` is the content script, for its own tab. `tab:7` is a popup
 * that looks at that tab. `own:practice` is a page of the extension that supplies a board itself. `lab` is about
 * no board: see lab-messages.ts.
 */
export type PortName = "page" | `tab:${number}` | `own:${string}` | "lab";

export const RevealSchema = v.picklist(["count", "hints", "words", "guess", "review", "check", "figures"]);
export const SpoilerSchema = v.picklist(["letters", "words", "guess", "check", "figures"]);

export const ListFileSchema = v.object({
  name: v.string(),
  words: v.pipe(v.array(WordSchema), v.minLength(1), v.maxLength(MAX_LIST_WORDS)),
});

const RoleSchema = v.picklist(["answers", "guesses"]);
const PageSchema = v.picklist(["lab", "record", "options", "welcome"]);
export const PastAnswerSchema = v.pipe(
  v.custom<PastEntry>(isPastEntry),
  v.transform(({ word, date, learnt }): PastEntry => ({ word, date, ...(learnt && { learnt }) })),
);

// Each action states a result, never a step, so one that is sent again after a restart changes nothing more.

export const BoardActionSchema = v.variant("type", [
  v.object({ type: v.literal("reveal"), what: RevealSchema, shown: v.boolean() }),
  v.object({ type: v.literal("allow"), what: SpoilerSchema }),
  v.object({ type: v.literal("hints"), count: v.pipe(v.number(), v.integer(), v.minValue(0)) }),
  v.object({ type: v.literal("unfold"), id: v.pipe(v.string(), v.maxLength(40)), shown: v.boolean() }),
  v.object({ type: v.literal("safest"), on: v.boolean() }),
  /** The game does not accept this word, so it is not to be advised again in this game. */
  v.object({ type: v.literal("refused"), word: WordSchema }),
  v.object({ type: v.literal("mode"), hard: v.boolean() }),
  v.object({ type: v.literal("resume") }),
  ...RECORD_BOARD_ACTIONS,
]);

const PanelActionSchema = v.variant("type", [
  v.object({ type: v.literal("manual"), on: v.boolean() }),
  v.object({ type: v.literal("draft"), draft: DraftSchema }),
  /** Copies the board on show into hand entry. */
  v.object({ type: v.literal("correct") }),
  v.object({ type: v.literal("settings"), change: v.partial(SettingsSchema) }),
  v.object({ type: v.literal("import"), role: RoleSchema, file: ListFileSchema }),
  /** Removes one imported list, or both. */
  v.object({ type: v.literal("forget-lists"), role: v.exactOptional(RoleSchema) }),
  /** Adds past answers from a paste or a file. */
  v.object({ type: v.literal("learn-past"), answers: v.pipe(v.array(PastAnswerSchema), v.maxLength(MAX_LIST_WORDS)) }),
  v.object({ type: v.literal("forget-past") }),
  /** Downloads the public lists of accepted words and past answers. */
  v.object({ type: v.literal("get-latest") }),
  v.object({ type: v.literal("forget-latest") }),
  ...RECORD_ACTIONS,
  /** Whether the player can see the panel. It counts as seen until it says otherwise. */
  v.object({ type: v.literal("looking"), on: v.boolean() }),
  /** `at` tells the page where to start. It follows a question mark at the end of its address. */
  v.object({
    type: v.literal("open"),
    page: PageSchema,
    at: v.exactOptional(v.pipe(v.string(), v.regex(/^[a-z0-9:&=+]{0,500}$/))),
  }),
]);

/** From a panel to the worker. */
export const RequestSchema = v.object({
  serial: v.number(),
  /** The `key` of the view that the player acted on. An action on a board that has since changed is dropped. */
  key: v.string(),
  body: v.variant("type", [
    v.object({ type: v.literal("reading"), reading: PageReadingSchema }),
    BoardActionSchema,
    PanelActionSchema,
  ]),
});

/** From the worker to a panel. `handled` is the serial of the last request whose result is safely stored. */
export const UpdateSchema = v.object({
  handled: v.number(),
  // A panel and its hub are always of the same build, so the view's inner shape needs no check.
  view: v.custom<View>((view) => v.is(v.object({ key: v.string(), screen: v.object({ kind: v.string() }) }), view)),
});

/** From the worker to a content script, which replies `true`. */
export const PageCommandSchema = v.picklist(["read-again", "toggle-overlay"]);

export type Reveal = v.InferOutput<typeof RevealSchema>;
export type Role = v.InferOutput<typeof RoleSchema>;
export type Page = v.InferOutput<typeof PageSchema>;
export type Spoiler = v.InferOutput<typeof SpoilerSchema>;
export type ListFile = v.InferOutput<typeof ListFileSchema>;
export type BoardAction = v.InferOutput<typeof BoardActionSchema>;
export type Action = BoardAction | v.InferOutput<typeof PanelActionSchema>;
export type Request = v.InferOutput<typeof RequestSchema>;
export type Update = v.InferOutput<typeof UpdateSchema>;
export type PageCommand = v.InferOutput<typeof PageCommandSchema>;

/** The part of a browser's port that both ends use. */
export interface Port {
  postMessage(message: unknown): void;
  disconnect(): void;
  readonly onMessage: { addListener(listener: (message: unknown) => void): void };
  readonly onDisconnect: { addListener(listener: () => void): void };
}

/** Equal for two readings exactly when advice for one holds for the other. */
export function boardKey(reading: PageReading): string {
  if (reading.kind !== "board") return reading.kind;
  const { puzzle, day, variant, rows, flipping } = reading;
  return [puzzle, day, variant.length, variant.maxGuesses, formatBoard(rows), flipping].join("|");
}

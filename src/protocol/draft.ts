import * as v from "valibot";
import { MAX_BOARD_BYTES } from "../game/notation.ts";
import { VariantSchema, WordSchema } from "../game/schemas.ts";
import { isColours, isWord, type Row } from "../game/types.ts";
import { MOST_GUESSES, WORDLE } from "../game/variant.ts";
import type { BoardReading } from "./page-reading.ts";

export const MAX_UNDO = 100;

/** One character past the limit, which is enough for the text to be refused as too long. */
export const MAX_TYPED = MAX_BOARD_BYTES + 1;

/** A pasted row may be unfinished: its `guess` empty, or a `?` in place of a colour that could not be read. */
const EnteredRowSchema = v.object({
  guess: v.union([WordSchema, v.literal("")]),
  colours: v.pipe(v.string(), v.regex(/^[gyb?]{4,7}$/)),
});

/** One game. This is the part of a draft that Undo restores. */
const EntrySchema = v.object({
  /** A draft that was stored without one is of the daily game. */
  variant: v.optional(VariantSchema, WORDLE),
  rows: v.pipe(v.array(EnteredRowSchema), v.maxLength(MOST_GUESSES)),
  /** The mode that a share's header gave. Null for a game that came without one. */
  hard: v.nullable(v.boolean()),
  /** The puzzle's day: from a share's number, or else the day of the first row's entry. Null for other puzzles. */
  day: v.nullable(v.pipe(v.string(), v.isoDate())),
  /** When the game was first entered, in ms since 1970, or 0 before that. It tells one game from the next. */
  began: v.number(),
});

/** A board entered by hand, with all that is half typed. It travels whole, so sending it twice does no harm. */
export const DraftSchema = v.object({
  ...EntrySchema.entries,
  /** Counts the edits. Of two copies, the one with more is the newer. */
  revision: v.number(),
  /** The text in the field for the next word. */
  word: v.pipe(v.string(), v.maxLength(MAX_TYPED)),
  history: v.pipe(v.array(EntrySchema), v.maxLength(MAX_UNDO)),
});

export type DraftGame = v.InferOutput<typeof EntrySchema>;
export type Draft = v.InferOutput<typeof DraftSchema>;

export const EMPTY_GAME: DraftGame = { variant: WORDLE, rows: [], hard: null, day: null, began: 0 };
export const EMPTY_DRAFT: Draft = { ...EMPTY_GAME, revision: 0, word: "", history: [] };

/** The draft after a change that Undo can take back. */
export function withChange(draft: Draft, change: Partial<DraftGame>): Draft {
  const { variant, rows, hard, day, began } = draft;
  const history = [...draft.history, { variant, rows, hard, day, began }].slice(-MAX_UNDO);
  return { ...draft, ...change, history, revision: draft.revision + 1 };
}

/** The draft with another game in place of its own. */
export function withGame(draft: Draft, game: Omit<DraftGame, "began">, now: number): Draft {
  return withChange(draft, { ...game, began: Math.max(now, draft.began + 1) });
}

/** The word being typed, as the game would spell it. */
export function typedWord(draft: Draft): string {
  return draft.word.normalize("NFKC").trim().toLowerCase();
}

/** The rows above the first one that lacks its word or a colour. */
export function finishedRows({ rows, variant: { length } }: Draft): Row[] {
  const unfinished = rows.findIndex(({ guess, colours }) => !isWord(guess, length) || !isColours(colours, length));
  return unfinished < 0 ? rows : rows.slice(0, unfinished);
}

/** The draft as if it had been read from a page. An unfinished row counts as one whose tiles are still turning. */
export function readDraft(draft: Draft): BoardReading {
  const word = typedWord(draft);
  const rows = finishedRows(draft);
  const flipping = rows.length < draft.rows.length;
  return {
    kind: "board",
    puzzle: `manual:${draft.began}`,
    ...(draft.day === null ? {} : { day: draft.day }),
    theme: { dark: false, highContrast: false },
    variant: draft.variant,
    rows,
    typed: isWord(word, draft.variant.length) && !flipping ? word : "",
    flipping,
    hardMode: draft.hard,
  };
}

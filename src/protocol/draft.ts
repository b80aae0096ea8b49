import * as v from "valibot";
import { MAX_BOARD_BYTES } from "../game/notation.ts";
import { VariantSchema, WordSchema } from "../game/schemas.ts";
import { isAllGreen, isColours, isWord, type Row } from "../game/types.ts";
import { MOST_GUESSES, WORDLE } from "../game/variant.ts";
import type { BoardReading } from "./page-reading.ts";

export const MAX_UNDO = 100;

/** One character past the limit, which is enough for the text to be refused as too long. */
export const MAX_TYPED = MAX_BOARD_BYTES + 1;

/** A pasted row may be unfinished: its `guess` empty, or a `?` in place of a colour that could not be read. */
const EnteredRowSchema = v.object({
  guess: v.union([WordSchema, v.literal("")]),
  colours: v.pipe(v.string(), v.regex(/^[gyb?]{4,7}$/)),
  /** For a word that came without colours: they are as Lifeline first set them, or the player has begun to tap them. */
  colouring: v.optional(v.picklist(["assumed", "tapped"])),
  /** The places, from 0, of the tiles that a picture left in doubt. */
  unsure: v.optional(v.array(v.number())),
});

const DaySchema = v.pipe(v.string(), v.isoDate());

/** One game. This is the part of a draft that Undo restores. */
const EntrySchema = v.object({
  /** A draft that was stored without one is of the daily game. */
  variant: v.optional(VariantSchema, WORDLE),
  rows: v.pipe(v.array(EnteredRowSchema), v.maxLength(MOST_GUESSES)),
  /** The mode that a share's header gave. Null for a game that came without one. */
  hard: v.nullable(v.boolean()),
  /** The puzzle's day: from a share's number, or else the day of the first row's entry. Null for other puzzles. */
  day: v.nullable(DaySchema),
  /** When the game was first entered or the board cleared, in ms since 1970. It tells one game from the next. */
  began: v.number(),
  /** The last day on which the player chose to carry on with a game from an earlier one. */
  resumed: v.optional(v.nullable(DaySchema), null),
  /** The answer that the player gave for a lost game. */
  answer: v.optional(v.nullable(WordSchema), null),
});

/** A board entered by hand, with all that is half typed. It travels whole, so sending it twice does no harm. */
export const DraftSchema = v.object({
  ...EntrySchema.entries,
  /** Counts the edits. Of two copies, the one with more is the newer. */
  revision: v.number(),
  /** The text in the field for the next word. */
  word: v.pipe(v.string(), v.maxLength(MAX_TYPED)),
  /** The `began` of the last game that Undo took off the board, which leaves the record too. */
  undone: v.optional(v.number(), 0),
  history: v.pipe(v.array(EntrySchema), v.maxLength(MAX_UNDO)),
});

export type EnteredRow = v.InferOutput<typeof EnteredRowSchema>;
export type DraftGame = v.InferOutput<typeof EntrySchema>;
export type Draft = v.InferOutput<typeof DraftSchema>;

const EMPTY_GAME: DraftGame = {
  variant: WORDLE,
  rows: [],
  hard: null,
  day: null,
  began: 0,
  resumed: null,
  answer: null,
};
export const EMPTY_DRAFT: Draft = { ...EMPTY_GAME, revision: 0, word: "", undone: 0, history: [] };

/** The draft after a change that Undo can take back. */
export function withChange(draft: Draft, change: Partial<DraftGame>): Draft {
  const { history, revision, word: _word, undone: _undone, ...game } = draft;
  return { ...draft, ...change, history: [...history, game].slice(-MAX_UNDO), revision: revision + 1 };
}

/** The draft with another game in place of its own. What `game` leaves out is as on an empty board. */
export function withGame(draft: Draft, game: Partial<Omit<DraftGame, "began">>, now: number): Draft {
  return withChange(draft, { ...EMPTY_GAME, ...game, began: Math.max(now, draft.began + 1, draft.undone + 1) });
}

/** The word being typed, as the game would spell it. */
export function typedWord(draft: Draft): string {
  return draft.word.normalize("NFKC").trim().toLowerCase();
}

/** Whether the game's last row has its word, and would lose the game by colours that the player has not confirmed. */
export function awaitsLastColours({ rows, variant }: Draft): boolean {
  const last = rows[variant.maxGuesses - 1];
  return last?.colouring !== undefined && !isAllGreen(last.colours);
}

/** The rows above the first one that lacks its word or a colour, or is in doubt. */
export function finishedRows(draft: Draft): Row[] {
  const { length } = draft.variant;
  const rows = awaitsLastColours(draft) ? draft.rows.slice(0, -1) : draft.rows;
  const unfinished = rows.findIndex(
    ({ guess, colours, unsure }) => !isWord(guess, length) || !isColours(colours, length) || unsure?.length,
  );
  return (unfinished < 0 ? rows : rows.slice(0, unfinished)).map(({ guess, colours }) => ({ guess, colours }));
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

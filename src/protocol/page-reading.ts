import * as v from "valibot";
import { RowSchema, VariantSchema } from "../game/schemas.ts";
import type { Word } from "../game/types.ts";

/** The most rows that the visual reader takes a board to have. */
export const MAX_BOARD_ROWS = 12;

/** The `puzzle` of every page but the Times' daily, archive and custom games. */
export const OTHER_PUZZLE = "other";

const common = {
  /** `daily`, an archive puzzle's date, `custom`, or `OTHER_PUZZLE`, whose word list is unknown. */
  puzzle: v.string(),
  /** The day of a daily or archive puzzle, as YYYY-MM-DD. No other puzzle has one. */
  day: v.exactOptional(v.pipe(v.string(), v.isoDate())),
  theme: v.object({ dark: v.boolean(), highContrast: v.boolean() }),
};

/** All that the content script takes from a page. */
export const PageReadingSchema = v.variant("kind", [
  /** The game's landing screen, an advert or the archive's calendar. */
  v.object({ ...common, kind: v.literal("no-board") }),
  /** Another site's page without a board. */
  v.object({ ...common, kind: v.literal("elsewhere") }),
  /** The board is behind a dialog, a cover or a blur, or is not in the window. */
  v.object({ ...common, kind: v.literal("out-of-sight") }),
  v.object({ ...common, kind: v.literal("other-length"), length: v.number() }),
  /** A game of several words at once. */
  v.object({ ...common, kind: v.literal("several-boards"), count: v.number() }),
  /** `report` is an outline of the markup for a bug report, with no account data. */
  v.object({ ...common, kind: v.literal("unrecognised"), cause: v.string(), report: v.string() }),
  v.object({
    ...common,
    kind: v.literal("board"),
    /** A board that draws no empty rows does not tell its guesses, and is taken to have one more than it shows. */
    variant: VariantSchema,
    /** The fully coloured rows. They are as the page shows them, so they may contradict each other. */
    rows: v.array(RowSchema),
    /** Letters typed and not yet entered. Empty while tiles flip. */
    typed: v.pipe(v.string(), v.regex(/^[a-z]{0,7}$/)),
    /** Whether some row is still taking its colours, after Enter or after a reload. */
    flipping: v.boolean(),
    /** Null where the page does not tell. */
    hardMode: v.nullable(v.boolean()),
    /** Whether the board was read by how it looks, not from markup that Lifeline knows. */
    visual: v.exactOptional(v.boolean()),
  }),
]);

export type PageReading = v.InferOutput<typeof PageReadingSchema>;
export type BoardReading = Extract<PageReading, { kind: "board" }>;
export type Theme = PageReading["theme"];

/** The typed letters once they are a whole guess, and until then nothing. */
export function typedGuess({ typed, variant }: Pick<BoardReading, "typed" | "variant">): Word {
  return typed.length === variant.length ? typed : "";
}

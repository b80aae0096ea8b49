import { checkVariant, WORDLE } from "../../game/variant.ts";
import { OTHER_PUZZLE, type PageReading } from "../../protocol/page-reading.ts";
import type { VisualReading } from "../visual-reader/interpret.ts";
import type { PageGrid } from "../visual-reader/snapshot.ts";
import { writeReport } from "./report.ts";

type Common = Pick<PageReading, "puzzle" | "theme">;
type Seen = Exclude<VisualReading<PageGrid>, { kind: "none" }>;

/** The Times' bonus puzzle gives some rows and leaves one guess. */
const ONE_GUESS_PUZZLE = "https://www.nytimes.com/games/bonus/wordle-in-one/";

/** Elsewhere, a board with fewer rows than this is taken to add one for each guess. */
const FEWEST_FIXED_ROWS = 4;

function readingOf(reading: Seen, { puzzle, theme }: Common): PageReading {
  if (reading.kind === "doubt") {
    return { kind: "unrecognised", puzzle, theme, cause: reading.cause, report: writeReport(puzzle, reading.cause) };
  }
  if (reading.kind !== "board") return { ...reading, puzzle, theme };
  const { rows, typed, stage, maxGuesses } = reading;
  const fixed = (maxGuesses ?? 0) >= FEWEST_FIXED_ROWS || location.href.startsWith(ONE_GUESS_PUZZLE);
  const allowed = fixed && maxGuesses ? maxGuesses : Math.max(WORDLE.maxGuesses, rows.length + 1);
  const variant = checkVariant({ length: reading.length, maxGuesses: allowed });
  const flipping = stage === "turning";
  return { kind: "board", puzzle, theme: reading.theme, rows, typed, flipping, hardMode: null, variant, visual: true };
}

/** For the game's own page, when its markup gave `failed`. The Times has one board of six rows, and no other. */
export function fallBack(failed: PageReading, reading: VisualReading<PageGrid>): PageReading {
  if (reading.kind === "none" || reading.kind === "several-boards") return failed;
  // Before the board is there, How To Play is in the way of nothing.
  if (reading.kind === "out-of-sight" && failed.kind === "no-board") return failed;
  if (reading.kind === "board" && reading.grid.lines.length !== WORDLE.maxGuesses) return failed;
  return reading.kind === "doubt" && failed.kind === "unrecognised" ? failed : readingOf(reading, failed);
}

/** For any other page. */
export function readOtherSite(reading: VisualReading<PageGrid>): PageReading {
  const theme = { dark: matchMedia("(prefers-color-scheme: dark)").matches, highContrast: false };
  const common = { puzzle: OTHER_PUZZLE, theme };
  return reading.kind === "none" ? { kind: "elsewhere", ...common } : readingOf(reading, common);
}

import { checkVariant, WORDLE } from "../../game/variant.ts";
import { OTHER_PUZZLE, type PageReading } from "../../protocol/page-reading.ts";
import type { PageGrid } from "../looks/scene.ts";
import type { Sight } from "../looks/sight.ts";
import { writeReport } from "./report.ts";
import { textWithAnswers } from "./text.ts";

type Common = Pick<PageReading, "puzzle" | "theme">;
type Seen = Exclude<Sight<PageGrid>, { kind: "none" }>;

/** The Times' bonus puzzle gives some rows and leaves one guess. */
const ONE_GUESS_PUZZLE = "https://www.nytimes.com/games/bonus/wordle-in-one/";

/** Elsewhere, a board with fewer rows than this is taken to add one for each guess. */
const FEWEST_FIXED_ROWS = 4;

function readingOf(sight: Seen, { puzzle, theme }: Common): PageReading {
  if (sight.kind === "doubt") {
    return { kind: "unrecognised", puzzle, theme, cause: sight.cause, report: writeReport(puzzle, sight.cause) };
  }
  if (sight.kind !== "board") return { ...sight, puzzle, theme };
  const { rows, typed, stage, maxGuesses } = sight;
  const fixed = (maxGuesses ?? 0) >= FEWEST_FIXED_ROWS || location.href.startsWith(ONE_GUESS_PUZZLE);
  const allowed = fixed && maxGuesses ? maxGuesses : Math.max(WORDLE.maxGuesses, rows.length + 1);
  const variant = checkVariant({ ...WORDLE, maxGuesses: allowed });
  const flipping = stage === "turning";
  return { kind: "board", puzzle, theme: sight.theme, rows, typed, flipping, hardMode: null, variant, visual: true };
}

/** For the game's own page, when its markup gave `failed`. The Times has one board of six rows, and no other. */
export function fallBack(failed: PageReading, sight: Sight<PageGrid>): PageReading {
  if (sight.kind === "none" || sight.kind === "several-boards") return failed;
  if (sight.kind === "board" && sight.grid.lines.length !== WORDLE.maxGuesses) return failed;
  return sight.kind === "doubt" && failed.kind === "unrecognised" ? failed : readingOf(sight, failed);
}

/** For any other page. */
export function readOtherSite(sight: Sight<PageGrid>): PageReading {
  const theme = { dark: matchMedia("(prefers-color-scheme: dark)").matches, highContrast: false };
  const common = { puzzle: OTHER_PUZZLE, theme };
  if (sight.kind !== "none") return readingOf(sight, common);
  const text = textWithAnswers();
  return { kind: "elsewhere", ...common, ...(text === null ? {} : { text }) };
}

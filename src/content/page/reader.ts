import type { Variant } from "../../game/variant.ts";
import type { PageReading } from "../../protocol/page-reading.ts";
import { dayOfPuzzle } from "./day.ts";
import { type MarkupRow, readGrid } from "./grid.ts";
import { HARD_MODE_SWITCH, puzzleAt, THEME_CLASSES } from "./markup.ts";
import { TabMode } from "./mode.ts";
import { writeReport } from "./report.ts";
import { readStoredModes, storedWith } from "./stored.ts";

type BoardPart = Omit<Extract<PageReading, { kind: "board" }>, "puzzle" | "theme">;

const isColoured = (line: MarkupRow): boolean => /^[gyb]+$/.test(line.signs);
const hasColour = (line: MarkupRow): boolean => /[gyb]/.test(line.signs);

/** Reads one page load. It remembers two things that the page shows only for a while. */
export class MarkupReader {
  /**
   * A first row that comes back after a reload looks like a typed one until it turns. A typed one was seen
   * unfinished before. Null while there has been nothing to go by, as when the script joins a game under way.
   */
  private sawFirstRowUnfinished: boolean | null = null;
  private readonly mode = new TabMode();

  read(): PageReading {
    const has = (name: string): boolean => document.body?.classList.contains(name) ?? false;
    const puzzle = puzzleAt(location.pathname);
    const common = { puzzle, theme: { dark: has(THEME_CLASSES.dark), highContrast: has(THEME_CLASSES.highContrast) } };
    const hardModeSwitch = document.querySelector(HARD_MODE_SWITCH);
    if (hardModeSwitch) this.mode.seeSwitch(hardModeSwitch.getAttribute("aria-checked") === "true");

    const grid = readGrid();
    if (grid.kind === "lines") return { ...common, ...this.readBoard(grid.lines, grid.variant, dayOfPuzzle(puzzle)) };
    if (grid.kind === "unrecognised") return { ...common, ...grid, report: writeReport(puzzle, grid.cause) };
    this.sawFirstRowUnfinished ??= false;
    return { ...common, ...grid };
  }

  /** Adds the mode to a board that was read visually: the game's storage may outlast its markup. */
  withMode(reading: PageReading): PageReading {
    if (reading.kind !== "board") return reading;
    const words = reading.rows.map(({ guess }) => guess);
    if (!reading.flipping) this.mode.seeBoard(dayOfPuzzle(reading.puzzle), words);
    return { ...reading, hardMode: this.mode.hard };
  }

  private readBoard(allLines: readonly MarkupRow[], variant: Variant, day: string | null): BoardPart {
    const lines = allLines.filter((line) => line.letters !== "");
    const [first] = lines;
    if (!first || first.letters.length < variant.length) this.sawFirstRowUnfinished = true;
    else if (hasColour(first)) this.sawFirstRowUnfinished = false;

    const last = lines.at(-1);
    const typing = last !== undefined && this.isTyped(last, lines.length - 1, day);
    const entered = typing ? lines.slice(0, -1) : lines;
    const firstUncoloured = entered.findIndex((line) => !isColoured(line));
    const flipping = firstUncoloured >= 0;
    const played = flipping ? entered.slice(0, firstUncoloured) : entered;
    const words = played.map((line) => line.letters);
    if (!flipping) this.mode.seeBoard(day, words);
    return {
      kind: "board",
      variant,
      rows: played.map((line) => ({ guess: line.letters, colours: line.signs })),
      typed: typing && !flipping ? last.letters : "",
      flipping,
      hardMode: this.mode.hard,
    };
  }

  /** Whether the lowest line with letters has not been entered. */
  private isTyped(line: MarkupRow, index: number, day: string | null): boolean {
    if (line.letters.length < line.signs.length) return true;
    if (hasColour(line) || line.turning) return false;
    // Rows that come back turn together, so the rows above give away a lower one.
    return index > 0 || (this.sawFirstRowUnfinished ?? storedWith(readStoredModes(), day, [line.letters]).length === 0);
  }
}

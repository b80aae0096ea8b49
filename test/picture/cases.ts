// Seeded screenshots of random games, and the judge of what is read from them.
import fc from "fast-check";
import type { Typeface } from "../../scripts/typefaces.ts";
import { colour } from "../../src/game/colours.ts";
import { InputError } from "../../src/game/errors.ts";
import { formatBoard } from "../../src/game/notation.ts";
import { readScreenshot } from "../../src/picture/read.ts";
import type { PictureReading, Pixels } from "../../src/picture/types.ts";
import { LISTS } from "../../src/words/lists.ts";
import { compressed, scaled } from "./degrade.ts";
import { drawScreenshot, type Screen, type Theme } from "./draw.ts";

/** The reader has no shapes from these. */
export const STRANGE_FACES: Typeface[] = ["lato 700", "lato 900", "lato 400", "nunito 800", "nunito 600"];
export const USUAL_FACES: Typeface[] = ["libre-franklin 700", "clear-sans 700", "arimo 700", "roboto 700"];

export interface DrawnCase {
  readonly screen: Screen;
  readonly scale: number;
  /** 100 stands for no JPEG at all. */
  readonly quality: number;
}

const game = fc
  .tuple(
    fc.constantFrom(...LISTS.likely.answers),
    fc.array(fc.constantFrom(...LISTS.all.guesses), { maxLength: 6 }),
    fc.boolean(),
  )
  .map(([answer, guesses, won]) =>
    (won ? [...guesses.slice(1), answer] : guesses).map((guess) => ({ guess, colours: colour(guess, answer) })),
  );

export function drawnCases(
  themes: readonly Theme[],
  faces: readonly Typeface[],
  count: number,
  seed: number,
): DrawnCase[] {
  const cases = fc.record({
    screen: fc.record({
      board: game.map(formatBoard),
      theme: fc.constantFrom(...themes),
      face: fc.constantFrom(...faces),
      size: fc.constantFrom<[number, number]>([390, 664], [360, 560], [640, 600]),
      gap: fc.constantFrom(0.06, 0.08, 0.1, 0.15),
      radius: fc.constantFrom(0, 0, 0.1),
      fontSize: fc.constantFrom(0.42, 0.52, 0.62, 0.75),
    }),
    scale: fc.constantFrom(0.55, 0.7, 0.85, 1, 1.3),
    quality: fc.constantFrom(40, 60, 80, 100),
  });
  return fc.sample(cases, { seed, numRuns: count, unbiased: true });
}

export function drawCase({ screen, scale, quality }: DrawnCase): Pixels {
  const pixels = scaled(drawScreenshot(screen), scale);
  return quality < 100 ? compressed(pixels, quality) : pixels;
}

/** `marked` is a wrong reading in which every wrong tile is marked as doubtful. `wrong` is the one that must not occur. */
export type Verdict = "right" | "right, with a doubt" | "marked" | "refused" | "wrong";

/** `board` is null for a picture that should be refused. */
export function judge(pixels: Pixels, board: string | null): { verdict: Verdict; got: string } {
  let reading: PictureReading;
  try {
    reading = readScreenshot(pixels);
  } catch (error) {
    if (error instanceof InputError) return { verdict: board === null ? "right" : "refused", got: error.message };
    throw error;
  }
  const { rows, unsure } = reading;
  const got = [formatBoard(rows), ...unsure.map(({ row, column }) => `?${row},${column}`)].join(" ");
  if (formatBoard(rows) === board) return { verdict: unsure.length > 0 ? "right, with a doubt" : "right", got };
  const wanted = board?.split(" ").map((row) => row.split(":")) ?? [];
  const isMarked = ([guess = "", colours = ""]: string[], row: number): boolean =>
    guess.length === reading.length &&
    [...guess].every(
      (letter, at) =>
        (letter === rows[row]?.guess[at] && colours[at] === rows[row]?.colours[at]) ||
        unsure.some((place) => place.row === row + 1 && place.column === at + 1),
    );
  return { verdict: board && wanted.length === rows.length && wanted.every(isMarked) ? "marked" : "wrong", got };
}

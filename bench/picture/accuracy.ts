import { existsSync, readFileSync } from "node:fs";
import { decodePicture } from "../../src/cli/decode-picture.ts";
import type { Pixels } from "../../src/picture/types.ts";
import { drawCase, drawnCases, judge, STRANGE_FACES, USUAL_FACES, type Verdict } from "../../test/picture/cases.ts";
import { compressed, recoloured, scaled } from "../../test/picture/degrade.ts";
import { OTHER_THEMES, THEMES } from "../../test/picture/draw.ts";
import { printHead, printRow } from "../browser/report.ts";

const FOLDER = new URL("../../../shared/screenshots/", import.meta.url);
const VERDICTS: readonly Verdict[] = ["right", "right, with a doubt", "marked", "refused", "wrong"];

const narrowed = (pixels: Pixels, width: number): Pixels =>
  scaled(pixels, Math.min(0.75, width / Math.min(pixels.width, pixels.height)));

const DEGRADATIONS: Readonly<Record<string, (pixels: Pixels) => Pixels>> = {
  "Shrunk, JPEG quality 35": (pixels) => compressed(narrowed(pixels, 600), 35),
  "Shrunk, duller and lighter": (pixels) => recoloured(narrowed(pixels, 500), 0.75, 0.85),
  "Shrunk, stronger and darker, JPEG quality 70": (pixels) =>
    compressed(recoloured(narrowed(pixels, 550), 1.3, 1.2), 70),
};

interface Trial {
  readonly name: string;
  readonly board: string | null;
  pixels(): Pixels;
}

/** Prints a line of the table, and gives what was not simply right. */
function tally(title: string, trials: readonly Trial[]): { verdict: Verdict; text: string }[] {
  const results = trials.map(({ name, board, pixels }) => {
    const { verdict, got } = judge(pixels(), board);
    return { verdict, text: `${title}, ${name}: ${verdict}\n  is   ${board}\n  read ${got}` };
  });
  printRow(title, ...VERDICTS.map((verdict) => `${results.filter((each) => each.verdict === verdict).length}`));
  return results.filter(({ verdict }) => verdict !== "right");
}

function labelledTrials(): Trial[] {
  const lines = readFileSync(new URL("labels.tsv", FOLDER), "utf8").trim().split("\n").slice(1).sort();
  return lines.map((line) => {
    const [name = "", , label = ""] = line.split("\t");
    const board = label === "refuse" ? null : label.replace(/^-$/, "");
    return { name, board, pixels: () => decodePicture(readFileSync(new URL(name, FOLDER))) };
  });
}

/** Prints how real and drawn screenshots are read. It gives how many were read wrongly with no mark. */
export function reportAccuracy(options: { drawn: number; seed: number; degrade: boolean; list: boolean }): number {
  const real = existsSync(FOLDER) ? labelledTrials() : [];
  if (real.length === 0) console.log("The real screenshots are skipped, as ../shared/screenshots is absent.");
  const drawn = (...settings: [Parameters<typeof drawnCases>[0], Parameters<typeof drawnCases>[1]]): Trial[] =>
    drawnCases(...settings, options.drawn, options.seed).map((each, index) => ({
      name: `case ${index + 1}`,
      board: each.screen.board,
      pixels: () => drawCase(each),
    }));
  const sets: [string, Trial[]][] = [
    ["Real, the half used for tuning", real.filter((_, index) => index % 2 === 0)],
    ["Real, the other half", real.filter((_, index) => index % 2 === 1)],
    ...Object.entries(options.degrade ? DEGRADATIONS : {}).map(([title, degrade]): [string, Trial[]] => [
      title,
      real.map((trial) => ({ ...trial, pixels: () => degrade(trial.pixels()) })),
    ]),
    ["Drawn as the game does", drawn(Object.values(THEMES), USUAL_FACES)],
    ["Drawn in other colours and unknown typefaces", drawn(OTHER_THEMES, STRANGE_FACES)],
  ];
  printHead("Screenshots", "Right", "Right, with a doubt", "Wrong tiles all marked", "Board refused", "Wrong");
  const faults = sets.flatMap(([title, trials]) => (trials.length > 0 ? tally(title, trials) : []));
  const wrong = faults.filter(({ verdict }) => verdict === "wrong");
  for (const { text } of options.list ? faults : wrong) console.log(text);
  return wrong.length;
}

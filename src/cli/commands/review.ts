import type { Command } from "commander";
import { roundedFigures } from "../../coach/index.ts";
import { spell } from "../../coach/wording.ts";
import type { Review, ReviewRow } from "../../library/index.ts";
import { solverWith } from "../../library/solver.ts";
import type { Grade } from "../../solver/index.ts";
import { mask } from "../../words/gate.ts";
import { adviceOptionsOf, type Flags, withSolverFlags } from "../flags.ts";
import { printResult, someOf, table } from "../output.ts";

const WORDS_SHOWN = 8;

const GRADES: Readonly<Record<Grade, string>> = {
  best: "best",
  "best-worst-case": "best for the worst case",
  "best-on-average": "best on average",
  other: "",
};

function signed(value: number | null): string | null {
  if (value === null) return null;
  const size = Math.abs(value).toFixed(2);
  return `${size === "0.00" ? " " : value < 0 ? "-" : "+"}${size}`;
}

function notes({ grade, gaveUpWin, warning, proof, cost }: ReviewRow): string {
  const state = cost === null ? "not worked out" : proof === "full" ? "" : "estimate";
  return [grade && GRADES[grade], gaveUpWin && warning && "gave up a certain win", state].filter(Boolean).join(", ");
}

function figures({ list, expected, rows }: Review): string {
  const lines = rows.map((row) => [
    row.guess.toUpperCase(),
    row.colours,
    `${row.before} > ${row.after}`,
    row.worstCase,
    row.best && spell(mask(row.best)),
    row.bestWorstCase,
    row.bestOnAverage && spell(mask(row.bestOnAverage)),
    signed(row.cost),
    signed(row.luck),
    notes(row),
  ]);
  const start = expected === null ? "" : `, where the best play takes about ${expected.toFixed(2)} guesses`;
  const heads = ["guess", "colours", "words", "worst", "best", "worst", "on average", "cost", "luck", ""];
  return `Graded on the ${list} list${start}.\n${table([heads, ...lines])}`;
}

function scores({ skill, luckScore }: Review | ReviewRow): string {
  return [skill !== null && `skill ${skill}`, luckScore !== null && `luck ${luckScore}`].filter(Boolean).join(", ");
}

function story(row: ReviewRow, index: number): string[] {
  const { guess, colours, text, wordsLeft, after } = row;
  const left = wordsLeft.length > 0 && `Left: ${someOf(wordsLeft.map(mask), WORDS_SHOWN, after)}`;
  const details = [text, left].flatMap((line) => (line ? `   ${line}` : []));
  return [`${index + 1}. ${guess.toUpperCase()} ${colours}  ${scores(row)}`.trimEnd(), ...details];
}

function describe(review: Review): string {
  const { text, rows, line } = review;
  const paragraphs = [
    [scores(review) && `Out of 99: ${scores(review)}.`, text],
    rows.flatMap(story),
    [line && `Lifeline's line: ${line.map(({ guess }) => spell(mask(guess))).join(" ")}`],
    [figures(roundedFigures(review))],
  ];
  return paragraphs
    .map((lines) => lines.filter(Boolean).join("\n"))
    .filter(Boolean)
    .join("\n\n");
}

export function addReviewCommand(program: Command): void {
  const command = program
    .command("review")
    .description("grade a played game")
    .argument("<board...>", "the rows played");
  withSolverFlags(command).action(async (rows: string[], flags: Flags) => {
    const solver = await solverWith(adviceOptionsOf(flags));
    await printResult(flags.json, await solver.review(rows.join(" ")), describe);
  });
}

import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { NO_HELP } from "../../src/coach/help.ts";
import { writeSpreadsheet } from "../../src/record/csv/write.ts";
import { readRecordFile } from "../../src/record/file.ts";
import { answerOf } from "../../src/record/format.ts";
import { outcomes } from "../../src/record/statistics.ts";
import { game, withReport } from "./games.ts";

const read = (file) => readRecordFile(Buffer.from(file), "2026-12-29");
const brief = ({ games, faults }) => [
  ...games.map((each) => [each.day, each.mode, answerOf(each), ...each.rows.map(({ guess }) => guess)].join(" ")),
  ...faults,
];

const LOST = "crane match patch batch latch hatch";
const CLEAN = `date,mode,answer,guesses\n2024-03-12,hard,slosh,laser blush slosh\n2024-03-13,normal,watch,${LOST}\n`;

test.for([
  ["plain", CLEAN],
  ["from Windows, in UTF-16", Buffer.from(`\ufeff${CLEAN.replaceAll("\n", "\r\n").replaceAll(",", "\t")}`, "utf16le")],
  ["with semicolons, a title and empty rows", `sep=;\nMy Wordles;;;\n;;;\n${CLEAN.replaceAll(",", ";")};;;\n`],
  ["in capitals, with day-first dates", CLEAN.toUpperCase().replace(/2024-03-(\d\d)/g, "$1/03/2024")],
  ["with dates that lost their format", CLEAN.replace("2024-03-12", "45363").replace("2024-03-13", '"March 13, 2024"')],
  ["with commas between its guesses", CLEAN.replaceAll(" ", ", ")],
  [
    "with a guess a column, puzzle numbers and notes",
    `Wordle #,Guesses,Guess 1,Guess 2,Guess 3,Guess 4,Guess 5,Guess 6,Solution,Hard mode,Notes
997,3,laser,blush,slosh,-,-,-,,yes,"easy, really"\n998,X,${LOST.replaceAll(" ", ",")},watch,no,`,
  ],
])("a spreadsheet is read %s", ([, file]) => {
  expect(brief(read(file))).toEqual(["2024-03-12 hard slosh laser blush slosh", `2024-03-13 normal watch ${LOST}`]);
});

test.for([
  ["2024-02-30,,,crane", '"2024-02-30" is not a date with a year'],
  ["2027-01-05,,,crane", "has not come yet"],
  ["2020-01-05,,,crane", "before the first puzzle"],
  [",,,crane", "it has no date"],
  ["2024-03-14,,crane,", "it has no guesses"],
  ["2024-03-14,,knell,crane", "not finished"],
  ["2024-03-14,,knell,cran knell", 'guess 1: "cran" has length 4'],
  ["2024-03-14,,knell,=cmd() knell", "is not a letter"],
  ["2024-03-14,,knell,knell crane", "already won"],
  ["2024-03-14,,knel,knell", 'the answer "knel"'],
  ["2024-03-14,tough,knell,knell", 'the mode "tough"'],
  [`2024-03-14,,,${LOST}`, "may be won or lost"],
  [`2024-03-14,,watch,${LOST} watch`, "only 6 rows"],
])("the row %s is named, and the others come in", ([row, cause]) => {
  const { games, faults } = read(`${CLEAN}${row}\n2024-03-15,,,crane\n`);
  expect([games.length, faults.length]).toEqual([3, 1]);
  expect(faults[0]).toMatch(/^Row 4 was left out: /);
  expect(faults[0]).toContain(cause);
});

test.for([
  ["date,guesses\n01/02/2024,crane\n", 'Row 2: "01/02/2024" may have its month or its day first'],
  ["2024-03-12,crane\n", "needs a row of headings"],
  ["date,guesses\n", "no games"],
  [CLEAN.replace("laser", '"laser'), "Row 2 has a quotation mark"],
  [`date,guesses\n${"2024-03-12,crane\n".repeat(20_001)}`, "limit of 20,000 games"],
])("a file that cannot be read is refused with the cause (%#)", ([file, cause]) => {
  expect(() => read(file)).toThrow(cause);
});

test("an export keeps FALSE as text, and imports as the same games", () => {
  const games = [
    withReport(game("2024-03-12", "slate false", { help: { ...NO_HELP, hints: 2, words: true } })),
    game("2024-03-13", LOST, { answer: "watch", mode: "unknown" }),
    game("2024-03-13", "tree true", { kind: "other", variant: { length: 4, maxGuesses: 8 }, ended: 1710331200123 }),
  ];
  const file = writeSpreadsheet(games);
  expect(file.split("\r\n")[1]).toBe(
    `2024-03-12,puzzle,normal,"'false",slate false,yyybg ggggg,won,6,"2 hints, word list",80,50,`,
  );
  const facts = ({ id, origin, report, reviewVersion, ...rest }) => rest;
  expect(read(file).games.map(facts)).toEqual(games.map(facts));
});

const PLAYER = "../shared/lists/player-games.csv";

test.skipIf(!existsSync(PLAYER))("a real player's history has 905 games, 12 of them lost", () => {
  const { games, faults } = read(readFileSync(PLAYER));
  expect([games.length, outcomes(games).lost, faults]).toEqual([905, 12, []]);
});

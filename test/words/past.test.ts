import { expect, test } from "vitest";
import { dayOf, isDay, localDay, puzzleOf } from "../../src/words/days.ts";
import { knownBefore, mergePast, summarisePast } from "../../src/words/past.ts";
import { readPastAnswers } from "../../src/words/read-past.ts";

const drill = { word: "drill", date: "2023-09-09" };
const frill = { word: "frill", date: "2023-09-10" };

test("days and puzzle numbers convert both ways", () => {
  expect([puzzleOf("2021-06-19"), puzzleOf("2023-09-09"), dayOf(1954)]).toEqual([0, 812, "2026-10-25"]);
  const days = ["2024-02-29", "2023-12-31", "2023-02-29", "2023-04-31", "2023-01-00", "2023-9-9", "2023-13-01"];
  expect(days.filter(isDay)).toEqual(["2024-02-29", "2023-12-31"]);
  expect(localDay(new Date(2026, 0, 31, 23, 59))).toBe("2026-01-31");
});

test.each([
  "DRILL 812 09/09/23\nFRILL 813 09/10/23",
  "DRILL 812 09/09/23\nFRILL* 813 10/09/23",
  "number,date,word\n812,2023-09-09,drill\n813,2023-09-10,frill",
  "812,2023-09-09,drill\n813,2023-09-10,frill (repeat)",
  "September 2023\nSep 9, 2023 - #812: DRILL\nSep 10, 2023 - #813: FRILL *\n* repeated answer",
  "Wordle 812 (Saturday, September 9th, 2023): Drill\nWordle 813 (Sunday, September 10th, 2023): Frill",
  "#812 DRILL\n#813 FRILL (2)",
  "2023 - #812: DRILL\n2023 - #813: FRILL",
  "DRILL (#812), FRILL (#813)",
  "Sept. 9 #812 drill\nSept. 10 #813 frill",
  "no,date,word\n#N/A,2023-09-09,drill\n813,2023-09-10,frill",
  "drill;09.09.2023\nfrill;10.09.2023",
  "drill\t9/9/2023\nfrill\t10/9/2023",
  "drill,9-Sep-23\nfrill,10-Sep-23",
  "date,answer,editor\n20230909,drill,Tracy\n45179,frill,Tracy",
  "DRILL 812a 09/09/23\nFRILL 813b 09/10/23",
  "DRILL #812a\nFRILL #813b",
  '{"DRILL":[[812,"9/9/23"]],"FRILL":[[813,"9/10/23"]]}',
  "date,problem #,answer\nSep. 9,812,DRILL\nSep. 10,813,FRILL",
  'const past =\n[\n{ word: "drill", date: "2023-09-09" },\n{ word: "frill", date: "2023-09-10" },\n];',
  '{"2023-09-09": "drill", "2023-09-10": "frill"}',
  '{"drill": "2023-09-09", "frill": "2023-09-10T00:00:00Z"}',
  '[{"id": 5, "solution": "drill", "print_date": "2023-09-09", "days_since_launch": 812}, {"solution": "frill", "days_since_launch": 813}]',
])("past answers are read from %j", (text) => {
  const notes = [];
  expect(readPastAnswers(text, (note) => notes.push(note))).toEqual([drill, frill]);
  expect(notes).toEqual([]);
});

test("MARCH is an answer, and March a month", () => {
  expect(readPastAnswers("March 2023\nMarch 1, 2023: MARCH\nMARCH 12 07/01/21")).toEqual([
    { word: "march", date: "2023-03-01" },
    { word: "march", date: "2021-07-01" },
  ]);
});

test.each([
  ["1. drill\n2. frill", [null, null], /counting the lines/],
  ["900,2023-09-09,drill\n901,2023-09-10,frill", [drill.date, frill.date], /^Line 1: the number is not/],
])("%j can be read in two ways, and says which", (text, dates, note) => {
  const notes = [];
  expect(readPastAnswers(text, (said) => notes.push(said)).map(({ date }) => date)).toEqual(dates);
  expect(notes).toEqual([expect.stringMatching(note)]);
});

test.each([
  ["drill 09/09/23\nfrill 01/02/24", /^Line 2: "01\/02\/24" could have the month or the day first/],
  ["drill 2023-09-09\nfrill 2023-02-30", /^Line 2: "2023-02-30" is not a date/],
  ["date,word\n2023-09-09,drill\n2023-09-1O,frill\n2023-09-11,grill", /^Line 3: "2023-09-1O" is not a date/],
  ["Sep 9;2023;drill", /^Line 1: "Sep 9" has no year/],
  ["Sep 9: drill", /^Line 1: "Sep 9" has no year/],
])("%j is refused", (text, message) => expect(() => readPastAnswers(text)).toThrow(message));

test("only answers from before the puzzle in play are known", () => {
  const undated = (word, learnt) => ({ word, date: null, learnt });
  const past = [drill, frill, undated("frill"), undated("grill", "2023-09-10"), undated("trill", "2023-09-11")];
  expect(knownBefore(past, "2023-09-10")).toEqual([drill, undated("grill", "2023-09-10")]);
});

test("merging keeps each use once, and prefers a date to none", () => {
  const known = mergePast([], [drill, { word: "frill", date: null }, { word: "grill", date: null }], "2023-10-01");
  const again = { word: "drill", date: "2026-02-02" };
  const merged = mergePast(known, [drill, frill, again, { word: "grill", date: null }], "2026-03-01");
  expect(merged).toEqual([drill, { word: "grill", date: null, learnt: "2023-10-01" }, frill, again]);
  expect(summarisePast(merged)).toEqual({ count: 3, latest: "2026-02-02" });
});

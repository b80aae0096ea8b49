import { expect, test } from "vitest";
import { reasonOf } from "../../src/ui/settings/file-picker.tsx";
import { foundInFile, foundInPaste } from "../../src/ui/settings/found-answers.ts";
import { pastAnswersOf } from "../../src/ui/wording.ts";
import { dayOf } from "../../src/words/days.ts";
import { LISTS } from "../../src/words/lists.ts";
import { summarisePast } from "../../src/words/past.ts";

const WORDS = LISTS.classic.answers.slice(100, 141);
const LIST = WORDS.map((word, index) => `${dayOf(index)} ${word.toUpperCase()}`).join("\n");
const TODAY = dayOf(40);

test("today's answer is left out of what is found, and of its count and its last day", () => {
  const { answers } = foundInFile(LIST, TODAY);
  expect(answers.map(({ word }) => word)).toEqual(WORDS.slice(0, 40));
  expect(pastAnswersOf(summarisePast(answers))).toBe("40 past answers, up to July 28, 2021");
  expect(() => foundInFile(LIST, dayOf(0))).toThrow("no answer from before today");
});

test("a pasted page gives up its list and says so, where a file is refused by its line", () => {
  const page = `${LIST}\nThanks for reading, and check these pages again for other great games.`;
  const { answers, notes } = foundInPaste(page, TODAY);
  expect(new Set(answers.map(({ word }) => word))).toEqual(new Set(WORDS.slice(0, 40)));
  expect(notes).toEqual([expect.stringContaining("left out")]);
  expect(() => foundInFile(page, TODAY)).toThrow("Line 42");
});

test("the offer of an undated list warns that it may hold today's answer", () => {
  expect(foundInPaste(WORDS.join(" "), TODAY).notes).toEqual([expect.stringContaining("today’s answer")]);
  expect(foundInPaste(LIST, TODAY).notes).toEqual([]);
});

test("a reason ends in one mark", () => {
  expect(["Is it cut short?", "No words"].map(reasonOf)).toEqual(["Is it cut short?", "No words."]);
});

test("a paste with no list keeps the reader's own error", () => {
  expect(() => foundInPaste("crane\ncr4ne\nslate", TODAY)).toThrow("Line 2");
});

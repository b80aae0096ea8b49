import { describe, expect, test } from "vitest";
import { countLetters, labOptions, rankOpeners } from "../../scripts/lab-openers.ts";
import { listsHash } from "../../scripts/lists-hash.ts";
import { readWordSources } from "../../scripts/word-sources.ts";
import { makeWords } from "../../scripts/words/make.ts";
import { replay } from "../../src/cli/replay.ts";
import { checkBoard } from "../../src/game/board.ts";
import { split } from "../../src/game/colours.ts";
import { rateWord } from "../../src/hub/lab/opener.ts";
import data from "../../src/lab/data.json" with { type: "json" };
import { lostWords } from "../../src/lab/data.ts";
import { remarkOn } from "../../src/lab/strategies/strategies.tsx";
import { SettingsSchema } from "../../src/protocol/settings.ts";
import { run, solve } from "../../src/solver/index.ts";
import { isSlur } from "../../src/words/gate.ts";
import { LISTS } from "../../src/words/lists.ts";

const STALE = "The lab's data is stale. To make it again: npm run lab-data";
const { answers, guesses } = LISTS.likely;
const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

test("the data is for today's word lists", () => {
  expect(data.listsHash, STALE).toBe(listsHash(makeWords(readWordSources())));
  expect(data, STALE).toMatchObject({ answers: answers.length, openers: guesses.length, letters: countLetters() });
});

test("the openers have their ranks, and the figures that plain counting gives", async () => {
  const ranked = await rankOpeners();
  for (const { word, rank, average, worst, groups } of [...data.best, ...data.worst]) {
    const sizes = split(word, answers).map(({ words }) => words.length);
    expect([ranked[rank - 1].word, worst, groups], STALE).toEqual([word, sizes[0], sizes.length]);
    expect(average).toBeCloseTo(sum(sizes.map((size) => size * size)) / answers.length, 9);
  }
});

test("no word of the data is a slur", () => {
  expect(
    JSON.stringify(data)
      .match(/\b[a-z]{5}\b/g)
      .filter(isSlur),
  ).toEqual([]);
});

describe.for(["normal", "hard"])("%s mode", (rule) => {
  const results = data.strategies[rule];

  test("an opener's exact figures come out the same again", () => {
    const { word, exact } = data.best.reduce((most, row) => (row.groups > most.groups ? row : most));
    expect(run(rateWord(word, rule)), STALE).toMatchObject(exact[rule]);
    expect(data.best.filter((row) => row.exact[rule].proof !== "full")).toEqual([]);
  });

  test("every strategy has played every answer", () => {
    expect(
      results.map(({ strategy }) => strategy),
      STALE,
    ).toEqual(SettingsSchema.entries.strategy.options);
    for (const result of results) {
      expect(sum(Object.values(result.histogram)) + lostWords(result).length).toBe(answers.length);
      expect(sum(Object.entries(result.histogram).map(([turn, games]) => turn * games))).toBe(result.total);
    }
  });

  test.for(["minimax", "average"])("%s opens with the book's word", (strategy) => {
    const { guess } = run(solve({ ...labOptions(strategy, rule), board: checkBoard([]) }));
    expect(results.find((result) => result.strategy === strategy).opener, STALE).toBe(guess);
  });

  test("where the safest strategy's average is not its opener's, its card says why", () => {
    const result = results.find(({ strategy }) => strategy === "minimax");
    const planned = data.best.find(({ word }) => word === result.opener).exact[rule].total;
    expect(result.total).toBeGreaterThanOrEqual(planned);
    expect(remarkOn({ ...result, total: planned + 20 }, data, rule)).toContain((planned / answers.length).toFixed(3));
    expect(remarkOn({ ...result, total: planned }, data, rule)).toBeNull();
  });

  test("the games that letter frequency lost are lost again, and some others are not", () => {
    const result = results.find(({ strategy }) => strategy === "letter-frequency");
    const lost = lostWords(result).slice(0, 10);
    const won = answers.filter((word, index) => index % 300 === 0 && !result.lost.includes(word));
    expect(replay(labOptions(result.strategy, rule), [...lost, ...won], result.opener).lost, STALE).toEqual(lost);
  });
});

import { expect, test } from "vitest";
import { readClues } from "../../scripts/clues.ts";
import { coachReview } from "../../src/coach/index.ts";
import { meaningOf } from "../../src/coach/meanings.ts";
import { maskedReport } from "../../src/coach/review/masked.ts";
import { run, solve, survey } from "../../src/solver/index.ts";
import { gated, HURTFUL_WORDS, isSlur, mask, mayOffer } from "../../src/words/gate.ts";
import { FAMILIAR, LISTS } from "../../src/words/lists.ts";
import { customList } from "../../src/words/read.ts";
import { askAsPlayer, wordsIn } from "../coach/games.ts";
import { ask } from "../solver/games.ts";

const hurtfulIn = (value) => wordsIn(JSON.stringify(value)).filter((word) => HURTFUL_WORDS.has(word));

test.for([
  ["a slur that the ratings miss", ["skimo", "taigs", "paedo"], false, false],
  ["a crude word", ["lynch", "gypsy", "semen", "slave", "wench", "ponce"], false, true],
  ["a harmless word that the ratings catch", ["cocky", "piker", "yanks", "pansy"], true, true],
])("%s is treated by its kind", ([, words, asTest, asAnswer]) => {
  for (const word of words) {
    expect([word, mayOffer(word, false), mayOffer(word, true)]).toEqual([word, asTest, asAnswer]);
    expect(LISTS.all.answers.includes(word)).toBe(asAnswer);
    expect(mask(word)).toBe(asAnswer ? word : `${word[0]}****`);
  }
});

test("no hurtful word is familiar or has a meaning from WordNet", () => {
  const clues = readClues();
  expect([...HURTFUL_WORDS].filter((word) => FAMILIAR.has(word) || (meaningOf(word) && !clues.has(word)))).toEqual([]);
  expect(meaningOf("pansy").text).toMatch(/bloom/);
  expect(meaningOf("igloo").text).not.toMatch(/eskimo/i);
});

test.for([
  ["stare:bybbb timid:ygbbb", {}],
  ["irate:bbybb annul:ybbbb mambo:bgbbb", {}],
  ["stare:bbbbg genie:bbybg", { rule: "hard", everyday: FAMILIAR }],
])("the advice after %s is no hurtful word", ([board, options]) => {
  const { guess, optimum, proof } = run(solve(ask(board, { list: LISTS.likely, ...options })));
  expect(proof).toBe("full");
  expect(hurtfulIn([guess, optimum])).toEqual([]);
});

const withSlurs = customList(LISTS.likely.answers, [...LISTS.all.guesses, ...HURTFUL_WORDS]);

test.for([
  ["adieu:bbbbb sport:gbgbb scoff:gbgbb shown:gggbb shook:ggggg", LISTS.likely],
  ["point:bbybb circa:bybby affix:ybbgb basis:ggggg", LISTS.likely],
  ["house:ybbby thief:yybyb ethyl:yyybb death:ggggg", withSlurs],
])("the review of %s recommends none", ([board, list]) => {
  const { text, rows, line } = run(coachReview(askAsPlayer(board, { list, weights: undefined })), (it) => it.graded);
  expect(hurtfulIn([text, rows.map((row) => row.text), line])).toEqual([]);
});

test("slurs among imported answers are listed, but are not candidates while another word fits", () => {
  const list = gated(customList(["crane", "crank", "skimo"], []));
  expect(survey(ask("", { list }))).toMatchObject({ candidates: ["crane", "crank"], rarer: ["skimo"] });
  expect(survey(ask("crane:bbbbb", { list })).candidates.every(isSlur)).toBe(true);
});

test("a slur in a recorded review is masked", () => {
  const text = "SKIMO would have told more.";
  const report = { text, rows: [{ text, wordsLeft: ["skimo"] }], line: [{ guess: "skimo", colours: "ggggg" }] };
  expect(JSON.stringify(maskedReport(report))).not.toMatch(/skimo/i);
  expect(maskedReport(report).text).toBe("S**** would have told more.");
});

// Games whose review a player would once not have believed.
import * as v from "valibot";
import { expect, test } from "vitest";
import { coachCheck, coachReview, explainGuess } from "../../src/coach/index.ts";
import { GameReportSchema } from "../../src/coach/review/schema.ts";
import { run } from "../../src/solver/index.ts";
import { askAsPlayer, played } from "./games.ts";

const HARD = { rule: "hard", preferLikely: true };
const reviewOf = (board, options = {}, answer = null) => run(coachReview(askAsPlayer(board, options), answer));

test.each([null, "funny"])(
  "no trap is named that the answer cannot belong to, with the answer given as %s",
  (answer) => {
    const { text, rows } = reviewOf(
      "slate:bbbbb dowry:bbbbg mummy:bgbbg guppy:bgbbg fuzzy:ggbbg funky:gggbg",
      {},
      answer,
    );
    expect(text).toMatch(/^This one got away: in row 5, /);
    expect(rows.map((row) => row.text).join()).not.toContain("trap");
  },
);

test("forced rows do not lift a lost game", () => {
  const { skill, text, rows } = reviewOf(played("shave", "style share shape shame shade shake"), HARD);
  expect(rows.map(({ forced }) => forced)).toEqual([false, false, true, true, true, true]);
  expect(skill).toBe(rows[1].skill);
  expect(skill).toBeLessThan(70);
  expect(text).toMatch(/^Lost to the SHA_E trap: in row 2, /);
});

test("the cause of a loss is the row that took the risk, and the answer adds Lifeline's own game", () => {
  const board = "count:bbbbg blast:bbbbg greet:ybbbg digit:bggbg fight:bgggg eight:bgggg";
  const [unknown, known, misfit] = [null, "might", "crane"].map((answer) => reviewOf(board, HARD, answer));
  expect(unknown.text).toMatch(/^Lost to the _IGHT trap: in row 4, /);
  expect(unknown.line).toBeNull();
  expect(known.line.at(-1).guess).toBe("might");
  expect([known.skill, known.luckScore]).toEqual([unknown.skill, unknown.luckScore]);
  expect(misfit).toEqual(unknown);
});

test("a game thrown away on the last row is put down to that row", () => {
  const { text } = reviewOf(played("booze", "honey louse voice dodge forte wowee"), HARD, "booze");
  expect(text).toBe("This one got away in the last row, where BOOZE was by far the likeliest word.");
});

test("Lifeline's own advice on a large board scores 99, and is its line", () => {
  const board = "clamp:bbbbb bonds:bbbbb refer:bbbbb witty:ggybb wight:ggggg";
  const { skill, rows, line } = reviewOf(board, HARD);
  expect([skill, ...rows.map((row) => row.skill)]).toEqual([99, null, 99, 99, 99, 99]);
  expect(line).toEqual([...askAsPlayer(board).board]);
});

test("a guess played twice scores 0, and takes the game far down", () => {
  const { skill, rows } = reviewOf(played("night", "crane moist moist fight night"));
  expect(rows[2]).toMatchObject({ skill: 0, text: expect.stringMatching(/^Wasted: you had played this word/) });
  expect(skill).toBeLessThan(45);
});

test("a guess that can tell nothing is wasted, in the check and in the review", () => {
  const { rows } = reviewOf("noise:bbbbb catch:bgggg fuzzy:bbbbb");
  expect(rows[2]).toMatchObject({ skill: 0, text: expect.stringMatching(/^Wasted/) });
  expect(run(coachCheck(askAsPlayer("noise:bbbbb catch:bgggg"), "fuzzy"))).toMatchObject({
    quality: "wasteful",
    text: expect.stringContaining("would tell you nothing"),
  });
});

test("a count that rises is marked as one of rarer words, and explained", () => {
  const { rows } = reviewOf("slate:bbyby radar:bgybb naked:bgbgg wimpy:bbbbb caged:bgbgg dazed:bgbgg");
  expect(rows.map(({ rare }) => rare)).toEqual([false, false, true, true, true, true]);
  expect(rows[2].text).toContain(`That left only rarer words, ${rows[2].after} of them.`);
});

test("an opener's grade follows the figure beside it, which is the advice's figure too", () => {
  const grades = ["weak", "fair", "good", "strong"];
  const openers = ["fuzzy", "lucky", "pinch", "clamp", "choke", "adieu", "crane"].map((word) => {
    const [, grade, figure] = reviewOf(`${word}:bbbbb`).rows[0].text.match(
      /^A (\w+) opener\. It leaves about ([\d,]+) /,
    );
    expect(explainGuess(askAsPlayer(""), word)).toContain(`to about ${figure}.`);
    return { rank: grades.indexOf(grade), left: Number(figure.replace(",", "")) };
  });
  const ranks = openers.sort((a, b) => b.left - a.left).map(({ rank }) => rank);
  expect(ranks).toEqual(ranks.toSorted());
  expect(new Set(ranks).size).toBe(4);
});

test("a row that fell short has its split beside the better word's, with the answer's group marked", () => {
  const review = reviewOf("noise:bbbbb catch:bgggg fuzzy:bbbbb watch:ggggg");
  const [own, better] = review.rows[2].splits;
  expect(own).toEqual({ guess: "fuzzy", sizes: [6], marked: 0, wins: false });
  expect(review.rows[2].text).toContain(`${better.guess.toUpperCase()} leaves 1.3 words on average, not 6`);
  expect([better.sizes.reduce((a, b) => a + b), better.sizes[better.marked]]).toEqual([6, 2]);
  expect({ ...v.parse(GameReportSchema, review), graded: true }).toEqual(review);
});

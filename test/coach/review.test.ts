import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { weighedProblem } from "../../src/coach/chances.ts";
import { NO_HELP } from "../../src/coach/help.ts";
import { coachReview, fullReview, roundedFigures } from "../../src/coach/index.ts";
import { GameReportSchema } from "../../src/coach/review/schema.ts";
import { luckOf } from "../../src/coach/scores.ts";
import { shareText } from "../../src/coach/share.ts";
import { checkBoard } from "../../src/game/board.ts";
import { colour } from "../../src/game/colours.ts";
import { isLegal } from "../../src/game/rules.ts";
import { LOSS_COST, rollout, run, solve } from "../../src/solver/index.ts";
import { complete } from "../../src/solver/work.ts";
import { LISTS } from "../../src/words/lists.ts";
import { customList } from "../../src/words/read.ts";
import { forAll, smallGames } from "../solver/games.ts";
import { positionOf, referee } from "../solver/referee.ts";
import { askAsPlayer, played } from "./games.ts";

const graded = (answer, guesses, options) =>
  run(coachReview(askAsPlayer(played(answer, guesses), options)), (review) => review.graded);

describe.each(["normal", "hard"])("on small lists in %s mode", (rule) => {
  test("a rollout is never better than the best play, is close to it, and has an average luck of 50", () => {
    const excess = [];
    forAll(smallGames({ answers: [3, 16], others: [0, 12], rows: [3, 6], rule }), 60, ({ question, random }) => {
      const position = positionOf(question);
      const guess = position.legal[random(position.legal.length)];
      const guessesLeft = question.board.variant.maxGuesses - question.board.length;
      const result = complete(rollout(weighedProblem(question), guess));
      const { length } = position.words;
      const leastLoss = 1 - referee(rule).winnableOf(position, guess, guessesLeft) / length;
      const least = referee(rule).totalOf(position, guess, guessesLeft) / length;
      expect(result.loss).toBeGreaterThanOrEqual(leastLoss - 1e-9);
      if (result.loss === 0) expect(result.cost).toBeGreaterThanOrEqual(least - 1e-9);
      excess.push(leastLoss === 0 ? result.cost - least : LOSS_COST * (result.loss - leastLoss));
      const average = (field) =>
        result.branches.reduce((sum, { chance, colours }) => sum + chance * luckOf(result, colours)[field], 0);
      expect(Math.abs(average("score") - 49.5)).toBeLessThanOrEqual(0.5 + 1e-6);
      expect(average("guesses")).toBeCloseTo(0, 6);
    });
    expect(excess.reduce((a, b) => a + b) / excess.length).toBeLessThan(0.02);
  });

  test("the best guess scores 99, Lifeline's line is a legal game, and the printed figures add up", () => {
    const skills = new Set();
    forAll(smallGames({ answers: [3, 14], others: [0, 12], rows: [3, 5], rule }), 80, ({ question, random }) => {
      const { answers, guesses } = question.list;
      const answer = answers[random(answers.length)];
      const rows = [];
      while (rows.length < question.board.variant.maxGuesses && rows.at(-1)?.guess !== answer) {
        const tries = [guesses[random(guesses.length)], answers[random(answers.length)], answer];
        const guess = tries.slice(random(3)).find((word) => isLegal(word, rows, rule));
        rows.push({ guess, colours: colour(guess, answer) });
      }
      const review = run(fullReview({ ...question, board: checkBoard(rows, question.board.variant) }));
      expect(review.rows[0].skill).toBeNull();
      for (const [index, row] of review.rows.entries()) {
        expect(`${row.text} ${review.text}`).toMatch(/^[A-Z](?!.*(?:undefined|NaN|null)).*\.$/);
        if (index === 0) continue;
        const position = positionOf({ ...question, board: rows.slice(0, index) });
        const [own, best] = [row.guess, undefined].map((first) =>
          referee(rule).minimax(position, question.board.variant.maxGuesses - index, first),
        );
        if (JSON.stringify(own) === JSON.stringify(best)) expect(row.skill).toBe(99);
        else if (own.winnable < best.winnable) expect(row.skill).toBeLessThan(99);
        expect(row.risk).toBeCloseTo(1 - own.winnable / position.words.length, 9);
        skills.add(row.skill);
      }
      if (rows.at(-1).guess !== answer) return;
      expect(review.line[0]).toEqual(rows[0]);
      for (const [index, { guess, colours }] of review.line.entries()) {
        expect([isLegal(guess, review.line.slice(0, index), rule), colours]).toEqual([true, colour(guess, answer)]);
      }
      const printed = roundedFigures(review);
      const hundredths = (figure) => Math.round(100 * figure);
      const sum = printed.rows.reduce((total, { cost, luck }) => total + hundredths(cost) - hundredths(luck), 0);
      expect(hundredths(printed.expected) + sum).toBe(100 * rows.length);
    });
    expect(skills.size).toBeGreaterThan(5);
  });
});

test("SLATE in hard mode is described, with no warning and no skill", () => {
  const [opener] = graded("stale", "slate stale", { rule: "hard" }).rows;
  expect(opener).toMatchObject({
    skill: null,
    warning: false,
    text: expect.stringMatching(/^A strong opener\. [^.]*\.$/),
  });
});

test("the exact figures of a game whose answer is rare count the likely words and that answer", () => {
  const review = run(fullReview(askAsPlayer(played("treck", "crane shied wreck treck"))), (soFar) => soFar.graded);
  expect(review.list).toBe("likely");
  expect(review.rows[0].before).toBe(LISTS.likely.answers.length + 1);
  expect(review.rows[2]).toMatchObject({ guess: "wreck", skill: 99, warning: false });
});

test.each(["minimax", "average", "odds"])("following the advice of %s is excellent play", (strategy) => {
  const guesses = ["adieu"];
  while (guesses.at(-1) !== "knell") {
    guesses.push(run(solve(askAsPlayer(played("knell", guesses.join(" ")), { strategy }))).guess);
  }
  const review = graded("knell", guesses.join(" "), { strategy });
  expect(review.skill).toBeGreaterThanOrEqual(strategy === "minimax" ? 99 : 95);
  expect(review.rows.map(({ slip }) => slip)).toEqual(guesses.map(() => null));
});

test("a game lost in a trap names the trap, the row and the way out", () => {
  const review = graded("watch", "crane match patch batch latch hatch");
  expect(review.text).toMatch(/^Lost to the _ATCH trap: in row 5, [A-Z]{5} would have kept the win safe\.$/);
  expect(review.rows.map(({ warning }) => warning)).toEqual([false, false, false, false, true, false]);
  expect(review.rows[4]).toMatchObject({ risk: expect.closeTo(1 / 3, 1), slip: { habit: "guessed-in-trap" } });
  expect(review.rows[3].wordsLeft.toSorted()).toEqual(["hatch", "latch", "watch"]);
});

test("a risk that came to nothing says so, and an ignored clue is named", () => {
  expect(graded("latch", "crane match patch batch latch").rows[4].text).toMatch(
    /1 time in 3.*The colours let you off\.$/,
  );
  const careless = graded("rigid", "stare round rapid rigid");
  expect(careless.rows[2]).toMatchObject({
    skill: 0,
    ignored: ["Row 1 showed there is no A"],
    slip: { habit: "ignored-clue" },
  });
  expect(careless.line.at(-1)).toEqual({ guess: "rigid", colours: "ggggg" });
  expect(careless.line.map(({ guess }) => guess)).not.toContain("rapid");
});

test("a first guess that wins is all luck, and a game that no word fits is still reviewed", () => {
  expect(graded("crane", "crane")).toMatchObject({ skill: null, luckScore: 99 });
  const { rows, line } = graded("kiasu", "crane moist kiasi");
  expect(rows.map(({ text }) => text)).not.toContain("");
  expect(line).toBeNull();
  expect(graded("kiasu", "crane kiasu")).toMatchObject({ skill: expect.any(Number), line: null });
});

test("a far less likely word is marked down, unless it splits the words more finely", () => {
  const skillWith = (likeliest, answers, guesses) => {
    const weights = new Map(answers.map((word) => [word, word === likeliest ? 100 : 1]));
    return graded(likeliest, guesses, { list: customList(answers, []), weights }).rows[1].skill;
  };
  expect(skillWith("sloop", ["scoop", "sloop"], "fuzzy scoop sloop")).toBeLessThan(60);
  expect(skillWith("catch", ["catch", "hatch", "latch", "patch", "chalk"], "fuzzy chalk catch")).toBe(99);
});

test("weights of any size give a report that the record accepts", () => {
  const weights = new Map(Object.entries({ might: 1e200, night: 5, ought: 1e-200, wight: 1e-200 }));
  const review = graded("wight", "ought night wight", { list: customList([...weights.keys()], []), weights });
  expect(v.is(GameReportSchema, review)).toBe(true);
  expect(review.rows.map(({ luckScore }) => Number.isInteger(luckScore))).toEqual([true, true, true]);
});

test("the summary has the scores and the help, and no letter of a guess", () => {
  const { board: rows } = askAsPlayer(played("knell", "audio stern newly knell"));
  const game = { rows, puzzle: 1988, hard: false, skill: 91, luckScore: 40, help: NO_HELP };
  expect(shareText(game)).toBe(
    "Wordle 1,988 4/6 · skill 91 · luck 40 · no hints\n⬛⬛⬛⬛⬛\n⬛⬛🟩⬛🟨\n🟨🟨⬛🟩⬛\n🟩🟩🟩🟩🟩",
  );
  const lost = {
    ...game,
    rows: rows.slice(0, 1),
    puzzle: null,
    hard: true,
    skill: null,
    help: { ...NO_HELP, hints: 2, guess: true },
  };
  expect(shareText(lost)).toBe("Wordle X/6* · luck 40 · 2 hints, best guess\n⬛⬛⬛⬛⬛");
});

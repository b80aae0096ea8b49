import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { BOOK_LISTS, deriveEntry, POPULAR_OPENERS } from "../../scripts/book-entry.ts";
import { bestOpener } from "../../scripts/book-openers.ts";
import { requireFreshBook } from "../../scripts/lists-hash.ts";
import { readWordSources } from "../../scripts/word-sources.ts";
import { makeWords } from "../../scripts/words/make.ts";
import { unpackPlan } from "../../src/solver/book/format.ts";
import { BOOK, isBooked, lookUp, lookUpFamiliar } from "../../src/solver/book/index.ts";
import { problemOf, run, solve, solveWithFamiliar } from "../../src/solver/index.ts";
import { lexiconOf } from "../../src/words/lexicon.ts";
import { LISTS } from "../../src/words/lists.ts";
import { customList } from "../../src/words/read.ts";
import { ask } from "./games.ts";
import { playPlan, positionOf, referee } from "./referee.ts";

const entries = Object.entries(BOOK.entries).map(([key, entry]) => {
  const [list, rule, strategy, board = ""] = key.replace("everyday ", "").split(" ");
  const { length } = BOOK_LISTS[list].answers[0];
  const question = ask(board, { list: BOOK_LISTS[list], length, rule, strategy });
  return { key, entry, list, question, familiar: lexiconOf(length).familiar };
});
const isEveryday = ({ key }) => key.includes("everyday");
const everydayOpeners = entries.filter((each) => isEveryday(each) && each.question.board.length === 0);
const everydayReplies = entries.filter((each) => isEveryday(each) && each.question.board.length > 0);
const figuresOf = ({ worstCase, total, winnable }) =>
  worstCase === null ? { winnable } : { worstCase, total, winnable };
const atOnce = (question) => run(solve(question), () => true);
const isSmall = ({ question }) => atOnce(question).candidates.length < 150;

test("the book is for these word lists, and a changed list makes it stale", () => {
  const sources = readWordSources();
  expect(() => requireFreshBook(BOOK, makeWords(sources))).not.toThrow();
  const changed = makeWords({ ...sources, otherGuesses: [...sources.otherGuesses, "zzzzz"] });
  expect(() => requireFreshBook(BOOK, changed)).toThrow(/npm run book/);
});

test("it has slow replies to every popular opener in both modes", () => {
  for (const rule of ["normal", "hard"]) {
    const covered = (opener) => entries.some(({ key }) => key.startsWith(`likely ${rule} minimax ${opener}:`));
    expect(POPULAR_OPENERS.filter((opener) => !covered(opener))).toEqual([]);
  }
});

test("every entry is given at once, and its plan does what it says", () => {
  for (const { entry, question } of entries.filter((each) => !isEveryday(each))) {
    const advice = atOnce(question);
    expect([advice.proof, advice.bestOfSome]).toEqual([entry.proof, entry.proof !== "full"]);
    expect(playPlan(advice.plan, question)).toMatchObject(figuresOf(advice));
  }
});

test("a guess counts as booked if the entry's plan starts with it, and no other does", () => {
  for (const each of entries.filter((_, index) => index % 10 === 0)) {
    const problem = problemOf(each.question);
    const strategy = isEveryday(each) ? `everyday ${each.question.strategy}` : each.question.strategy;
    const { guess } = lookUp(problem, strategy).plan;
    const words = [...new Set([guess, ...problem.candidates.slice(0, 2)])];
    expect(words.filter((word) => isBooked(problem, strategy, word))).toEqual([guess]);
  }
});

test("with everyday words, the opener on likely is a familiar word from the book", () => {
  for (const { key, entry, question, familiar } of everydayOpeners) {
    const advice = atOnce({ ...question, everyday: familiar });
    expect([key, advice.guess, familiar.has(advice.guess)]).toEqual([
      key,
      entry.plan.slice(0, advice.guess.length),
      true,
    ]);
    expect(playPlan(advice.plan, question)).toMatchObject(figuresOf(advice));
  }
  expect(everydayOpeners.length).toBeGreaterThan(0);
});

test("an everyday opener counts as proved only among the words that the book compared it with", () => {
  for (const { entry, question, familiar } of everydayOpeners) {
    expect(atOnce({ ...question, everyday: familiar })).toMatchObject({
      proof: entry.proof,
      bestOfSome: entry.proof !== "full",
    });
    const more = atOnce({ ...question, everyday: new Set([...familiar, "tarse"]) });
    expect([more.proof === "full", more.bestOfSome]).toEqual([false, true]);
  }
  expect(entries.filter((each) => isEveryday(each) && each.list === "likely" && each.entry.proof !== "full")).toEqual(
    [],
  );
});

test("a booked familiar reply needs no search, and is what a search finds", () => {
  const adviceFor = (question, familiar, everyday) => {
    const advice = run(solveWithFamiliar({ ...question, everyday }, familiar));
    const own = advice.familiar;
    return [advice.guess, advice.proof, figuresOf(advice), own && [own.guess, own.proof, figuresOf(own)]];
  };
  for (const { key, question, familiar } of everydayReplies) {
    const booked = lookUpFamiliar(problemOf(question), "minimax", familiar);
    expect([key, booked.rating.proof, familiar.has(booked.plan.guess)]).toEqual([key, "full", true]);
    expect(playPlan(booked.plan, question)).toMatchObject(figuresOf(booked.rating));
    expect([key, atOnce({ ...question, everyday: familiar }).proof]).toEqual([key, "full"]);
  }
  const sample = everydayReplies.filter(isSmall).filter((_, index) => index % 4 === 0);
  expect(sample.length).toBeGreaterThan(5);
  for (const { question, familiar } of sample) {
    // The book does not vouch for another set of words, though this one only adds a word that is in no list.
    const other = new Set([...familiar, "zzzzz"]);
    const { proof, worstCase } = lookUpFamiliar(problemOf(question), "minimax", other).rating;
    expect(proof).toBe(worstCase === null ? "none" : "guarantee");
    expect(adviceFor(question, familiar, familiar)).toEqual(adviceFor(question, other, other));
    expect(adviceFor(question, familiar)).toEqual(adviceFor(question, other));
  }
});

test("an opener is proved only if its search ruled out every other first guess", () => {
  const searched = entries.filter(({ entry }) => entry.search);
  expect(searched.map(({ key }) => key)).toEqual(
    expect.arrayContaining(["classic hard average", "likely normal average"]),
  );
  for (const { entry, key, list } of searched) {
    expect(entry.proof === "full").toBe(entry.search.settled === entry.search.of);
    if (!key.includes("everyday")) expect(entry.search.of).toBe(BOOK_LISTS[list].guesses.length);
  }
});

test.each(["normal", "hard"])(
  "the search for an opener goes on where it stopped, and finds the best, in %s mode",
  (rule) => {
    const home = mkdtempSync(join(tmpdir(), "lifeline-book-"));
    vi.stubEnv("LIFELINE_HOME", home);
    onTestFinished(() => {
      vi.unstubAllEnvs();
      rmSync(home, { recursive: true });
    });
    const { answers, guesses } = LISTS.classic;
    const list = customList(
      answers.filter((_, index) => index % 70 === 0),
      guesses.filter((_, index) => index % 500 === 7),
    );
    const question = ask("", { list, rule, maxGuesses: 4 });
    const problem = problemOf(question);
    expect(bestOpener(problem, list.guesses, 3)).toMatchObject({ settled: 3, of: list.guesses.length });
    expect(bestOpener(problem, list.guesses, 1).settled).toBe(3);
    const { guess, total, settled } = bestOpener(problem, list.guesses, Infinity);
    const plain = referee(rule);
    const least = plain.total(positionOf(question), 4);
    expect([total, plain.totalOf(positionOf(question), guess, 4), settled]).toEqual([
      least,
      least,
      list.guesses.length,
    ]);
    expect(bestOpener(problem.within(1), list.guesses, Infinity)).toBeNull();
  },
);

test("a spread of entries comes out the same when it is derived again", () => {
  const quick = entries.filter((each) => !isEveryday(each) && each.question.board.length > 0 && isSmall(each));
  const sample = [
    ...quick.filter((_, index) => index % 30 === 0),
    entries.find(({ key }) => key === "likely normal minimax"),
  ];
  expect(sample.length).toBeGreaterThan(5);
  for (const { entry, list, question } of sample) {
    const { board, rule, strategy } = question;
    const booked = atOnce(question);
    const first =
      board.length === 0 ? { guess: booked.guess, proof: entry.proof, within: booked.worstCase } : undefined;
    const derived = deriveEntry({ list, rule, strategy, played: board, first }, { nodes: 0, candidates: 0 });
    // Below the first guess, equally good plans may differ.
    const plan = unpackPlan(derived.plan, booked.candidates, 6 - board.length);
    expect([plan.guess, derived.proof]).toEqual([booked.guess, entry.proof]);
    expect(playPlan(plan, question)).toMatchObject(figuresOf(booked));
  }
});

test.each([
  ["normal", "minimax", { guess: "salet", worstCase: 5, total: 7897 }],
  ["normal", "average", { guess: "salet", total: 7897 }],
  ["hard", "minimax", { guess: "palet", worstCase: 5, total: 8181 }],
  ["hard", "average", { guess: "salet", worstCase: 6, total: 8099 }],
])("classic's opener in %s mode by %s is the published one", (rule, strategy, opener) => {
  expect(atOnce(ask("", { rule, strategy }))).toMatchObject(opener);
});

test.each(["normal", "hard"])("with a larger dictionary, the %s opener is a guarantee at once and no more", (rule) => {
  const list = { ...LISTS.likely, guesses: [...LISTS.likely.guesses, "zzzzz"] };
  const [usual, question] = [atOnce(ask("", { rule, list: LISTS.likely })), ask("", { rule, list })];
  const advice = run(solve(question));
  expect(advice).toMatchObject({ ...figuresOf(usual), guess: usual.guess, proof: "guarantee", bestOfSome: true });
  const provedAmong = usual.proof === "full" ? LISTS.likely.guesses.length : undefined;
  expect(advice.provedAmong).toBe(provedAmong);
  expect(lookUp(problemOf({ ...question, list: { ...list, answerOnly: undefined } }), "minimax")).toBeNull();
});

test("an opener that needs more rows than the game has is not offered as a guarantee", () => {
  expect(atOnce(ask("", { maxGuesses: 4 }))).toMatchObject({ proof: "none", worstCase: null });
  expect(atOnce(ask("", { maxGuesses: 5, rule: "hard", strategy: "average" }))).toMatchObject({
    guess: "palet",
    proof: "guarantee",
  });
});

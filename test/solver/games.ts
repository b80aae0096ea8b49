// Seeded small games that are full of word families, repeated letters and traps.

import fc from "fast-check";
import { onTestFinished } from "vitest";
import { checkBoard } from "../../src/game/board.ts";
import { colour } from "../../src/game/colours.ts";
import { parseBoard } from "../../src/game/notation.ts";
import { checkVariant } from "../../src/game/variant.ts";
import { useLimits } from "../../src/solver/engine.ts";
import { LISTS } from "../../src/words/lists.ts";
import { customList } from "../../src/words/read.ts";

export const SEED = 20260101;

export function ask(board, { length = 5, maxGuesses = 6, ...terms } = {}) {
  const defaults = { list: LISTS.classic, rule: "normal", strategy: "minimax", depth: 1 };
  return { ...defaults, ...terms, board: parseBoard(board, checkVariant({ length, maxGuesses })).board };
}

export const wordOf = (letters, length = 5) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength: length, maxLength: length });

const DICTIONARY = LISTS.classic.guesses;
const relatives = new Map();

/** The words that share at least four, three, two and no letters in place with the stem. */
function wordsNear(stem) {
  if (!relatives.has(stem)) {
    const near = [[], [], [], DICTIONARY];
    for (const word of DICTIONARY) {
      let shared = 0;
      for (let place = 0; place < 5; place++) if (word[place] === stem[place]) shared++;
      for (let least = 2; least <= Math.min(shared, 4); least++) near[4 - least].push(word);
    }
    relatives.set(stem, near);
  }
  return relatives.get(stem);
}

/** Made-up families that differ in one place, made-up words from a few letters, or real words around one word. */
function wordSource(random, size, length) {
  const pick = (from) => from[random(from.length)];
  if (random(2) === 0) {
    const letters = [..."abcdefghijklmnopqrstuvwxyz".slice(0, 8 + random(19))];
    const vary = (word, place) => word.slice(0, place) + pick(letters) + word.slice(place + 1);
    const first = Array.from({ length }, () => pick(letters)).join("");
    const families = Array.from({ length: 1 + random(Math.ceil(size / 8)) }, () => [
      vary(vary(first, random(length)), random(length)),
      random(length),
    ]);
    const answer = () => vary(...pick(families));
    return {
      answer,
      guess: () =>
        [...Array(length).keys()].filter(() => random(4)).reduce((word, place) => vary(word, place), answer()),
    };
  }
  if (random(3) === 0 || length !== 5) {
    const letters = "abcdefghijk".slice(0, 4 + random(8));
    const word = () => Array.from({ length }, () => pick(letters)).join("");
    const stem = word();
    const relative = () => [...word()].map((letter, place) => (random(5) < 3 ? stem[place] : letter)).join("");
    return { answer: () => (random(4) ? relative() : word()), guess: word };
  }
  const stem = random(2) ? pick(["light", "catch", "lower", "share", "hilly", "found"]) : pick(LISTS.classic.answers);
  const near = wordsNear(stem);
  return { answer: () => pick(near[random(3)]), guess: () => pick(near[1 + random(3)]) };
}

/**
 * One family of words that differ in their first letter, among answer-only words that tell it apart and that most other
 * guesses leave with it. A subset without those words is then harder than the whole.
 */
export function familyWithTests(seed, rule) {
  const random = seeded(seed);
  const letters = "abcdefghijklmnop".slice(0, 6 + random(11));
  const draw = (from, count) => Array.from({ length: count }, () => from[random(from.length)]).join("");
  const many = (count, make) => Array.from({ length: count }, make);
  const tests = many(1 + random(4), () => draw(letters, 3) + draw("yz", 2));
  const family = many(8 + random(40), () => draw(letters, 1) + draw("wwwx", 2) + draw("yz", 2));
  const others = many(4 + random(20), () => draw(`${letters[random(letters.length)]}qqqwxyz`, 5));
  const list = { ...listOf([...family, ...tests], others), answerOnly: new Set(tests) };
  return ask("", { list, rule, maxGuesses: 3 + random(3) });
}

/** Gives a function that draws whole numbers under its argument. */
export function seeded(seed) {
  let state = seed;
  return (below) => {
    state = (state * 48271) % (2 ** 31 - 1);
    return state % below;
  };
}

export const listOf = (answers, others = []) => customList([...new Set(answers)], others);

/** Questions on lists of up to `answers` answers and `others` further guesses, with `rows` rows left. */
export function smallGames({ answers, others, rows, rule, length = 5 }) {
  return fc.integer({ min: 1, max: 2 ** 31 - 2 }).map((seed) => {
    const random = seeded(seed);
    const between = ([least, most]) => least + random(most - least + 1);
    const size = between(answers);
    const source = wordSource(random, size, length);
    const words = [...new Set(Array.from({ length: size }, source.answer))];
    const list = customList(words, Array.from({ length: between(others) }, source.guess));
    const guess = source.guess();
    const row = { guess, colours: colour(guess, words[0]) };
    const played = random(3) === 0 && guess !== words[0] ? [row] : [];
    const board = checkBoard(played, checkVariant({ length, maxGuesses: played.length + between(rows) }));
    const question = { board, list, rule, strategy: "minimax", depth: 1 };
    return { question, random, anyWord: source.guess };
  });
}

export function forAll(games, numRuns, check) {
  fc.assert(
    fc.property(fc.noBias(fc.noShrink(games)), (game) => void check(game)),
    { seed: SEED, numRuns },
  );
}

/** Each makes small searches take the paths of large ones; see `Limits` in src/solver/engine.ts. */
export const LIMITS = {
  "pausing all the time, with a tiny memo and no patience": [50, 2000, 1 << 23, 0],
  "with no colour tables": [6e6, 1 << 24, 0, 50],
  "with endless patience": [6e6, 1 << 24, 1 << 23, 1e6],
};

/** Sets the kernels' limits until the current test ends. */
export function setLimits([sliceWork, memoBytes, tableCells, patience]) {
  useLimits({ sliceWork, memoBytes, tableCells, patience });
  onTestFinished(() => useLimits({}));
}

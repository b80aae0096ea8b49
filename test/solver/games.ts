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

export function ask(board, { maxGuesses = 6, ...terms } = {}) {
  const defaults = { list: LISTS.classic, rule: "normal", strategy: "minimax", depth: 1 };
  return { ...defaults, ...terms, board: parseBoard(board, checkVariant({ length: 5, maxGuesses })).board };
}

export const wordOf = (letters) => fc.string({ unit: fc.constantFrom(...letters), minLength: 5, maxLength: 5 });

const DICTIONARY = LISTS.classic.guesses;
const likeness = (a, b) => [...a].filter((letter, place) => b[place] === letter).length;

/** Made-up families that differ in one place, made-up words from a few letters, or real words around one word. */
function wordSource(random, size) {
  const pick = (from) => from[random(from.length)];
  if (random(2) === 0) {
    const letters = [..."abcdefghijklmnopqrstuvwxyz".slice(0, 8 + random(19))];
    const vary = (word, place) => word.slice(0, place) + pick(letters) + word.slice(place + 1);
    const first = Array.from({ length: 5 }, () => pick(letters)).join("");
    const families = Array.from({ length: 1 + random(Math.ceil(size / 8)) }, () => [
      vary(vary(first, random(5)), random(5)),
      random(5),
    ]);
    const answer = () => vary(...pick(families));
    return {
      answer,
      guess: () => [0, 1, 2, 3, 4].filter(() => random(4)).reduce((word, place) => vary(word, place), answer()),
    };
  }
  if (random(3) === 0) {
    const letters = "abcdefghijk".slice(0, 4 + random(8));
    const word = () => Array.from({ length: 5 }, () => pick(letters)).join("");
    const stem = word();
    const relative = () => [...word()].map((letter, place) => (random(5) < 3 ? stem[place] : letter)).join("");
    return { answer: () => (random(4) ? relative() : word()), guess: word };
  }
  const stem = random(2) ? pick(["light", "catch", "lower", "share", "hilly", "found"]) : pick(LISTS.classic.answers);
  const near = [4, 3, 2, 0].map((least) => DICTIONARY.filter((word) => likeness(word, stem) >= least));
  return { answer: () => pick(near[random(3)]), guess: () => pick(near[1 + random(3)]) };
}

/** Questions on lists of up to `answers` answers and `others` further guesses, with `rows` rows left. */
export function smallGames({ answers, others, rows, rule }) {
  return fc.integer({ min: 1, max: 2 ** 31 - 2 }).map((seed) => {
    let state = seed;
    const random = (below) => {
      state = (state * 48271) % (2 ** 31 - 1);
      return state % below;
    };
    const between = ([least, most]) => least + random(most - least + 1);
    const size = between(answers);
    const source = wordSource(random, size);
    const words = [...new Set(Array.from({ length: size }, source.answer))];
    const list = customList(words, Array.from({ length: between(others) }, source.guess));
    const guess = source.guess();
    const row = { guess, colours: colour(guess, words[0]) };
    const played = random(3) === 0 && guess !== words[0] ? [row] : [];
    const board = checkBoard(played, checkVariant({ length: 5, maxGuesses: played.length + between(rows) }));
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

// Set LIFELINE_GAMES to play that many games on each real list, in place of the few that fit the suite's time.
import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkBoard, withRow } from "../../src/game/board.ts";
import { colour } from "../../src/game/colours.ts";
import { checkVariant } from "../../src/game/variant.ts";
import { survey } from "../../src/solver/index.ts";
import { customList } from "../../src/words/custom.ts";
import { gated, HURTFUL_WORDS, isSlur } from "../../src/words/gate.ts";
import { lexiconOf } from "../../src/words/lexicon.ts";
import { FAMILIAR, LISTS } from "../../src/words/lists.ts";
import { readWordList } from "../../src/words/read.ts";
import { friendWeights } from "../../src/words/weights.ts";
import { forAll, SEED, smallGames } from "../solver/games.ts";
import { askAsPlayer } from "./games.ts";
import { PLAYER_NAMES, playAndReview, seeded } from "./simulated.ts";

const GAMES = Number(process.env.LIFELINE_GAMES ?? 8);
const newTally = () => ({ games: 0, losses: 0, traps: 0, rises: 0 });

test.each(["normal", "hard"])(
  "in a thousand games on small lists in %s mode, the coach never contradicts itself",
  (rule) => {
    const seen = newTally();
    forAll(smallGames({ answers: [4, 14], others: [0, 10], rows: [3, 5], rule }), 250, ({ question, random }) => {
      const { guesses } = question.list;
      // In half of the games most of the look-alikes are rarer words, so that the listed ones run out.
      const answers = question.list.answers.slice(0, random(2) ? 3 : undefined);
      const whole = gated(customList(guesses, []));
      const list = { ...whole, answers: answers.filter((word) => !isSlur(word)), wider: whole };
      const weights = new Map(
        guesses.map((word) => [word, (answers.includes(word) ? 1 : 0.01) * (1 + random(4) ** 3)]),
      );
      const everyday = new Set(guesses.filter((word) => FAMILIAR.has(word)));
      const start = { ...question, list, weights, preferLikely: true, everyday };
      const { candidates, rarer } = survey(start);
      for (const player of PLAYER_NAMES) {
        const from = rarer.length > 0 && random(3) === 0 ? rarer : candidates;
        playAndReview(start, from[random(from.length)], player, random, seen);
      }
    });
    expect(seen.games).toBe(1000);
    expect(Math.min(seen.losses, seen.traps, seen.rises), JSON.stringify(seen)).toBeGreaterThan(5);
  },
);

function gameDictionary() {
  const file = new URL("../../../shared/lists/wide-guesses.txt", import.meta.url);
  if (existsSync(file)) return readWordList(readFileSync(file));
  console.warn(
    "../shared/lists/wide-guesses.txt is absent, so the built-in words and the hurtful ones stand in for it",
  );
  return [...new Set([...LISTS.all.guesses, ...HURTFUL_WORDS])];
}

const REAL_LISTS = {
  likely: () => ({ list: LISTS.likely }),
  classic: () => ({ list: gated(LISTS.classic) }),
  all: () => ({ list: LISTS.all }),
  "the game's dictionary as guesses": () => ({
    list: gated(customList(LISTS.likely.answers, gameDictionary())),
    weights: undefined,
  }),
  "the game's dictionary as answers": () => ({ list: gated(customList(gameDictionary(), [])), weights: undefined }),
};

/** Two first rows for every game, so that the games share their costly boards. */
const OPENING = ["slate", "corny"];

test.for(Object.keys(REAL_LISTS))(
  "on %s, no advice, hint or review offers a hurtful word",
  { timeout: 120_000 + 5000 * GAMES },
  (name) => {
    const random = seeded(SEED);
    const seen = newTally();
    const asked = askAsPlayer("", { preferLikely: true, ...REAL_LISTS[name]() });
    // Answers that share most of their letters with a hurtful word are those for which one makes a good test.
    const isNear = (word) =>
      [...HURTFUL_WORDS].some((other) => [...other].filter((letter, place) => word[place] === letter).length >= 3);
    const near = asked.list.answers.filter((word) => !OPENING.includes(word) && isNear(word));
    const firstColours = (word) => colour(OPENING[0], word);
    // A few games, and those on a very long list, also share the colours of the first row.
    const pool =
      GAMES < 100 || asked.list.answers.length > 5000 ? near.filter((word) => firstColours(word) === "bbybb") : near;
    const answers = Array.from({ length: GAMES }, () => pool[random(pool.length)]);
    for (const answer of answers.sort((a, b) => firstColours(a).localeCompare(firstColours(b)))) {
      const board = OPENING.map((guess) => ({ guess, colours: colour(guess, answer) })).reduce(withRow, asked.board);
      playAndReview({ ...asked, board }, answer, PLAYER_NAMES[random(4)], random, seen, 150);
    }
    expect(seen.games).toBe(GAMES);
  },
);

test.for([
  [4, "tale"],
  [6, "satire"],
  [7, "saltier"],
])("games of %i letters are checked and reviewed like any other", ([length, opener]) => {
  const random = seeded(SEED);
  const seen = newTally();
  const { likely: list, familiar: everyday } = lexiconOf(length);
  const terms = { list, everyday, weights: friendWeights(length), preferLikely: true, strategy: "minimax", depth: 1 };
  for (const [index, player] of PLAYER_NAMES.entries()) {
    const answer = list.answers[random(list.answers.length)];
    const board = checkBoard(
      [{ guess: opener, colours: colour(opener, answer) }],
      checkVariant({ length, maxGuesses: 6 }),
    );
    playAndReview({ ...terms, board, rule: index % 2 ? "hard" : "normal" }, answer, player, random, seen);
  }
  expect(seen.games).toBe(4);
});

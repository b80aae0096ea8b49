import { describe, expect, test } from "vitest";
import { dangerOf } from "../../src/coach/hints/danger.ts";
import { findGuessToTry } from "../../src/coach/hints/index.ts";
import { ladderFor, standingOf } from "../../src/coach/index.ts";
import { meaningOf } from "../../src/coach/meanings.ts";
import { guessesLeftOn } from "../../src/game/board.ts";
import { colour } from "../../src/game/colours.ts";
import { alternatives, run, solve, survey } from "../../src/solver/index.ts";
import { forAll, smallGames } from "../solver/games.ts";
import { askAsPlayer, played, SNARK } from "./games.ts";

/** The chance of missing `answer` for a player who takes any word that fits. */
function chanceOfMissing(answer, words, left) {
  if (left === 0) return 1;
  const after = (guess) => words.filter((word) => colour(guess, word) === colour(guess, answer));
  const misses = words.map((guess) => (guess === answer ? 0 : chanceOfMissing(answer, after(guess), left - 1)));
  return misses.reduce((a, b) => a + b) / words.length;
}

function plainDanger(question) {
  const words = survey(question).candidates;
  const left = guessesLeftOn(question.board);
  return words.reduce((sum, answer) => sum + chanceOfMissing(answer, words, left), 0) / words.length;
}

describe("the danger", () => {
  test("equals that of playing every game, and no loss is ruled out that can happen", () => {
    const seen = new Set();
    forAll(smallGames({ answers: [1, 9], others: [0, 2], rows: [1, 4], rule: "normal" }), 100, ({ question }) => {
      const { chance, cannotLose } = dangerOf(question);
      const plain = plainDanger(question);
      expect(chance).toBeCloseTo(plain, 9);
      expect(cannotLose).toBe(plain === 0);
      seen.add(cannotLose);
    });
    expect(seen.size).toBe(2);
  });

  test("is close to that where it plays only a sample", () => {
    const question = askAsPlayer("delay:bybbb their:bbybg");
    expect(Math.abs(dangerOf(question).chance - plainDanger(question))).toBeLessThan(0.01);
  });
});

describe("how the game stands", () => {
  const standing = (board, rule = "normal", modeKnown = true) => {
    const question = askAsPlayer(board, { rule });
    const ladder = ladderFor(question, run(findGuessToTry(question)).guess, meaningOf, modeKnown);
    if (survey(question).status !== "playing") return standingOf(question, ladder, { advice: null });
    const advice = run(solve(question));
    const { trap } = run(alternatives(question, advice), (soFar) => soFar.trap !== null);
    return standingOf(question, ladder, { advice, trap, modeKnown });
  };
  const ATCH = "crane:ybybb match:bgggg patch:bgggg watch:bgggg";

  test.each([
    ["room", false, played("rigid", "adieu story"), "normal"],
    ["room", true, "count:bbbbg blast:bbbbg", "hard"],
    ["tight", false, played("hatch", "crane match patch below mummy"), "normal"],
    ["trap", true, ATCH, "normal"],
    ["luck", true, ATCH, "hard"],
    ["luck", false, SNARK, "normal"],
  ])("is %s, with a warning %s, on %s in %s mode", (kind, warning, board, rule) => {
    expect(standing(board, rule)).toMatchObject({ kind, warning });
  });

  test.each([
    [
      "count:bbbbg blast:bbbbg",
      "hard",
      true,
      /^Careful: 6 of the words left end in IGHT\. Test .* now, or you may have to try them one by one\.$/,
    ],
    [ATCH, "normal", true, /^Careful: too many words end in ATCH, with 2 rows to go\. Test [BHL]\b.* and [HL] now/],
    [ATCH, "hard", true, /ATCH, with 2 rows to go\. Hard mode allows no good test/],
    [ATCH, "hard", false, /If you are not in hard mode, test some of B, H and L in one word/],
  ])("the warning on %s in %s mode (known: %s) names the family and the way out", (board, rule, modeKnown, text) => {
    expect(standing(board, rule, modeKnown).text).toMatch(text);
  });

  test("where the danger lies only in long shots, the warning says so", () => {
    const weights = new Map(Object.entries({ large: 100, barge: 100, marge: 1, sarge: 1 }));
    const list = { name: "custom", answers: [...weights.keys()], guesses: [...weights.keys()] };
    const question = askAsPlayer("tiger:bbyyy grave:yyybg range:ygbgg", { rule: "hard", list, weights });
    const { warning } = ladderFor(question, run(findGuessToTry(question)).guess, meaningOf);
    expect(warning).toBe("Careful: some rare words also end in ARGE. Try the everyday ones first.");
  });

  test("a promise names its words, and its mode where that is unknown", () => {
    expect(standing("weird:bgbbb feast:bgggg beast:bgggg").text).toMatch(/^You cannot lose from here.*a likely word/);
    expect(standing("track:bbbgb").text).toMatch(/^Room to spare: .*if the answer is a likely word/);
    expect(standing("track:bbbgb", "normal", false).text).toContain("in normal mode");
  });

  test("when no word fits, it shows what the tiles force", () => {
    expect(standing("zzzzq:ggggb").text).toMatch(/^No word .* has to be Z Z Z Z _\.$/);
  });
});

import { createHash } from "node:crypto";
import { cuss } from "cuss";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readWordSources } from "../../scripts/word-sources.ts";
import { makeWords } from "../../scripts/words/make.ts";
import { checkBoard } from "../../src/game/board.ts";
import { colour } from "../../src/game/colours.ts";
import { digest, digestOfWords } from "../../src/game/digest.ts";
import { run, solve, survey } from "../../src/solver/index.ts";
import { HURTFUL_WORDS, isSlur } from "../../src/words/gate.ts";
import { FAMILIAR, LISTS } from "../../src/words/lists.ts";
import { pastAnswers } from "../shared-lists.ts";
import { ask, SEED } from "../solver/games.ts";

const { likely, classic, all } = LISTS;

test("the lists have their sizes, and each holds the one before", () => {
  expect([classic.answers.length, classic.guesses.length]).toEqual([2309, 12_947]);
  expect(likely.answers.length).toBeLessThan(3400);
  expect(likely.answers.slice(0, 2309)).toEqual(classic.answers);
  const inLikely = new Set(likely.answers);
  expect(all.answers.filter((word) => inLikely.has(word))).toEqual(likely.answers);
});

test("likely holds every answer that the game has had", (context) => {
  const answers = pastAnswers(context);
  expect(answers.length).toBeGreaterThan(1900);
  expect(answers.filter((word) => !likely.answers.includes(word))).toEqual([]);
});

test("likely leaves out plain -S and -ED forms, and keeps words that only look like them", () => {
  const words = ["books", "boxes", "tries", "baked", "asked", "atlas", "lotus", "naked", "abyss", "kefir"];
  expect(words.filter((word) => likely.answers.includes(word))).toEqual(words.slice(5));
});

test("likely goes by frequency as well as by a spelling list's level", () => {
  const words = ["eruct", "coley", "pends", "zoeal", "snark", "grift", "intel", "yikes"];
  expect(words.filter((word) => likely.answers.includes(word))).toEqual(words.slice(4));
});

test("the words that the game accepts again can be played and found, but for the slurs", () => {
  const restored = ["pupal", "agora", "fibre", "lynch", "slave", "wench"];
  expect(all.answers.filter((word) => !classic.guesses.includes(word)).sort()).toEqual(restored.sort());
  const { firstDictionary } = readWordSources();
  const known = new Set([...classic.guesses, ...restored]);
  expect(firstDictionary.filter((word) => !known.has(word)).map(isSlur)).toEqual(Array(19).fill(true));
});

test("classic is as it was released, in the same order", () => {
  const hash = createHash("sha256")
    .update(JSON.stringify([classic.answers, classic.guesses]))
    .digest("hex");
  expect(hash).toBe("764bcc41cd40f99771a0ad203d3006efa7fc1dbcb1d74fa218a7f9740cab5fc1");
});

test("familiar words are known to most, plurals and past tenses too, and none would make a player blush", () => {
  const words = ["vodun", "perst", "cezve", "salet", "ovine", "semen", "boobs", "gypsy", "crane", "books", "baked"];
  expect(words.filter((word) => FAMILIAR.has(word))).toEqual(words.slice(8));
  expect([...FAMILIAR].filter(isSlur)).toEqual([]);
});

test("the lists do not depend on the order in which the answers were played", () => {
  const sources = readWordSources();
  expect(makeWords({ ...sources, classicAnswers: sources.classicAnswers.toReversed() })).toEqual(makeWords(sources));
});

test("no slur is a candidate or a guess on the empty board of all", () => {
  const rated = classic.guesses.filter((word) => cuss[word] === 2 && !classic.answers.includes(word));
  expect(rated).toHaveLength(56);
  const harmless = ["boody", "chugs", "cocky", "dinks", "hoser", "jiggy", "piker", "sadis", "yanks"];
  expect(rated.filter((word) => !HURTFUL_WORDS.has(word)).sort()).toEqual(harmless);
  const { candidates } = survey(ask("", { list: all }));
  expect(candidates.length).toBeGreaterThan(12_800);
  expect([...candidates, ...all.guesses, ...likely.guesses].filter(isSlur)).toEqual([]);
});

test("the true answer is never filtered out", () => {
  const anyWord = fc.constantFrom(...all.answers);
  const property = fc.property(anyWord, fc.array(anyWord, { minLength: 1, maxLength: 5 }), (answer, guesses) => {
    const rows = guesses
      .filter((guess) => guess !== answer)
      .map((guess) => ({ guess, colours: colour(guess, answer) }));
    const { candidates, rarer } = survey({ ...ask("", { list: likely }), board: checkBoard(rows) });
    expect([...candidates, ...rarer]).toContain(answer);
  });
  fc.assert(property, { seed: SEED, numRuns: 200 });
});

describe("mistakes that other helpers make", () => {
  const left = (board, list) => survey(ask(board, { list })).candidates;

  test("a grey copy of a letter rules out its place", () => {
    expect(left("limit:bybbg", classic)).toHaveLength(29);
    expect(left("limit:bybbg", classic)).not.toContain("unfit");
  });

  test("two Cs leave only CATCH", () => {
    expect(run(solve(ask("crane:gbybb cacti:ggyyb", { rule: "hard" })))).toMatchObject({
      candidates: ["catch"],
      guess: "catch",
    });
  });

  test.each([
    ["hippo:bgbbg", ["gizmo"]],
    ["salsa:bgggg", ["balsa"]],
    ["guava:gggbb", ["guano", "guard"]],
  ])("after %s, likely has %s", (board, words) => expect(left(board, likely)).toEqual(expect.arrayContaining(words)));

  test("classic says so when it has no word", () => {
    const nothing = { status: "no-words", list: "classic", candidates: [], guess: null, winnable: 0, proof: "full" };
    expect(run(solve(ask("salsa:bgggg")))).toMatchObject(nothing);
  });

  test("the list widens when no likely word fits, and otherwise counts the rarer words", () => {
    expect(run(solve(ask("clear:bbbgy organ:byggb", { list: likely })))).toMatchObject({ list: "all", guess: "ragas" });
    expect(survey(ask("guava:gggbb", { list: likely }))).toMatchObject({
      widened: false,
      rarer: expect.arrayContaining(["guans"]),
    });
  });

  test("a word that cannot be the answer is offered to tell a family apart", () => {
    expect(run(solve(ask("trill:bgggg")))).toMatchObject({ guess: "fudge", worstCase: 2, total: 8 });
  });
});

test("the digests that the build notes are those of the lists", () => {
  for (const words of [LISTS.all.guesses, FAMILIAR]) expect(digestOfWords(words)).toBe(digest([...words].join(" ")));
});

import { describe, expect, test } from "vitest";
import { finePercent } from "../../src/cli/output.ts";
import { createSolver } from "../../src/library/index.ts";
import { FAMILY, file, json, lifeline, ownLists } from "./lifeline.ts";

const WEIGHTS = { light: 1, might: 1, night: 14, right: 3, sight: 1 };
const weightsFile = file("weights.csv", `word,count\n${Object.entries(WEIGHTS).join("\n")}`);
const weighed = ["--weights", weightsFile, "--guesses", file("norms.txt", "norms")];
const near = (chances) => Object.fromEntries(Object.entries(chances).map(([word, one]) => [word, expect.closeTo(one)]));
const chancesWith = async (options, board = "") =>
  (await (await createSolver({ strategy: "letter-frequency", ...options })).solve(board)).chances;

describe("chances", () => {
  test("are the weights' shares, likeliest first", async () => {
    const { chances, candidates, list } = await json(["solve", ...weighed]);
    expect(chances).toEqual(near({ night: 0.7, right: 0.15, light: 0.05, might: 0.05, sight: 0.05 }));
    expect(Object.keys(chances)).toEqual(["night", "right", "light", "might", "sight"]);
    expect({ list, candidates }).toEqual({ list: "custom", candidates: Object.keys(chances) });
  });

  test("are equal for answers without weights", async () => {
    expect(Object.values(await chancesWith({ answers: FAMILY }))).toEqual(Array(5).fill(0.2));
  });

  test("give an answer that the weights lack their lightest, and a word that is no answer none", async () => {
    const weights = new Map(Object.entries({ night: 6, right: 3, crane: 1 }));
    expect(await chancesWith({ answers: ["light", "night", "right"], weights })).toEqual(
      near({ night: 0.6, right: 0.3, light: 0.1 }),
    );
  });

  test("on a built-in list cover the rarer words, whatever the strategy", async () => {
    const { chances, candidates } = await (await createSolver()).solve("trill:bgggg");
    expect(Object.keys(chances)).toEqual(expect.arrayContaining([...candidates, "prill"]));
    expect(candidates).not.toContain("prill");
    expect(Object.values(chances).reduce((a, b) => a + b)).toBeCloseTo(1, 12);
    expect(chances.drill).toBeGreaterThan(10 * chances.prill);
  });

  test.each([[{}], [{ answers: ["drill", "grill"] }], [{ weights: { drill: 2, grill: 1 } }]])(
    "fall for a past answer, but only once its day has passed, with %j",
    async (list) => {
      const past = [{ word: "drill", date: "2025-03-01" }];
      const on = async (date, known = past) => (await chancesWith({ ...list, past: known, date }, "trill:bgggg")).drill;
      expect(await on("2025-03-01")).toBe(await on("2025-03-01", []));
      expect(await on("2025-03-02")).toBeLessThan((await on("2025-03-02", [])) / 2);
      expect(await on("2025-03-02")).toBeGreaterThan(0);
    },
  );

  test("come from --past and --date as from the library's options", async () => {
    const past = file("past.txt", "DRILL 2025-03-01\nGRILL 2025-03-02\n");
    const { chances } = await json(["solve", "trill:bgggg", "--past", past, "--date", "2025-03-02"]);
    const options = { past: [{ word: "drill", date: "2025-03-01" }], date: "2025-03-02" };
    expect(chances).toEqual(await chancesWith(options, "trill:bgggg"));
  });
});

test("odds guesses the likeliest word where minimax tests letters", async () => {
  expect(await json(["solve", ...weighed])).toMatchObject({
    guess: "norms",
    chance: 1,
    expected: expect.closeTo(2),
    optimum: null,
  });
  // NIGHT wins at once 14 times in 20. Then RIGHT wins 3 times, and NORMS finds the others in the fourth guess.
  const odds = ["solve", ...weighed, "--strategy", "odds"];
  expect(await json(odds)).toMatchObject({
    guess: "night",
    chance: 1,
    expected: expect.closeTo(32 / 20),
    proof: "full",
  });
  expect((await lifeline([...odds, "--strict", "--max-guesses", "2"])).stdout).toBe(
    [
      "5 words left (custom, strict): night right light might sight",
      "Likeliest: night 70%, right 15%, light 5%, might 5%, sight 5%",
      "Guess NIGHT, which could be the answer.",
      "Its chance of a win is 85%, in about 1.18 more guesses on average. It is proved best.\n",
    ].join("\n"),
  );
});

test("minimax takes the likelier of two equal candidates once it is told of past answers", async () => {
  const guessWith = async (options) =>
    (await (await createSolver({ answers: ["drill", "grill"], ...options })).solve()).guess;
  expect([await guessWith({}), await guessWith({ past: ["drill"] })]).toEqual(["drill", "grill"]);
});

test("openers ranks by odds, and with --everyday only familiar words", async () => {
  expect((await json(["openers", ...weighed, "--strategy", "odds", "--top", "2"])).openers).toEqual([
    { word: "night", chance: 1, expected: expect.closeTo(1.6) },
    { word: "norms", chance: 1, expected: expect.closeTo(2) },
  ]);
  const lists = ["--weights", weightsFile, "--guesses", file("obscure.txt", "norms\nsmorg\nperst")];
  const ranked = (await json(["openers", ...lists, "--everyday"])).openers.map(({ word }) => word);
  expect(ranked.sort()).toEqual([...FAMILY, "norms"].sort());
});

test("a win that a rarer word could lose is not called certain without saying so", async () => {
  const board = "solve trill:bgggg drill:bgggg grill:bgggg frill:bgggg brill:bgggg";
  expect((await lifeline(board)).stdout).toMatch(
    /rarer words?: .*prill.*at most 1 more guess.* A rarer word could still lose it/s,
  );
});

test("--everyday advises a familiar word, and names the best of all", async () => {
  const line = "solve crane:ybbbb --list classic --strategy average";
  const [best, familiar] = [await json(line), await json(`${line} --everyday`)];
  expect(familiar).toMatchObject({ optimum: best.guess, guess: expect.not.stringMatching(best.guess) });
  expect(familiar.total - best.total).toBeLessThanOrEqual(0.1 * best.candidates.length);
  expect((await lifeline(`${line} --everyday`)).stdout).toContain(`The best of all is ${best.guess.toUpperCase()}.`);
});

describe("replay", () => {
  const days = file(
    "days.csv",
    "date,word\n2024-01-01,light\n2024-01-02,might\n2024-01-03,night\n2024-01-04,night\n2024-01-05,right\n",
  );
  const play = async (...flags) => await json(["replay", ...ownLists, "--strict", "--days", days, ...flags]);

  test("--days knows the earlier answers, and neither the day's own nor later ones", async () => {
    // Unused words are tried first, in the list's order: each new answer is found at once, and the repeat after two.
    expect(await play("--strategy", "odds", "--max-guesses", "2")).toEqual({
      games: 5,
      total: 4,
      histogram: { 1: 4 },
      lost: ["night"],
    });
  });

  test("--from skips the earlier games but knows their answers, unless they are --stale", async () => {
    const last = ["--strategy", "odds", "--from", "2024-01-05"];
    expect(await play(...last)).toMatchObject({ games: 1, total: 1 });
    expect(await play(...last, "--stale", "2")).toMatchObject({ games: 1, total: 2 });
  });

  test("--days counts an answer that came twice as two games", async () => {
    expect(await play("--strategy", "smallest-group")).toEqual({
      games: 5,
      total: 13,
      histogram: { 1: 1, 2: 1, 3: 2, 4: 1 },
      lost: [],
    });
  });

  test("--play plays another list's answers", async () => {
    const { games, lost } = await json(["replay", ...ownLists, "--play", "classic"]);
    expect([games, games - lost.length]).toEqual([2309, 5]);
  });
});

test.each([
  [0, "0%"],
  [0.0004, "under 0.1%"],
  [0.034, "3.4%"],
  [0.5, "50%"],
  [0.996, "99.6%"],
  [0.9996, "over 99.9%"],
  [1, "100%"],
])("a chance of %f prints as %s", (chance, text) => {
  expect(finePercent(chance)).toBe(text);
});

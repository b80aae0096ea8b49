import { describe, expect, test } from "vitest";
import { createSolver } from "../../src/library/index.ts";
import { FAMILY, json, lifeline, ownLists } from "./lifeline.ts";

describe("hints", () => {
  const BOARD = "crane:ybybb match:bgggg";

  test("gives the library's hints as JSON, each with the chance of the words that it holds for", async () => {
    const solver = await createSolver({ date: "2026-01-01" });
    const { chances } = await solver.solve(BOARD);
    const result = await json(`hints ${BOARD} --date 2026-01-01`);
    expect(result).toEqual(await solver.hints(BOARD));
    const aboutTheAnswer = result.hints.filter(({ holdsFor }) => holdsFor !== null);
    expect(aboutTheAnswer.length).toBeGreaterThan(0);
    for (const { kind, text, chance, holdsFor } of aboutTheAnswer) {
      expect([kind, text]).toEqual([expect.any(String), expect.any(String)]);
      expect(chance).toBeCloseTo(holdsFor.reduce((sum, word) => sum + chances[word], 0));
    }
  });

  test("prints those that may give the answer away only with --spoilers", async () => {
    const { hints } = await json(`hints ${BOARD}`);
    const printed = async (flags) => {
      const { stdout } = await lifeline(`hints ${BOARD}${flags}`);
      return hints.map(({ text }) => stdout.includes(text));
    };
    expect(hints.at(-1).spoiler).toBe(true);
    expect(await printed("")).toEqual(hints.map(({ spoiler }) => !spoiler));
    expect(await printed(" --spoilers")).not.toContain(false);
  });

  test.each([
    [{ maxGuesses: 6 }, "room"],
    [{ maxGuesses: 3 }, "trap"],
    [{ maxGuesses: 3, strategy: "letter-frequency" }, "trap"],
    [{ maxGuesses: 3, hard: true }, "luck"],
  ])("says how the game stands with %j: %s", async (options, kind) => {
    const solver = await createSolver({ answers: FAMILY, guesses: ["norms"], ...options });
    expect((await solver.hints("light:bgggg")).standing.kind).toBe(kind);
  });

  test("has none for a game that is over", async () => {
    expect((await json("hints crane:ggggg")).hints).toEqual([]);
  });
});

describe("review", () => {
  const game = ["review", "light:bgggg", "norms:bbbby", "sight:ggggg", ...ownLists];

  test("scores the game and each row after the opener, and prints every sentence", async () => {
    const review = await json(game);
    const score = expect.toSatisfy((value) => Number.isInteger(value) && value >= 0 && value <= 99);
    expect(review).toMatchObject({ skill: 99, luckScore: score });
    const row = (skill) => ({ skill, luckScore: score, risk: 0, text: expect.stringMatching(/\.$/) });
    expect(review.rows).toMatchObject([row(null), row(99), row(99)]);
    const { stdout } = await lifeline(game);
    for (const text of [`skill 99, luck ${review.luckScore}`, review.text, ...review.rows.map((each) => each.text)])
      expect(stdout).toContain(text);
  });

  test("does not scold an opener for a risk that is too small to mind", async () => {
    const line = "review slate:ggggg --hard --list classic";
    expect((await json(line)).rows[0]).toMatchObject({ gaveUpWin: true, warning: false });
    expect((await lifeline(line)).stdout).not.toContain("gave up");
  });

  test("under --strict, a word that cannot be the answer is never the best", async () => {
    const [row] = (await json("review --strict --list classic salet:bbbbb")).rows;
    expect([row.best, row.bestOnAverage]).not.toContain("salet");
    expect(row.grade).not.toMatch(/^best/);
  });
});

test("a batch takes a board in any form that fits on a line", async () => {
  const forms = [
    "artel:bbybb tonic:ygyyb",
    "⬛⬛🟨⬛⬛ ARTEL 🟨🟩🟨🟨⬛ TONIC",
    "1. artel - ⬛ ⬛ 🟨 ⬛ ⬛ 2. tonic - 🟨 🟩 🟨 🟨 ⬛",
    "⬛⬛🟨⬛⬛ 🟨🟩🟨🟨⬛ artel tonic",
  ];
  const { stdout } = await lifeline("solve --batch - --json", forms.join("\n"));
  expect(stdout.match(/"board":"[^"]*"/g)).toEqual(forms.map(() => `"board":"${forms[0]}"`));
});

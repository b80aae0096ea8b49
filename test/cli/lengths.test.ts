import { expect, test } from "vitest";
import { colour } from "../../src/game/colours.ts";
import { file, folder, json, lifeline, spawnLifeline } from "./lifeline.ts";

const GAMES = { 4: ["tale", "mind", "kind"], 6: ["salter", "coming", "bucket"], 7: ["saltire", "pouched", "morning"] };
const boardOf = (guesses, answer) => guesses.map((guess) => `${guess}:${colour(guess, answer)}`).join(" ");

test.each(Object.values(GAMES))("the length comes from the board: %s %s %s", async (first, second, answer) => {
  const board = boardOf([first, second], answer);
  const { candidates, guess, proof } = await json(`solve ${board}`);
  expect(candidates).toContain(answer);
  expect([guess.length, proof]).toEqual([answer.length, "full"]);
  expect((await json(`hints ${board}`)).hints.length).toBeGreaterThan(0);
  expect((await json(`adversary ${board}`)).rows.at(-1).colours).toBe("g".repeat(answer.length));
});

test("the length comes from the answers, or else from --length", async () => {
  const answers = file("six.txt", "bucket\npocket\nsocket\n");
  expect(await json(`replay --answers ${answers} --opener pocket`)).toMatchObject({ games: 3, total: 5, lost: [] });
  const { openers } = await json("openers --length 4 --strategy letter-frequency --top 1");
  expect(openers[0].word).toHaveLength(4);
});

test.each([
  ["solve salter:bbbbbb --list classic", /6 letters, and the list of 5/],
  ["solve --length 8", /length.*8/],
  ["solve salaries:bbbbbbbb", /8/],
  ["replay --length 6 --opener crane", /--opener: "crane" has 5 letters, and the game's words have 6/],
  ["openers --words crane,salter", /--words: "salter" has 6 letters, and the game's words have 5/],
  ["solve ???", /no board|no row/i],
])("%s is refused", async (line, message) => {
  expect(await lifeline(line)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("a batch skips comments", async () => {
  const { stdout, status } = await lifeline("solve --batch - --json --list classic", "# my boards\ntrill:bgggg\n");
  expect([status, JSON.parse(stdout).guess]).toEqual([0, "fudge"]);
});

test.each(["tale:bybb", "slate:bybby", "satire:bybbby", "saltier:bybbbyb"])(
  "the built command finds the kernels, words and meanings for %s",
  async (board) => {
    const { status, stdout } = spawnLifeline(["hints", board, "--json"], "", { cwd: folder });
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toEqual(await json(["hints", board]));
    expect(stdout).toContain("“");
  },
);

import fc from "fast-check";
import { expect, test } from "vitest";
import { hardModeBreach } from "../../src/game/clues.ts";
import { colour, fits } from "../../src/game/colours.ts";
import { parseBoard } from "../../src/game/notation.ts";
import { obeysHardMode } from "../../src/game/rules.ts";
import { WORDLE } from "../../src/game/variant.ts";
import { joinLab } from "../../src/hub/lab/index.ts";
import { playMove } from "../../src/hub/lab/practice.ts";
import { Searches } from "../../src/hub/searches/searches.ts";
import { run } from "../../src/solver/index.ts";
import { LISTS } from "../../src/words/lists.ts";
import { Rig } from "./rig.ts";

const game = (opponent: string, board: string) => ({
  opponent,
  hard: false,
  list: "likely",
  luck: 0,
  variant: WORDLE,
  given: 0,
  rows: parseBoard(board).board,
});

/** A port of the lab on a worker whose clock moves a second with each look, and whose slices are run by hand. */
function openPort() {
  const slices = [];
  const updates = [];
  let clock = 0;
  const searches = new Searches(
    { now: () => (clock += 1000), defer: (slice) => slices.push(slice), keepAlive() {} },
    null,
  );
  const runOut = () => {
    while (slices.length > 0) slices.shift()();
  };
  return { ...joinLab(searches, (update) => updates.push(update)), updates, runOut, step: () => slices.shift()() };
}

test("a hard-mode breach is named exactly when the rule is broken", () => {
  const word = fc.string({ unit: fc.constantFrom(..."abcd"), minLength: 5, maxLength: 5 });
  fc.assert(
    fc.property(word, word, fc.array(word, { maxLength: 3 }), (guess, answer, earlier) => {
      const rows = earlier.map((each) => ({ guess: each, colours: colour(each, answer) }));
      return (hardModeBreach(guess, rows) === null) === obeysHardMode(guess, rows);
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(hardModeBreach("could", parseBoard("stare:bbybb").board)).toBe("the guess must use A");
});

test("an adversary that wins tells how many words it had left", () => {
  const terms = game("greedy", "fuzzy:bbbbb fuzzy:bbbbb fuzzy:bbbbb fuzzy:bbbbb fuzzy:bbbbb");
  const left = LISTS.likely.answers.filter((word) => fits(word, terms.rows));
  expect(run(playMove(terms, "fuzzy"))).toEqual({ colours: "bbbbb", ending: { answer: left[0], left: left.length } });
});

test("a job that uses up its time says so, and goes on when asked", () => {
  const port = openPort();
  port.receive({ type: "rate", word: "qqqqq", hard: false });
  port.runOut();
  expect(port.updates.at(-1).phase).toBe("stopped");
  port.receive("resume");
  port.step();
  expect(port.updates.at(-1).phase).toBe("running");
  port.leave();
});

test("a closed port cancels its job, and a malformed job starts nothing", () => {
  const port = openPort();
  port.receive({ type: "rank", word: "<b>" });
  port.runOut();
  port.receive({ type: "rank", word: "stare" });
  port.leave();
  port.runOut();
  expect(port.updates).toEqual([]);
});

test("a practice game that is closed leaves no state in storage", async () => {
  const rig = await Rig.start();
  const practice = rig.panel("own:practice-1", true);
  await practice.read("raise:bbbbb");
  expect(rig.session.items).toHaveProperty(["own:practice-1"]);
  practice.link.close();
  await rig.deliver();
  expect(rig.session.items).not.toHaveProperty(["own:practice-1"]);
});

test("a downloaded word may be played, and a guess of another length may not", () => {
  const move = (guess, downloaded = []) => run(playMove(game("random", ""), guess, downloaded));
  expect([move("zzyzx"), move("planet")]).toEqual(
    [0, 1].map(() => ({ refused: expect.stringContaining("dictionary") })),
  );
  expect(move("zzyzx", ["zzyzx"])).toHaveProperty("colours");
});

test("a row that is tried again is played against each word that fits the rows before it", () => {
  const start = { ...game("random", "noise:bbbbb catch:bgggg"), given: 2 };
  const replies = [0, 0.2, 0.4, 0.6, 0.8, 0.99].map((luck) => run(playMove({ ...start, luck }, "blimp")).colours);
  const fitting = LISTS.likely.answers.filter((word) => fits(word, start.rows));
  expect(new Set(replies)).toEqual(new Set(fitting.map((word) => colour("blimp", word))));
});

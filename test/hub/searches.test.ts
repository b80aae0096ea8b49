import { expect, test } from "vitest";
import { parseBoard } from "../../src/game/notation.ts";
import { run, solve } from "../../src/solver/index.ts";
import { FAMILIAR, LISTS } from "../../src/words/lists.ts";
import { weightsFor } from "../../src/words/weights.ts";
import { Rig } from "./rig.ts";

const TODAY = "2026-03-10";
const BOARD = "raise:bbbbb tumpy:bybbb";

test.for([
  ["minimax", true],
  ["minimax", false],
  ["odds", true],
])("the advice by %s with everyday words %s is the solver's for the puzzle's day", async ([strategy, everyday]) => {
  const past = ["cloud", "could", "found"].map((word, index) => ({ word, date: `2026-02-1${index}` }));
  const rig = await Rig.start({ strategy, everyday });
  const page = await rig.page(1, BOARD, { day: TODAY });
  await page.act({ type: "learn-past", answers: past });
  await page.show("guess");
  await rig.run();
  const options = { strategy, depth: 1, rule: "normal", list: LISTS.likely, preferLikely: true };
  const knowledge = { weights: weightsFor({ past, date: TODAY }), everyday: everyday ? FAMILIAR : undefined };
  const { guess, chance, expected } = run(solve({ ...options, ...knowledge, board: parseBoard(BOARD).board }));
  expect(page.screen.guess.pick).toMatchObject({ guess, chance, expected });
});

test("both strategies are searched for the best guess, so a change of the leading one needs no search", async () => {
  const rig = await Rig.start();
  const page = await rig.page(1, BOARD);
  await page.show("guess");
  await rig.run();
  await page.act({ type: "settings", change: { strategy: "odds" } });
  expect(page.screen.guess.phase).toBe("done");
});

test("the line above the hints does not wait for the proof of the best guess", async () => {
  const rig = await Rig.start({ list: "classic", everyday: false });
  const page = await rig.page(1, "fuzzy:bbbbb");
  await page.show("hints");
  await rig.run();
  expect(page.screen.hints).toMatchObject({ phase: "done", standing: { kind: "room" } });
  await page.show("guess");
  expect(page.screen.guess.phase).toBe("running");
});

test.for([
  [8, "playing"],
  [null, "playing"],
  [6, "over"],
])("six rows of a board that allows %s guesses leave it %s", async ([maxGuesses, kind]) => {
  const board = "slung:bbbbb catch:bgggg batch:bgggg hatch:bgggg match:bgggg patch:bgggg";
  const page = await (await Rig.start({ record: false })).page(1, board, {
    puzzle: "other",
    variant: { length: 5, maxGuesses: maxGuesses ?? 7 },
    visual: true,
  });
  await page.act({ type: "claim" });
  expect(page.screen.kind).toBe(kind);
});

test("playing it safest leaves the list that the review grades on alone", async () => {
  const rig = await Rig.start({ record: false });
  const page = await rig.page(1, "guava:gggbb");
  await page.act({ type: "safest", on: true });
  await page.read("guava:gggbb guard:ggggg");
  await page.show("review");
  rig.pace = 0.1;
  await rig.run();
  expect(page.screen.review.report.rows[0].before).toBe(LISTS.likely.answers.length);
});

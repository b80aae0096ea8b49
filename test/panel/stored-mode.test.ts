import { expect, test } from "vitest";
import { openOverlay, openPopup, useLifeline } from "./harness/index.ts";

const lifeline = useLifeline();

test("a tab keeps its mode when another tab changes it, until it is reloaded", async () => {
  const puzzle = { answer: "wight", puzzleId: "two-tabs" };
  const first = await lifeline.openGame({ ...puzzle, hardMode: true });
  await first.play("light");
  const second = await lifeline.openGame(puzzle);
  await second.toggle("Hard Mode");
  await (await openOverlay(second)).shows(/normal mode/i);

  const popup = await openPopup(lifeline, first);
  const guess = await popup.bestGuess();
  expect(guess).toMatch(/ight$/);
  await lifeline.closePopup();
  await first.reload();
  expect((await first.state()).hardMode).toBe(false);
  await (await openOverlay(first)).shows(/normal mode/i);
});

test("an old save with the same opener does not give the mode", async () => {
  const old = { printDate: "2025-01-01", timestamp: 1735700000, data: { boardState: ["light"], hardMode: false } };
  const saved = { "games-state-wordleV2/ANON": JSON.stringify({ states: [old] }) };
  const game = await lifeline.openGame({ answer: "wight", played: ["light"], hardMode: true, storage: "none", saved });
  expect(await (await openPopup(lifeline, game)).bestGuess()).toMatch(/ight$/);
});

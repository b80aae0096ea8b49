import fc from "fast-check";
import { expect, test } from "vitest";
import { colour } from "../../src/game/colours.ts";
import { LISTS } from "../../src/words/lists.ts";
import { GUESS, openOverlay, openPopup, setSettings, useLifeline } from "./harness/index.ts";
import { draw, expectRight, likelyWord, record, rightGuess } from "./oracle.ts";

const lifeline = useLifeline();

/** On the list `all`, each leaves so many words that its search is still running when the next row lands. */
const SLOW_OPENERS = ["fuzzy", "mummy"];
const FOLLOW_UPS = ["stare", "doily"];

// test/hub/many-tabs.test.ts does this with ten.
test("two tabs, rows landing in mid-search and a flickering popup: all advice is for the board in view", async () => {
  await setSettings(lifeline, { alwaysCount: true, list: "all" });
  const tabs = [];
  for (const [index, opener] of SLOW_OPENERS.entries()) {
    const slow = likelyWord.filter((word) => !FOLLOW_UPS.includes(word) && colour(opener, word) === "bbbbb");
    const [answer] = draw(slow, 1, index);
    const day = `2024-01-1${index}`;
    const game = await lifeline.openGame({ answer, played: [opener], path: `/games/wordle/${day}` });
    const overlay = await openOverlay(game);
    const notes = await record(overlay);
    await overlay.press(GUESS);
    await overlay.shows(/unfinished/i);
    tabs.push({ answer, played: [opener], day, game, overlay, notes });
  }

  // Every tab gets both rows, in a shuffled order. After each, the popup is opened on it and on another tab.
  const turns = tabs.flatMap((tab) => FOLLOW_UPS.map(() => tab));
  const [order, glances] = draw(fc.shuffledSubarray(turns, { minLength: turns.length }), 2, 10);
  for (const [turn, tab] of order.entries()) {
    const word = FOLLOW_UPS[tab.played.length - 1];
    await tab.game.play(word);
    tab.played.push(word);
    // Closed again before it has heard from the worker.
    await lifeline.clickToolbar(tab.game);
    const popup = await openPopup(lifeline, glances[turn].game);
    const notes = await record(popup);
    await popup.shows("dictionary word");
    expect(await notes()).not.toEqual([]);
    expectRight(await notes(), glances[turn], LISTS.all);
    await lifeline.closePopup();
  }

  for (const tab of tabs) {
    await tab.game.page.bringToFront();
    await tab.overlay.bestGuess();
    const notes = await tab.notes();
    expect(notes.at(-1)).toMatchObject({ rows: tab.played, proved: expect.any(String) });
    expectRight(notes, tab, LISTS.all);
  }
});

test("two tabs on one board in different modes each get advice that their own game takes", async () => {
  const puzzle = { answer: "wight", puzzleId: "two-modes" };
  const hard = await lifeline.openGame({ ...puzzle, hardMode: true });
  await hard.play("light");
  const overlays = [await openOverlay(hard)];
  await overlays[0].bestGuess();
  const normal = await lifeline.openGame(puzzle);
  await normal.toggle("Hard Mode");
  overlays.push(await openOverlay(normal));
  await overlays[1].bestGuess();
  await lifeline.stopWorker();

  const guesses = [];
  for (const [index, game] of [hard, normal].entries()) {
    await game.page.bringToFront();
    await overlays[index].shows(game === hard ? "hard mode" : "normal mode");
    guesses.push(await overlays[index].bestGuess());
  }
  expect(guesses).toEqual([true, false].map((hardMode) => rightGuess("wight", ["light"], hardMode)));
  expect(guesses[0]).not.toBe(guesses[1]);
  await hard.play(guesses[0]);
  await normal.play(guesses[1]);
});

import { expect, test } from "vitest";
import { COUNT, GUESS, HINT, openOverlay, openPopup, Panel, useLifeline, WORDS } from "./harness/index.ts";

const lifeline = useLifeline();

const MID_GAME = { answer: "cloud", played: ["raise", "tumpy"] };

test("it starts closed, takes no focus, holds nothing hidden, and shares its reveals with the popup", async () => {
  const game = await lifeline.openGame(MID_GAME);
  const closed = await Panel.overlay(game);
  expect(await closed.has(".panel")).toBe(false);
  expect(await closed.focused()).toBe(null);
  const markups = [await closed.markup()];
  const overlay = await (await openOverlay(game)).shows("2 guesses played");
  markups.push(await overlay.markup());

  const popup = await openPopup(lifeline, game);
  const words = await popup.words();
  const guess = await popup.bestGuess();
  for (const markup of markups) {
    expect(markup).not.toMatch(new RegExp(`\\b(${[words.length, guess, ...words].join("|")})\\b`));
  }
  await overlay.shows(guess.toUpperCase());

  await lifeline.closePopup();
  await game.holdFlips();
  await game.enter("fjord");
  await overlay.shows("Waiting for the tiles");
  await game.releaseFlips();
  await overlay.shows("3 guesses played");
  expect(await overlay.has(".card.open")).toBe(false);
});

test("the popup can be worked by keyboard alone", async () => {
  const popup = await openPopup(lifeline, await lifeline.openGame(MID_GAME));
  for (const [name, answer] of [
    ["normal mode: switch to hard mode", "played · hard mode"],
    [COUNT, /\d+ likely words/],
    ["Play it safest", /\d+ dictionary words/],
    [WORDS, "CLOUD"],
    [HINT, "sure to win"],
    [GUESS, "Wins in at most"],
    ["Enter a board by hand", "Type each word"],
  ]) {
    await popup.tabTo(name);
    await popup.page.keyboard.press("Enter");
    await popup.shows(answer);
  }
});

import { expect, test } from "vitest";
import { colour } from "../../src/game/colours.ts";
import { GUESS, openPopup, setSettings, useLifeline } from "./harness/index.ts";
import { MID_GAME, ONE_ROW, testScreens, unfoldGuess } from "./screens.ts";

const lifeline = useLifeline();

testScreens(lifeline, {
  opener: { game: { answer: "cloud" }, ask: (panel) => panel.press(GUESS), says: "Wins in at most" },
  guess: { game: ONE_ROW, ask: (panel) => panel.bestGuess(), says: "could still beat you", popup: true },
  "guess-unfolded": { game: MID_GAME, ask: unfoldGuess, says: /splits the words.*Runners-up(?!,)/, long: true },
  searching: {
    game: { answer: "stare", played: ["fuzzy"] },
    settings: { list: "all" },
    ask: (panel) => panel.press(GUESS),
    says: /unfinished/i,
  },
  confirm: { game: { answer: "grill", played: ["trill"] }, ask: (panel) => panel.press(GUESS), says: "Show anyway" },
  "no-certain-win": {
    game: { answer: "watch", played: ["slung", "debit", "truck", "catch"], hardMode: true },
    ask: (panel) => panel.bestGuess(),
    says: /No guess makes a win certain. This one wins about \d times? in/,
  },
});

test("a word that cannot be the answer is offered where it separates the rest", async () => {
  await setSettings(lifeline, { list: "classic" });
  const popup = await openPopup(lifeline, await lifeline.openGame({ answer: "grill", played: ["trill"] }));
  await popup.press(GUESS);
  await popup.shows("This may give the answer away.");
  expect(await popup.has(".best-word")).toBe(false);
  const guess = await popup.bestGuess();
  expect(new Set(["drill", "frill", "grill", "krill"].map((word) => colour(guess, word))).size).toBe(4);
  await popup.shows("Wins in at most 2 more guesses if the answer is one of the 4 classic words");
  await popup.shows(/Best that could be the answer: .RILL/);
  await popup.press("Why this word?");
  await popup.shows("splits the words into 4 groups");
  await popup.shows("as good");
  await popup.press("Next group");
  await expect
    .poll(() => popup.all("[aria-label='Words in this group'] .word"))
    .toEqual([expect.stringMatching(/RILL/)]);
});

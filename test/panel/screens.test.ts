import { expect, test } from "vitest";
import { CHECK, openOverlay, openPopup, screenshot, useLifeline } from "./harness/index.ts";
import { arrange, MID_GAME, testScreens, unfoldReview } from "./screens.ts";

const lifeline = useLifeline();

testScreens(lifeline, {
  "before-play": { game: { answer: "cloud", landing: true }, says: "Press Play", popup: true },
  empty: { game: { answer: "cloud", storage: "none" }, says: /0 guesses played · mode unknown.*Which mode is this/ },
  "mid-flip": { game: { ...MID_GAME, holdFrom: 2 }, says: "Waiting for the tiles" },
  "eight-letters": {
    game: { answer: "absolute", path: "/games/create/wordle/abc" },
    says: "This puzzle has 8 letters",
  },
  custom: { game: { ...MID_GAME, path: "/games/create/wordle/abc" }, says: "Someone made this puzzle" },
  unrecognised: {
    game: MID_GAME,
    spoil: () => document.querySelector("[aria-label='Row 2'] > div").remove(),
    says: /Board not recognised.*Copy the report/,
  },
  contradiction: {
    game: MID_GAME,
    spoil() {
      for (const row of [1, 2]) {
        const tile = document.querySelector(`[aria-label='Row ${row}'] [data-testid=tile]`);
        tile.dataset.state = "correct";
        tile.ariaLabel = tile.ariaLabel.replace("absent", "correct");
      }
    },
    says: "Rows 1 and 2 contradict each other",
  },
});

test("another site", async () => {
  const popup = await openPopup(lifeline, await lifeline.openTab());
  await popup.shows("No Wordle in this tab");
  expect(await popup.violations()).toEqual([]);
  await screenshot(popup.page, "elsewhere-popup");
});

test.for([
  { name: "dark", dark: true, highContrast: false, classes: "lifeline dark" },
  { name: "contrast", dark: false, highContrast: true, classes: "lifeline light contrast" },
  { name: "dark-contrast", dark: true, highContrast: true, classes: "lifeline dark contrast" },
])("the $name theme follows the game and passes axe-core", async ({ name, dark, highContrast, classes }) => {
  const played = ["crane", "moist"];
  const game = await arrange(lifeline, {
    game: { answer: "night", played },
    settings: { checkAsTyped: true },
    typed: "nasty",
  });
  const overlay = await openOverlay(game);
  expect(await overlay.all(".lifeline", "className")).toEqual([expect.stringContaining("lifeline light")]);
  if (dark) await game.toggle("Dark Mode");
  if (highContrast) await game.toggle("High Contrast Mode");

  async function inspect(screen: string) {
    await expect.poll(() => overlay.all(".lifeline", "className")).toEqual([expect.stringContaining(classes)]);
    expect(await overlay.violations()).toEqual([]);
    await screenshot(game.page, `${name}-${screen}`);
  }

  await overlay.reveal("check", CHECK);
  await overlay.hints(2);
  await inspect("hints");
  await overlay.bestGuess();
  await inspect("guess");
  const popup = await openPopup(lifeline, game);
  expect(await popup.all(".lifeline", "className")).toEqual([classes]);
  await lifeline.closePopup();
  await game.page.keyboard.press("Enter");
  await game.settled();
  await game.play("night");
  await unfoldReview(overlay);
  await inspect("review");
});

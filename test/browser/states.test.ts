import { expect, test } from "vitest";
import { screenshot, useLifeline } from "./harness/index.ts";
import { CHECK, COUNT, GUESS, HINT, openOverlay, openPopup, type Panel, setSettings, WORDS } from "./panel.ts";

// Every screen, in the popup and in the overlay: what it says, what axe-core says of it, and a picture to look at.

const lifeline = useLifeline();

const DESKTOP = { width: 1280, height: 800 };
const PHONE = { width: 360, height: 700 };
const MID_GAME = { answer: "cloud", played: ["raise", "tumpy"] };
const WON = { answer: "night", played: ["crane", "moist", "fight", "night"] };

async function askEverything(panel: Panel) {
  await panel.reveal("check", CHECK);
  await panel.reveal("count", COUNT);
  await panel.press(HINT);
  await panel.words();
  await panel.bestGuess();
  await panel.shows("Runners-up");
}

async function review(panel: Panel) {
  await panel.press("Review my game");
  await panel.shows("Copy a summary");
  await panel.shows(/Cost \d/);
}

const STATES = {
  "before-play": { game: { answer: "cloud", landing: true }, says: "Press Play" },
  empty: { game: { answer: "cloud", storage: "none" }, says: "0 guesses played · mode unknown" },
  opener: { game: { answer: "cloud" }, ask: (panel) => panel.press(GUESS), says: "Worst reply" },
  "mid-game": {
    game: { ...MID_GAME, hardMode: true, played: ["raise", "mulch"] },
    says: "2 guesses played · hard mode",
  },
  "mid-flip": { game: { ...MID_GAME, holdFrom: 2 }, says: "Waiting for the tiles" },
  words: {
    game: { answer: "cloud", played: ["raise"] },
    ask: (panel) => panel.reveal("count", COUNT).then(() => panel.words()),
    says: "rarer words also fit",
  },
  hints: {
    game: MID_GAME,
    async ask(panel) {
      for (let count = 1; count <= 4; count++) {
        await panel.press(HINT);
        await expect.poll(() => panel.all(".hints li")).toHaveLength(count);
      }
    },
    says: "The best guess has the letter",
  },
  guess: { game: { answer: "cloud", played: ["raise"] }, ask: (panel) => panel.bestGuess(), says: /Runners-up(?!,)/ },
  searching: {
    game: { answer: "stare", played: ["fuzzy"] },
    settings: { list: "all" },
    ask: (panel) => panel.press(GUESS),
    says: /unfinished/i,
  },
  confirm: { game: { answer: "grill", played: ["trill"] }, ask: (panel) => panel.press(WORDS), says: "Show anyway" },
  "no-certain-win": {
    game: { answer: "watch", played: ["slung", "debit", "truck", "catch"], hardMode: true },
    ask: (panel) => panel.bestGuess(),
    says: /No word that Lifeline knows is certain. This one finds 2 of the \d/,
  },
  widened: {
    game: { answer: "ragas", played: ["clear", "organ"] },
    ask: (panel) => panel.words(),
    says: /widened to the whole dictionary.*RAGAS/,
  },
  "no-words": {
    game: { answer: "qqqxz", played: ["qqqzx"] },
    ask: (panel) => panel.press(COUNT),
    says: /0 \w+ words.*No word that Lifeline knows fits/,
  },
  check: {
    game: { answer: "night", played: ["spare", "could"], hardMode: true },
    typed: "fight",
    async ask(panel) {
      await panel.press(CHECK);
      await panel.press("Show the figures");
    },
    says: "The best guessWins",
  },
  won: { game: WON, says: "Solved in 4" },
  review: { game: WON, ask: review, says: "Best:" },
  lost: {
    game: { answer: "watch", played: ["slung", "catch", "batch", "hatch", "match", "patch"] },
    ask: review,
    says: /Out of guesses.*gave up a certain win/,
  },
  "six-letters": { game: { answer: "buoyed", path: "/games/create/wordle/abc" }, says: "This puzzle has 6 letters" },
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
  settings: { game: MID_GAME, ask: (panel) => panel.press("Settings"), says: "Always show the count" },
  manual: {
    game: MID_GAME,
    async ask(panel) {
      await panel.press("Enter a board by hand");
      await panel.type("Word", "raise:bygbb\n");
    },
    says: /1 guess played.*Back to this tab/,
  },
};

async function arrange(state) {
  if (state.settings) await setSettings(lifeline, state.settings);
  const game = await lifeline.openGame({ ...state.game, viewport: DESKTOP });
  if (state.spoil) await game.page.evaluate(state.spoil);
  if (state.typed) await game.type(state.typed);
  return game;
}

const overflows = (panel: Panel) =>
  Promise.all(["scrollWidth", "clientWidth"].map((size) => panel.all(".content", size))).then(([a, b]) => a[0] > b[0]);

test.for(Object.keys(STATES))("%s", async (name) => {
  const state = STATES[name];
  const game = await arrange(state);
  const overlay = await openOverlay(game);
  await state.ask?.(overlay);
  await overlay.shows(state.says);
  expect(await overlay.violations()).toEqual([]);
  await screenshot(game.page, `${name}-desktop`);
  await game.page.setViewport(PHONE);
  expect(await overflows(overlay)).toBe(false);
  await screenshot(game.page, `${name}-phone`);

  // The popup shows what the overlay has revealed. Only the settings screen is each panel's own.
  const popup = await openPopup(lifeline, game);
  if (name === "settings") await state.ask(popup);
  await popup.shows(state.says);
  expect(await popup.violations()).toEqual([]);
  await screenshot(popup.page, `${name}-popup`);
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
  const game = await arrange({ game: { answer: "night", played }, settings: { checkAsTyped: true }, typed: "nasty" });
  const overlay = await openOverlay(game);
  expect(await overlay.all(".lifeline", "className")).toEqual(["lifeline light"]);
  if (dark) await game.toggle("Dark Mode");
  if (highContrast) await game.toggle("High Contrast Mode");

  async function inspect(screen: string) {
    await expect.poll(() => overlay.all(".lifeline", "className")).toEqual([classes]);
    expect(await overlay.violations()).toEqual([]);
    await screenshot(game.page, `${name}-${screen}-desktop`);
    const popup = await openPopup(lifeline, game);
    expect(await popup.all(".lifeline", "className")).toEqual([classes]);
    expect(await popup.violations()).toEqual([]);
    await lifeline.closePopup();
  }

  await askEverything(overlay);
  await inspect("playing");
  await game.page.keyboard.press("Enter");
  await game.settled();
  await game.play("night");
  await review(overlay);
  await inspect("review");
  await overlay.press("Enter a board by hand");
  await overlay.type("Word", "raise\nggggyraise\n");
  await overlay.shows("no place left to go");
  await inspect("manual");
  await overlay.press("Settings");
  await overlay.shows("Word list");
  expect(await overlay.violations()).toEqual([]);
});

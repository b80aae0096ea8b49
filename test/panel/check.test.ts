import { expect, test } from "vitest";
import { colour, fits } from "../../src/game/colours.ts";
import { LISTS } from "../../src/words/lists.ts";
import { CHECK, type Game, openOverlay, Panel, setSettings, until, useLifeline } from "./harness/index.ts";
import { testScreens } from "./screens.ts";

const lifeline = useLifeline();

// In hard mode, once _IGHT is green its words can only be tried one by one, and there are more of them than rows.
const BEFORE_TRAP = { answer: "night", played: ["spare", "could"], hardMode: true };

function fitting(answer: string, played: string[]) {
  const rows = played.map((guess) => ({ guess, colours: colour(guess, answer) }));
  return LISTS.likely.answers.filter((word) => fits(word, rows));
}

async function retype(game: Game, word: string) {
  for (const _ of (await game.state()).typed) await game.page.keyboard.press("Backspace");
  await game.type(word);
}

async function check(game: Game, panel: Panel, word: string) {
  await retype(game, word);
  await panel.press(CHECK);
  await panel.shows(word.toUpperCase());
  await until("there is a verdict", () => panel.has(".verdict:not([data-verdict=checking], [data-tone=pending])"));
  return panel.text(".verdict");
}

testScreens(lifeline, {
  check: {
    game: { answer: "night", played: ["spare", "could"], hardMode: true },
    typed: "fight",
    async ask(panel) {
      await panel.press(CHECK);
      await panel.press("Show the figures");
    },
    says: "The best guessAt most",
  },
});

test("in hard mode the check warns of a trap word, passes a safe one, and names no other", async () => {
  const game = await lifeline.openGame(BEFORE_TRAP);
  const overlay = await openOverlay(game);
  await game.type("figh");
  expect(await overlay.has("[data-card=check]")).toBe(false);

  expect(await check(game, overlay, "fight")).toBe("Risky");
  expect(await overlay.card("check")).toMatch(/loses about \d+ times? in \d+/);
  await overlay.press("Show the figures");
  const { length } = fitting("night", BEFORE_TRAP.played);
  await overlay.shows(new RegExp(`Your guessFinds \\d+ of the ${length} in timeThe best guessAt most [34]`));
  const markup = await overlay.markup();
  expect(fitting("night", BEFORE_TRAP.played).filter((word) => new RegExp(`\\b${word}\\b`).test(markup))).toEqual([
    "fight",
  ]);

  expect(await check(game, overlay, "think")).toMatch(/Excellent|Fine/);
  expect(await overlay.has(".comparison")).toBe(false);
  await game.page.keyboard.press("Enter");
  expect((await game.state()).words.at(-1)).toBe("think");
});

test("it judges any five letters, and says which clues they ignore", async () => {
  const game = await lifeline.openGame({ answer: "abbey", played: ["fjord", "melee"], hardMode: true });
  const overlay = await openOverlay(game);
  expect(await check(game, overlay, "eaxez")).toBe("Not a known word");
  expect(await overlay.all(".clues li")).toEqual(["Row 2 showed there is only one E"]);
  expect(await check(game, overlay, "cabin")).toBe("Not allowed in hard mode");
  expect(await overlay.all(".clues li")).toEqual(["Row 2 showed the fourth letter is E"]);
});

test("checked as it is typed, a word gets a sign on the closed tab, but not on the last row", async () => {
  await setSettings(lifeline, { checkAsTyped: true });
  const game = await lifeline.openGame(BEFORE_TRAP);
  const overlay = await Panel.overlay(game);
  const sign = () => overlay.text("aside > [role=status]");
  await retype(game, "fight");
  await expect.poll(sign).toBe("Your guess: Risky");
  await retype(game, "think");
  await expect.poll(sign).toMatch(/Your guess: (Excellent|Fine)/);
  await retype(game, "");

  await game.play("fight", "might", "tight");
  await game.type("night");
  await overlay.press("Lifeline");
  await overlay.press(CHECK);
  await overlay.shows("This may give the answer away.");
  expect(await overlay.has(".sign")).toBe(false);
  await overlay.press("Show anyway");
  await overlay.shows("Could be the answer");
});

test("while the mode is unknown, hard mode's refusal names the mode once", async () => {
  const game = await lifeline.openGame({ answer: "abbey", played: ["fjord", "melee"], storage: "none" });
  const overlay = await openOverlay(game);
  await check(game, overlay, "cabin");
  expect(await overlay.all(".verdict")).toEqual([
    "Not allowed in hard mode",
    expect.stringMatching(/^In normal mode: /),
  ]);
});

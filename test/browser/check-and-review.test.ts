import { expect, test } from "vitest";
import { colour, fits } from "../../src/game/colours.ts";
import { formatSquares } from "../../src/game/notation.ts";
import { LISTS } from "../../src/words/lists.ts";
import { ORIGIN } from "../stand-in/site.ts";
import { type Game, until, useLifeline } from "./harness/index.ts";
import { CHECK, openOverlay, openPopup, Panel, setSettings } from "./panel.ts";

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
  return until("there is a verdict", () => panel.text(".verdict:not(.verdict-checking)"));
}

test("in hard mode the check warns of a trap word, passes a safe one, and names no other", async () => {
  const game = await lifeline.openGame(BEFORE_TRAP);
  const overlay = await openOverlay(game);
  await game.type("figh");
  expect(await overlay.has("[data-card=check]")).toBe(false);

  expect(await check(game, overlay, "fight")).toBe("Risky");
  expect(await overlay.card("check")).not.toMatch(/\d/);
  await overlay.press("Show the figures");
  await overlay.shows(/Your guessFinds \d+ of the 39 likely words\.The best guessWins in at most 3/);
  const markup = await overlay.markup();
  expect(fitting("night", BEFORE_TRAP.played).filter((word) => markup.includes(word))).toEqual(["fight"]);

  expect(await check(game, overlay, "think")).toBe("Safe");
  expect(await overlay.has(".comparison")).toBe(false);
  await game.page.keyboard.press("Enter");
  expect((await game.state()).words.at(-1)).toBe("think");
});

test("it judges any five letters, and says which clues they ignore", async () => {
  const game = await lifeline.openGame({ answer: "abbey", played: ["fjord", "melee"], hardMode: true });
  const overlay = await openOverlay(game);
  expect(await check(game, overlay, "eaxez")).toMatch(/Safe|Risky/);
  expect(await overlay.all(".clues li")).toEqual(["Row 2 showed there is only one E"]);
  expect(await check(game, overlay, "cabin")).toBe("Illegal in hard mode");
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
  await expect.poll(sign).toBe("Your guess: Safe");
  await retype(game, "");

  await game.play("fight", "might", "tight");
  await game.type("night");
  await overlay.press("Lifeline");
  await overlay.press(CHECK);
  await overlay.shows("This may give the answer away.");
  expect(await overlay.has(".sign")).toBe(false);
  await overlay.press("Show anyway");
  await overlay.shows("No guess is safe");
});

test("the review grades each row, finds where a certain win was given up, and copies with no letters", async () => {
  const played = [...BEFORE_TRAP.played, "fight", "might", "night"];
  const game = await lifeline.openGame({ ...BEFORE_TRAP, played });
  const overlay = await (await openOverlay(game)).shows("Solved in 5");
  expect(await overlay.card("review")).toBe("\n");
  await overlay.press("Review my game");
  await until("the review is finished", () => overlay.has("[data-card=review] [data-phase=done]"));

  const counts = [0, 1, 2, 3, 4, 5].map((rows) =>
    fitting("night", played.slice(0, rows)).length.toLocaleString("en-US"),
  );
  const narrowing = played.map((_, row) => `${counts[row]} → ${counts[row + 1]}`);
  expect(await overlay.all(".review-head > :last-child")).toEqual(
    narrowing.map((text) => `${text} left`).with(4, `${counts[4]} → solved`),
  );
  const rows = await overlay.all(".review > li");
  // In hard mode SPARE can lose too. COULD risked the five words of _OUND with four rows left, and got away with it.
  expect(rows.map((row) => row.includes("gave up a certain win"))).toEqual([true, true, true, false, false]);
  expect(rows.map((row) => row.includes("An estimate"))).toEqual([true, false, false, false, false]);
  expect(rows[4]).toContain("As good as the best");

  const text = await overlay.card("review");
  const sum = (pattern: RegExp) =>
    [...text.matchAll(pattern)].reduce((all, [, n]) => all + Number(n.replace("−", "-")), 0);
  const guesses = sum(/estimated (\S+) guesses/g) + sum(/Cost (\d\.\d\d)/g) - sum(/Luck ([+−]?\d\.\d\d)/g);
  expect(guesses).toBeCloseTo(5, 1);

  await overlay.press("Copy a summary");
  await overlay.shows("Copied.");
  await lifeline.browser.defaultBrowserContext().overridePermissions(ORIGIN, ["clipboard-read"]);
  const lines = played.map((word, row) => `${formatSquares(colour(word, "night"))} ${narrowing[row]}`);
  expect(await game.page.evaluate(() => navigator.clipboard.readText())).toBe(["🛟 5/6*", ...lines].join("\n"));
  await (await openPopup(lifeline, game)).shows("gave up a certain win");
});

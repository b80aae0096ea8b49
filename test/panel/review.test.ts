import { expect, test } from "vitest";
import { colour, fits } from "../../src/game/colours.ts";
import { formatSquares } from "../../src/game/notation.ts";
import { LISTS } from "../../src/words/lists.ts";
import { Lab } from "../browser/lab.ts";
import { ORIGIN } from "../stand-in/site.ts";
import { openOverlay, useLifeline } from "./harness/index.ts";
import { testScreens, unfoldReview, WON } from "./screens.ts";

const lifeline = useLifeline();

// In hard mode, once _IGHT is green its words can only be tried one by one, and there are more of them than rows.
const BEFORE_TRAP = { answer: "night", played: ["spare", "could"], hardMode: true };

function fitting(answer: string, played: string[]) {
  const rows = played.map((guess) => ({ guess, colours: colour(guess, answer) }));
  return LISTS.likely.answers.filter((word) => fits(word, rows));
}

testScreens(lifeline, {
  won: { game: WON, says: /Solved in 4.*See your record/ },
  review: { game: WON, ask: unfoldReview, says: /Skill \d+.*From your opener/, long: true, popup: "ask again" },
  lost: {
    game: { answer: "watch", played: ["slung", "catch", "batch", "hatch", "match", "patch"] },
    ask: (panel) => panel.review(),
    says: /Out of guesses.*A risky guess/,
  },
});

test("the review leads with skill and luck, warns of the trap, opens its words, and copies with no letters", async () => {
  const played = [...BEFORE_TRAP.played, "fight", "might", "night"];
  const game = await lifeline.openGame({ ...BEFORE_TRAP, played, path: "/games/wordle/2026-11-28" });
  const overlay = await (await openOverlay(game)).shows("Solved in 5");
  expect(await overlay.card("review")).toBe("\n");
  await overlay.review();
  const [skill, luck] = await overlay.all(".score b");

  const left = [1, 2, 3, 4].map((rows) => fitting("night", played.slice(0, rows)));
  expect(await overlay.all(".review .review-head > :nth-child(2)", "innerText")).toEqual([
    ...left.map(({ length }) => expect.stringMatching(new RegExp(`\\b${length}$`))),
    expect.stringContaining("solved"),
  ]);
  await overlay.press("Explain each row");
  const warned = (await overlay.all(".review > li")).map((row) => row.includes("A risky guess"));
  expect([warned[0], warned[2]]).toEqual([false, true]);
  const unplayed = left[2].find((word) => !played.includes(word));
  expect(await overlay.all(".words")).toEqual([]);
  await overlay.press(`${left[2].length} words left`);
  expect(await overlay.all(".words .word")).toContain(unplayed.toUpperCase());

  await overlay.press("Copy a summary");
  await overlay.shows("Copied.");
  await lifeline.browser.defaultBrowserContext().overridePermissions(ORIGIN, ["clipboard-read"]);
  expect((await game.page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
    `Wordle 1,988 5/6* · skill ${skill} · luck ${luck} · no hints`,
    ...played.map((word) => formatSquares(colour(word, "night"))),
  ]);
});

test("after a loss it asks for the answer, and a row opens to two splits and to a practice game", async () => {
  const played = ["count", "blast", "greet", "digit", "fight", "eight"];
  const game = await lifeline.openGame({ answer: "might", played, hardMode: true });
  const overlay = await openOverlay(game);
  await overlay.review();
  await overlay.shows("Lost to the _IGHT trap: in row 4");
  await overlay.paste("What was the answer?", "light");
  await overlay.shows("That does not fit. Row 2 showed there is no L.");
  await overlay.paste("What was the answer?", "Might");
  await overlay.shows(/How Lifeline would have played.*The answer was MIGHT/);

  await overlay.press("Explain each row");
  expect((await overlay.all(".splits")).at(-1)).toMatch(/^DIGIT.*Left 4 words.*MIGHT.*Would have won$/);
  await overlay.press("Try this row again");
  await expect.poll(async () => (await lifeline.requestedPages()).length).toBe(1);
  const [address] = await lifeline.requestedPages();
  const lab = await Lab.open(lifeline, address.split("#")[1]);
  await lab.says("Guess 3 of 6");
  await lab.shows("hard mode");
  expect((await lab.rows()).map(({ guess }) => guess)).toEqual(played.slice(0, 2));
  await lab.play("remit");
  await lab.reload();
  await expect.poll(async () => (await lab.rows()).length).toBe(3);
});

import { expect, test } from "vitest";
import { colour, fits } from "../../src/game/colours.ts";
import { obeysHardMode } from "../../src/game/rules.ts";
import { LISTS } from "../../src/words/lists.ts";
import { chromiumTest, until, useLifeline } from "./harness/index.ts";
import { COUNT, GUESS, HINT, openPopup, setSettings } from "./panel.ts";

const lifeline = useLifeline();

const rowsOf = (answer: string, played: string[]) => played.map((guess) => ({ guess, colours: colour(guess, answer) }));
const fitting = (list: keyof typeof LISTS, answer: string, played: string[]) =>
  LISTS[list].answers.filter((word) => fits(word, rowsOf(answer, played)));

test("mid-game, the popup holds nothing until asked, and then the right count, words and guess", async () => {
  const game = await lifeline.openGame({ answer: "cloud" });
  await game.play("raise", "tumpy");
  const words = fitting("likely", "cloud", ["raise", "tumpy"]);
  const rarer = fitting("all", "cloud", ["raise", "tumpy"]).length - words.length;
  const popup = await openPopup(lifeline, game);
  await popup.shows("2 guesses played · normal mode");
  expect(await popup.all(".ask")).toEqual([HINT, COUNT, GUESS]);
  const before = await popup.markup();

  await popup.press(COUNT);
  await popup.shows(`${words.length} likely words`);
  await popup.shows(`${rarer} rarer words also fit`);
  const withCount = await popup.markup();
  expect((await popup.words()).sort()).toEqual(words.toSorted());
  const guess = await popup.bestGuess();
  await popup.shows(
    new RegExp(`Wins in at most \\d more guesses if the answer is one of the ${words.length} likely words`),
  );
  expect(await popup.all(".card.open", "data-card")).toEqual(["guess"]);

  expect(before).not.toMatch(new RegExp(`\\b(${[words.length, rarer].join("|")})\\b`));
  for (const markup of [before, withCount]) {
    expect(markup).not.toMatch(new RegExp(`\\b(${[guess, ...words].join("|")})\\b`));
  }
});

async function followAdvice(mode: string, answer: string, opener: string) {
  const game = await lifeline.openGame({ answer, played: [opener], hardMode: mode === "hard" });
  const played = [opener];
  let deadline = 6;
  while (played.at(-1) !== answer) {
    const popup = await openPopup(lifeline, game);
    await popup.shows(new RegExp(`${played.length} guess(es)? played · ${mode} mode`));
    expect(await popup.has(".card.open")).toBe(false);
    const guess = await popup.bestGuess();
    const [, most = 1] = /It is the only|Wins in at most (\d)/.exec(await popup.card("guess"));
    expect(played.length + Number(most)).toBeLessThanOrEqual(deadline);
    deadline = played.length + Number(most);
    if (mode === "hard") expect(obeysHardMode(guess, rowsOf(answer, played))).toBe(true);
    await lifeline.closePopup();
    await game.play(guess);
    played.push(guess);
  }
  expect(played.length).toBeLessThanOrEqual(deadline);
  await (await openPopup(lifeline, game)).shows(`Solved in ${played.length}`);
}

chromiumTest("following the advice in normal mode wins within its first promise", () =>
  followAdvice("normal", "vaunt", "crane"),
);

test("following the advice in hard mode wins within its first promise", () => followAdvice("hard", "pouch", "slate"));

chromiumTest("what was revealed lasts through closing, a reload and a stopped worker, until the next row", async () => {
  const game = await lifeline.openGame({ answer: "cloud", played: ["raise", "tumpy"] });
  const guess = await (await openPopup(lifeline, game)).bestGuess();
  await lifeline.closePopup();
  await game.reload();
  await lifeline.stopWorker();
  const reopened = await openPopup(lifeline, game);
  await reopened.shows(guess.toUpperCase());
  expect(await reopened.all(".card.open", "data-card")).toEqual(["guess"]);

  await lifeline.closePopup();
  await game.play("fjord");
  const next = await (await openPopup(lifeline, game)).shows("3 guesses played");
  expect(await next.has(".card.open")).toBe(false);
});

chromiumTest("two tabs keep their own boards and their own reveals", async () => {
  const daily = await lifeline.openGame({ answer: "cloud", played: ["raise", "tumpy"] });
  const archive = await lifeline.openGame({ answer: "abbey", played: ["gable"], path: "/games/wordle/2023-03-05" });
  const words = await (await openPopup(lifeline, daily)).words();
  expect(words.sort()).toEqual(fitting("likely", "cloud", ["raise", "tumpy"]).sort());

  const second = await (await openPopup(lifeline, archive)).shows("1 guess played");
  expect(await second.has(".card.open")).toBe(false);
  await second.press(COUNT);
  await second.shows(`${fitting("likely", "abbey", ["gable"]).length} likely words`);

  const first = await (await openPopup(lifeline, daily)).shows("2 guesses played");
  expect(await first.all("[aria-label='Words that fit'] li")).toHaveLength(words.length);
});

test("a worker that is stopped during a search comes back, says so, and goes on", async () => {
  await setSettings(lifeline, { list: "all" });
  const game = await lifeline.openGame({ answer: "stare", played: ["fuzzy"] });
  const popup = await openPopup(lifeline, game);
  await popup.press(GUESS);
  await until("a guess shows in mid-search", () => popup.has("[data-phase=running] .best-word"));
  expect(await popup.card("guess")).toMatch(/unfinished/i);

  await lifeline.stopWorker();
  await popup.shows("The browser restarted the solver");
  await popup.press(COUNT);
  await popup.shows(`${fitting("all", "stare", ["fuzzy"]).length.toLocaleString("en-US")} dictionary words`);
  await popup.press(GUESS);
  await until("the search is under way again", () => popup.has("[data-phase=running] .best-word"));

  await lifeline.closePopup();
  await game.play("slate");
  const next = await (await openPopup(lifeline, game)).shows("2 guesses played");
  await next.bestGuess();
  await next.shows(`one of the ${fitting("all", "stare", ["fuzzy", "slate"]).length} dictionary words`);
});

import fc from "fast-check";
import { expect } from "vitest";
import { checkBoard } from "../../src/game/board.ts";
import { colour, fits } from "../../src/game/colours.ts";
import { leadOf, needsOdds } from "../../src/hub/view/lead.ts";
import { FAMILIAR_MARGIN, run, solve, solveWithFamiliar } from "../../src/solver/index.ts";
import { localDay } from "../../src/words/days.ts";
import { FAMILIAR, LISTS } from "../../src/words/lists.ts";
import { weightsFor } from "../../src/words/weights.ts";
import type { Panel } from "../browser/panel.ts";

export const draw = <T>(what: fc.Arbitrary<T>, count: number, seed: number) =>
  fc.sample(what, { numRuns: count, seed, unbiased: true });

export const likelyWord = fc.constantFrom(...LISTS.likely.answers);

const rowsOf = (answer: string, played: string[]) => played.map((guess) => ({ guess, colours: colour(guess, answer) }));

export function wordsLeft(answer: string, played: string[], list = LISTS.likely) {
  const rows = rowsOf(answer, played);
  return list.answers.filter((word) => fits(word, rows));
}

/** The best guess by the default settings, as the solver finds it here, undisturbed. */
export function rightGuess(answer: string, played: string[], hardMode = false, list = LISTS.likely, date = localDay()) {
  const board = checkBoard(rowsOf(answer, played));
  const rule = hardMode ? "hard" : "normal";
  const defaults = { everyday: FAMILIAR, preferLikely: true, weights: weightsFor({ past: [], date }) };
  const question = { board, list, rule, strategy: "minimax", depth: 1, ...defaults };
  const own = run(solveWithFamiliar(question, FAMILIAR));
  const odds = { ...question, strategy: "odds", familiarMargin: FAMILIAR_MARGIN };
  return leadOf(own, needsOdds(own, question) ? run(solve(odds)) : null, question).advice.guess;
}

/** Notes everything that a panel shows from now on, however briefly, and gives a function that fetches the notes. */
export async function record(panel: Panel) {
  await panel.page.evaluate(() => {
    const root = document.querySelector("lifeline-overlay")?.shadowRoot ?? document;
    const texts = (selector) => [...root.querySelectorAll(selector)].map((each) => each.textContent.toLowerCase());
    const onPage = () =>
      [...document.querySelectorAll("[aria-label^='Row ']")]
        .filter((row) => !row.querySelector("[data-state=tbd], [data-state=empty]"))
        .map((row) => row.textContent);
    const notes = new Set();
    const note = () => {
      const [count] = texts(".summary .left");
      const [proved] = texts("[data-proof=full] .best-word");
      const rows = texts("ol.board li");
      const advises = count || root.querySelector(".best-word");
      if (advises) notes.add(JSON.stringify({ rows, count, proved, page: root === document ? undefined : onPage() }));
    };
    new MutationObserver(note).observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
    note();
    window.notes = notes;
  });
  return async () => (await panel.page.evaluate(() => [...window.notes])).map((note) => JSON.parse(note));
}

/** Checks that each note is about rows of this game, those on the page if it was in view, and is right for them. */
export function expectRight(notes, { answer, played, day }, list) {
  for (const { rows, count, proved, page } of notes) {
    expect(rows).toEqual(page ?? played);
    expect(rows).toEqual(played.slice(0, rows.length));
    if (count) expect(Number(count.replace(/\D/g, "")), rows.join()).toBe(wordsLeft(answer, rows, list).length);
    if (proved) expect(proved, rows.join()).toBe(rightGuess(answer, rows, false, list, day));
  }
}

import { setTimeout as pause } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { colour } from "../../src/game/colours.ts";
import { draw, likelyWord, rightGuess, wordsLeft } from "../panel/oracle.ts";
import { Rig } from "./rig.ts";

const GAMES = draw(
  fc
    .record({
      answer: likelyWord,
      opener: likelyWord,
      hardMode: fc.boolean(),
      // For each row: the step at which the worker is stopped. That spans typing, flipping, asking and search.
      stopsAtStep: fc.array(fc.nat(9), { minLength: 6, maxLength: 6 }),
    })
    // Boards whose proof takes moments, so that thirty games take little time.
    .filter(({ answer, opener }) => answer !== opener && wordsLeft(answer, [opener]).length <= 80),
  30,
  2026,
).map((game, index) => ({ ...game, inPopup: index % 5 === 0 }));

test.for(GAMES)("with a stop in every row: $opener to $answer, hard $hardMode, popup $inPopup", async (plan) => {
  const { answer, hardMode, inPopup } = plan;
  const rig = await Rig.start();
  rig.pace = 1;
  const played = [];
  const board = () => played.map((word) => `${word}:${colour(word, answer)}`).join(" ");
  const state = { hardMode, day: rig.today };
  const page = await rig.page(1, "", state);
  const panel = inPopup ? await rig.popup(1) : page;
  let guess = plan.opener;
  // In hard mode some openers leave a family of words too large for the rows that are left.
  while (played.at(-1) !== answer && played.length < 6) {
    let stepsLeft = plan.stopsAtStep[played.length];
    const step = async () => stepsLeft-- === 0 && (await rig.restart());
    async function runUntil(condition: () => unknown) {
      while (!condition()) {
        await step();
        let slices = 0;
        await rig.run(() => condition() || (stepsLeft >= 0 && slices++ > 0));
        // A panel reconnects after a pause.
        if (!rig.searching && !condition()) await pause(5);
      }
    }

    for (const more of [{ typed: guess }, { flipping: true }]) {
      await page.read(board(), { ...state, ...more });
      await step();
    }
    played.push(guess);
    await page.read(board(), state);
    await step();
    await runUntil(() => panel.screen.rows?.length === played.length);
    if (guess === answer || played.length === 6) expect(panel.screen.kind).toBe("over");
    else {
      expect(panel.screen).toMatchObject({ kind: "playing", mode: hardMode ? "hard" : "normal" });
      await panel.show("guess");
      await runUntil(() => panel.screen.guess);
      if (panel.screen.guess === "confirm") await panel.act({ type: "allow", what: "guess" });
      await runUntil(() => panel.screen.guess?.phase === "done");
      guess = panel.screen.guess.pick.guess;
      expect(guess, played.join()).toBe(rightGuess(answer, played, hardMode, undefined, rig.today));
    }
    if (stepsLeft >= 0) await rig.restart();
  }
  async function recorded() {
    let slices = 0;
    await rig.run(() => slices++ > 0);
    return (await rig.record.read()).games.map(({ rows }) => rows.map((row) => row.guess));
  }
  await expect.poll(recorded, { timeout: 30_000, interval: 5 }).toEqual([played]);
  for (const each of [page, panel]) each.link.close();
});

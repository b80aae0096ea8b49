import { setTimeout as pause } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { draw, likelyWord, rightGuess, wordsLeft } from "../../panel/oracle.ts";
import { useLifeline } from "../harness/index.ts";
import { openOverlay, openPopup } from "../panel.ts";
import { recordedGames } from "./record.ts";

const lifeline = useLifeline();

/** test/hub/stopped-worker.test.ts plays thirty, without a browser. */
const GAMES = draw(
  fc
    .record({
      answer: likelyWord,
      opener: likelyWord,
      hardMode: fc.boolean(),
      // For each row: when the worker is stopped, from the first key on. That spans typing, flipping, asking and search.
      stopsAfterMs: fc.array(fc.integer({ min: 0, max: 450 }), { minLength: 6, maxLength: 6 }),
    })
    // Boards whose proof takes moments, which keeps the games short.
    .filter(({ answer, opener }) => answer !== opener && wordsLeft(answer, [opener]).length <= 80),
  2,
  2026,
).map((game, index) => ({ ...game, inPopup: index === 0 }));

test.for(GAMES)("$opener to $answer, hard $hardMode, popup $inPopup", async (plan) => {
  const { answer, hardMode, inPopup } = plan;
  const game = await lifeline.openGame({ answer, hardMode });
  const overlay = inPopup ? null : await openOverlay(game);
  const played = [];
  let guess = plan.opener;
  // In hard mode some openers leave a family of words too large for the rows that are left.
  while (played.at(-1) !== answer && played.length < 6) {
    const stopped = pause(plan.stopsAfterMs[played.length]).then(() => lifeline.stopWorker());
    await lifeline.closePopup();
    await game.play(guess);
    played.push(guess);
    const panel = overlay ?? (await openPopup(lifeline, game));
    if (guess === answer) await panel.shows(`Solved in ${played.length}`);
    else if (played.length === 6) await panel.shows("Out of guesses");
    else {
      await panel.shows(new RegExp(`${played.length} guess(es)? played · ${hardMode ? "hard" : "normal"} mode`));
      guess = await panel.bestGuess();
      expect(guess, played.join()).toBe(rightGuess(answer, played, hardMode));
    }
    await stopped;
  }
  const recorded = async () => (await recordedGames(lifeline)).map(({ rows }) => rows.map((row) => row.guess));
  await expect.poll(recorded).toEqual([played]);
});

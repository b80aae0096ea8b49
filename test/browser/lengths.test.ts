import { expect, test } from "vitest";
import { screenshot, useLifeline } from "./harness/index.ts";
import { openPopup } from "./panel.ts";

const lifeline = useLifeline();

test.each(["kind", "bucket", "morning"])("a custom puzzle of %s is won by the advice", async (answer) => {
  const game = await lifeline.openGame({ answer, path: "/games/create/wordle/abc" });
  for (let row = 0; !(await game.state()).words.includes(answer); row++) {
    expect(row).toBeLessThan(6);
    const popup = await openPopup(lifeline, game);
    await popup.shows(`${row} guess${row === 1 ? "" : "es"} played`);
    const guess = await popup.bestGuess();
    if (row === 1) await screenshot(popup.page, `advice-${answer.length}-letters`);
    expect(await popup.all(".content", "scrollWidth")).toEqual(await popup.all(".content", "clientWidth"));
    await lifeline.closePopup();
    await game.play(guess);
  }
  await (await openPopup(lifeline, game)).shows(/Solved in \d/);
});

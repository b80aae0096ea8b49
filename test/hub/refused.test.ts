import { expect, test } from "vitest";
import { Rig } from "./rig.ts";

test("a word that the game refused is not advised again in that game", async () => {
  const rig = await Rig.start();
  const custom = { puzzle: "custom", variant: { length: 6, maxGuesses: 6 } };
  const page = await rig.page(1, "salter:bbbygb", custom);
  const advised = [];
  for (let tries = 0; tries < 3; tries++) {
    await page.act({ type: "allow", what: "guess" });
    await page.show("guess");
    await rig.run(() => page.screen.guess?.phase === "done");
    const { guess, worstCase } = page.screen.guess.pick;
    expect(worstCase).not.toBeNull();
    advised.push(guess);
    await page.act({ type: "refused", word: guess });
    await rig.restart();
    page.link.open();
  }
  expect(new Set(advised).size).toBe(3);
});

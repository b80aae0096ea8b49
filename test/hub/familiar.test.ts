import { expect, test } from "vitest";
import { excuseOf } from "../../src/ui/reveals/claims.ts";
import { FAMILIAR } from "../../src/words/lists.ts";
import { Rig } from "./rig.ts";

async function hardAdvice(board, settings = {}) {
  const rig = await Rig.start(settings);
  const page = await rig.page(1, board, { hardMode: true });
  await page.act({ type: "allow", what: "guess" });
  await page.show("guess");
  await rig.run();
  return { ...page.screen.guess, strategy: "minimax", mode: "hard" };
}

test.for([
  ["float:bbyby touch:gybby", "theow"],
  ["place:gbbbb proud:ggbbb", "premy"],
  ["weigh:bygbb slime:gbgbg spice:gbgbg", "skite"],
])("after %s a familiar word leads, with the minimax word %s below it", async ([board, minimax]) => {
  const { pick } = await hardAdvice(board);
  expect(FAMILIAR.has(pick.guess)).toBe(true);
  expect(pick).toMatchObject({ worstCase: expect.any(Number), secondBest: true, proof: "full" });
  const { pick: best } = await hardAdvice(board, { everyday: false });
  expect(best.guess).toBe(minimax);
  const reason = `which wins in at most ${best.worstCase}`;
  expect(pick.others[0]).toEqual({ role: "optimum", guess: minimax, reason });
});

test("an obscure word leads where it alone keeps the win certain, and says so", async () => {
  const claim = await hardAdvice("honey:bbbbg risky:bbbbg daffy:bbbbg muggy:bgybg");
  expect(claim.pick).toMatchObject({ guess: "gulpy", worstCase: 2 });
  expect(excuseOf(claim)).toMatch(/unusual word/);
});

test("where no win is certain, the best chance leads, and the word that finds the most stands below", async () => {
  const board = "tiger:bbbgg poker:bgbgg";
  const [{ pick }, { pick: most }] = [await hardAdvice(board), await hardAdvice(board, { everyday: false })];
  expect(pick).toMatchObject({ worstCase: null, byOdds: true });
  expect(pick.chance).toBeGreaterThan(most.chance + 0.02);
  expect(pick.others[0]).toMatchObject({ role: "optimum", guess: most.guess });
});

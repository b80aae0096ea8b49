import { expect, test } from "vitest";
import { clear } from "../../src/ui/manual/edits.ts";
import { type } from "../ui/hand.ts";
import { Rig } from "./rig.ts";

const chip = (hard) => ({ type: "mode", hard });

/** A popup on hand entry, and a function that edits its board as the editor does. */
async function byHand() {
  const popup = await (await Rig.start()).popup(1);
  await popup.act({ type: "manual", on: true });
  const edit = (next) => popup.act({ type: "draft", draft: next(popup.view.draft) });
  return { popup, edit, keys: (text: string) => edit((draft) => type(text, draft)) };
}

test("the first row is played in the mode that the empty board showed", async () => {
  const { popup, edit, keys } = await byHand();
  await popup.act(chip(true));
  await keys("slate bbbbb");
  await popup.act(chip(false));
  await edit(clear);
  const shown = popup.screen.mode;
  await keys("crane bbbby");
  expect([shown, popup.screen.mode]).toEqual(["normal", "normal"]);
});

test("playing it safest, chosen on the empty board, lasts into the game", async () => {
  const { popup, keys } = await byHand();
  await popup.act({ type: "safest", on: true });
  await keys("crane bbbby");
  expect(popup.screen).toMatchObject({ safest: true, rows: { length: 1 } });
});

test("a row that breaks hard mode leaves the mode as it was chosen", async () => {
  const { popup, keys } = await byHand();
  await popup.act(chip(true));
  await keys("crane bbbby moist bbbbb");
  expect(popup.screen).toMatchObject({ mode: "hard", rows: { length: 2 } });
});

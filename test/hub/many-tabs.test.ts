import fc from "fast-check";
import { expect, test } from "vitest";
import { colour } from "../../src/game/colours.ts";
import { LISTS } from "../../src/words/lists.ts";
import { draw, expectRight, likelyWord } from "../panel/oracle.ts";
import { Rig } from "./rig.ts";

/** On the list `all`, each leaves so many words that its search is still running when the next row lands. */
const SLOW_OPENERS = ["fuzzy", "mummy", "puppy", "jiffy", "buzzy", "yummy", "vivid", "queue", "whiff", "pygmy"];
const FOLLOW_UPS = ["stare", "doily"];

/** All the different advice that a panel has been given. */
function notesOf({ views }) {
  const notes = views
    .filter(({ screen }) => screen.kind === "playing")
    .map(({ screen: { rows, count, guess } }) => ({
      rows: rows.map((row) => row.guess),
      page: rows.map((row) => row.guess),
      count: count?.scope.count.toString(),
      proved: guess?.pick?.proof === "full" && guess.phase === "done" ? guess.pick.guess : undefined,
    }));
  return [...new Map(notes.map((note) => [JSON.stringify(note), note])).values()];
}

test("ten tabs, rows landing in mid-search and a flickering popup: all advice is for the board in view", async () => {
  const rig = await Rig.start({ alwaysCount: true, list: "all" });
  rig.pace = 1;
  const board = ({ answer, played }) => played.map((word) => `${word}:${colour(word, answer)}`).join(" ");
  const tabs = [];
  /** Only the tab in front is looked at. */
  const bringToFront = (tab) => Promise.all(tabs.map((each) => each.page.act({ type: "looking", on: each === tab })));
  async function searchALittle() {
    let slices = 0;
    await rig.run(() => ++slices > 10);
  }
  for (const [id, opener] of SLOW_OPENERS.entries()) {
    const slow = likelyWord.filter((word) => !FOLLOW_UPS.includes(word) && colour(opener, word) === "bbbbb");
    const tab = { id, answer: draw(slow, 1, id)[0], played: [opener], day: `2024-01-1${id}` };
    tab.page = await rig.page(id, board(tab), { puzzle: tab.day, day: tab.day });
    tabs.push(tab);
    await bringToFront(tab);
    await tab.page.show("guess");
    await rig.run(() => tab.page.screen.guess.pick);
    expect(tab.page.screen.guess.phase).toBe("running");
  }

  // Every tab gets both rows, in a shuffled order. After each, the popup is opened on it and on another tab.
  const turns = tabs.flatMap((tab) => FOLLOW_UPS.map(() => tab.id));
  const [order, glances] = draw(fc.shuffledSubarray(turns, { minLength: turns.length }), 2, 10);
  for (const [turn, id] of order.entries()) {
    const [tab, other] = [tabs[id], tabs[glances[turn]]];
    await bringToFront(tab);
    tab.played.push(FOLLOW_UPS[tab.played.length - 1]);
    await tab.page.read(board(tab), { puzzle: tab.day, day: tab.day });
    // Closed again before it has heard from the worker.
    const { link } = rig.panel(`tab:${id}`, false);
    link.open();
    link.close();
    await bringToFront(other);
    const popup = await rig.popup(other.id);
    await searchALittle();
    const notes = notesOf(popup).map((note) => ({ ...note, page: undefined }));
    expect(notes.at(-1).count).toBeDefined();
    expectRight(notes, other, LISTS.all);
    popup.link.close();
  }

  for (const tab of tabs) {
    await bringToFront(tab);
    await tab.page.show("guess");
    await tab.page.act({ type: "allow", what: "guess" });
    await rig.run(() => tab.page.screen.guess.phase === "done");
    expect(notesOf(tab.page).at(-1)).toMatchObject({ rows: tab.played, proved: expect.any(String) });
    expectRight(notesOf(tab.page), tab, LISTS.all);
  }
});

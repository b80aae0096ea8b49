import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { NO_HELP } from "../../src/coach/help.ts";
import { formatSquares, parseBoard } from "../../src/game/notation.ts";
import { addWord, clear, undo } from "../../src/ui/manual/edits.ts";
import { paste } from "../../src/ui/manual/pasting.ts";
import { puzzleOf } from "../../src/words/days.ts";
import { boardOf, gamesIn, handPanel, pastOf, startSmall } from "./record-rig.ts";

const [YESTERDAY, TODAY] = ["2026-03-09", "2026-03-10"];
const GAME = boardOf("crane moist light fight");
const SLIP = GAME.replace("fight", "tight");
const OTHER = boardOf("raise tumpy cloud");
const LOSS = boardOf("crane light might night sight tight", "fight");
const firstRows = (board, count) => board.split(" ").slice(0, count).join(" ");
const shareOf = (day) =>
  [`Wordle ${puzzleOf(day)} 4/6`, ...parseBoard(GAME).board.map(({ colours }) => formatSquares(colours))].join("\n");

beforeEach(() => void vi.useFakeTimers({ now: new Date(2026, 2, 10, 12), toFake: ["Date"] }));
afterEach(() => void vi.useRealTimers());

async function start(settings = {}) {
  const rig = await startSmall(settings);
  const hand = await handPanel(rig);
  const type = async (board) => {
    for (const row of board.split(" ")) await hand.edit(addWord, ...row.split(":"));
  };
  /** The games that count, and the past answers. */
  const kept = async () => {
    const games = (await gamesIn(rig)).filter(({ disputed }) => !disputed);
    return [
      games.map(({ day, kind, rows }) => `${kind === "puzzle" ? day : kind} ${rows.at(-1).guess}`).sort(),
      pastOf(rig),
    ];
  };
  return { rig, hand, type, kept };
}

const only = (...games) => [games, games];

test.for(["pasted over", "cleared and typed again"])(
  "a slip that is %s leaves one game, and its answer",
  async (how) => {
    const { hand, type, kept } = await start();
    await hand.edit(paste, SLIP);
    expect(await kept()).toEqual(only(`${TODAY} tight`));
    if (how === "pasted over") await hand.edit(paste, GAME);
    else await hand.edit(clear).then(() => type(GAME));
    expect([await kept(), hand.view.record.kind]).toEqual([only(`${TODAY} fight`), "kept"]);
  },
);

test("Undo takes a pasted game back, and after Clear one tap does", async () => {
  const { hand, kept } = await start();
  await hand.edit(paste, GAME);
  await hand.edit(undo);
  expect([await kept(), hand.view.record]).toEqual([only(), null]);
  await hand.edit(paste, "hello:ggggg");
  await hand.edit(clear);
  expect([await kept(), hand.view.record.kind]).toEqual([only(`${TODAY} hello`), "cleared"]);
  await hand.editRecord({ type: "delete", id: hand.view.record.game.id });
  expect([await kept(), hand.view.record]).toEqual([only(), null]);
});

test("last night's game moves to its day when its share is pasted, with its words and its help", async () => {
  const { rig, hand, type, kept } = await start();
  await type(firstRows(GAME, 3));
  await hand.show("count");
  await type("fight:ggggg");
  await hand.edit(paste, shareOf(YESTERDAY));
  expect(await kept()).toEqual(only(`${YESTERDAY} fight`));
  await rig.page(1, OTHER, { day: TODAY });
  await rig.run();
  expect((await gamesIn(rig)).map(({ help }) => help.count)).toEqual([true, false]);
});

test.for(["Clear and a paste", "the share", "the game's page"])(
  "help counts when the game is finished by %s",
  async (how) => {
    const { rig, hand, type } = await start();
    await type(
      how === "the share" ? GAME.replace("moist:bbybg", "moist:bbbbg").replace(/ light.*/, "") : firstRows(GAME, 2),
    );
    await hand.show("count");
    if (how === "the game's page") await rig.page(1, GAME, { day: TODAY }).then(() => rig.run());
    else if (how === "the share") {
      await hand.edit(paste, shareOf(TODAY));
      for (const word of ["light", "fight"]) await hand.edit(addWord, word);
    } else await hand.edit(clear).then(() => hand.edit(paste, GAME));
    expect(await gamesIn(rig)).toMatchObject([
      { help: { ...NO_HELP, count: true }, rows: [...parseBoard(GAME).board] },
    ]);
  },
);

test.for([
  ["keeps the new one", (first, { id }) => ({ type: "prefer", id, rival: first.id }), only(`${TODAY} cloud`)],
  ["keeps the first", ({ id }, other) => ({ type: "prefer", id, rival: other.id }), only(`${TODAY} fight`)],
  [
    "moves the first",
    ({ id }) => ({ type: "redate", id, day: YESTERDAY }),
    only(`${YESTERDAY} fight`, `${TODAY} cloud`),
  ],
  [
    "moves the new one",
    (_, { id }) => ({ type: "redate", id, day: YESTERDAY }),
    only(`${YESTERDAY} cloud`, `${TODAY} fight`),
  ],
  ["keeps both", (_, { id }) => ({ type: "set-apart", id }), [[`${TODAY} fight`, "other cloud"], [`${TODAY} fight`]]],
])("another game for the same day is asked about, and the player %s for good", async ([, choose, expected]) => {
  const { rig, hand, kept } = await start();
  await hand.edit(paste, GAME);
  await hand.edit(paste, OTHER);
  expect([await kept(), hand.view.record.kind]).toEqual([only(`${TODAY} fight`), "dispute"]);
  const { games } = hand.view.record;
  await hand.editRecord(choose(...games));
  await rig.restart();
  await vi.waitFor(() => rig.run().then(() => expect(hand.view.record?.kind).toMatch(/kept|left-out/)));
  expect([await kept(), (await gamesIn(rig)).length]).toEqual([expected, expected[0].length]);
});

test("Undo brings back the game that a pasted one replaced", async () => {
  const { hand, kept } = await start();
  await hand.edit(paste, GAME);
  await hand.edit(paste, OTHER);
  const [first, second] = hand.view.record.games;
  await hand.editRecord({ type: "prefer", id: second.id, rival: first.id });
  await hand.edit(undo);
  expect(await kept()).toEqual(only(`${TODAY} fight`));
});

test("until the player chooses, the game's own page is believed before a board entered by hand", async () => {
  const { rig, hand, kept } = await start();
  await hand.edit(paste, "hello:ggggg");
  const page = await rig.page(1, GAME, { day: TODAY });
  await rig.run();
  expect([await kept(), page.view.record.kind]).toEqual([only(`${TODAY} fight`), "dispute"]);
});

test("a deleted game takes back the answer that it taught, and not one that a list gave", async () => {
  const { rig, hand } = await start();
  await hand.act({ type: "learn-past", answers: [{ word: "fight", date: YESTERDAY }] });
  await rig.page(1, GAME, { puzzle: YESTERDAY, day: YESTERDAY });
  await rig.page(2, OTHER, { day: TODAY });
  await rig.run();
  for (const { id } of await gamesIn(rig)) await hand.editRecord({ type: "delete", id });
  expect([await gamesIn(rig), pastOf(rig)]).toEqual([[], [`${YESTERDAY} fight`]]);
});

test("the answer given after a loss is recorded, is a past answer, and must fit the tiles", async () => {
  const { rig } = await start();
  const page = await rig.page(1, LOSS, { day: TODAY });
  const answers = [];
  for (const word of ["cloud", "wight", "fight", null]) {
    await page.act({ type: "answer", word });
    await rig.run();
    answers.push([(await gamesIn(rig))[0].answer, ...pastOf(rig)]);
  }
  expect(answers).toEqual([[null], ["wight", `${TODAY} wight`], ["fight", `${TODAY} fight`], [null]]);
});

test("a finished game keeps its mode in every tab, unless the player corrects it", async () => {
  const { rig } = await start();
  const page = await rig.page(1, GAME, { day: TODAY });
  await rig.run();
  await page.read(GAME, { day: TODAY, hardMode: true });
  await page.act({ type: "settings", change: { hardMode: "on" } });
  const later = await rig.page(2, GAME, { day: TODAY, hardMode: true });
  await later.show("review");
  await rig.run();
  expect([page.screen.mode, later.screen.mode, (await gamesIn(rig))[0].mode]).toEqual(["normal", "normal", "normal"]);
  expect(later.screen.review.summary).not.toContain("*");
  await page.act({ type: "mode", hard: true });
  await rig.run();
  expect(await gamesIn(rig)).toMatchObject([{ mode: "hard", report: { skill: expect.any(Number) } }]);
});

/** A practice game in a page that has just been loaded. */
async function practise(rig, id, board) {
  const panel = rig.panel(`own:practice-${Math.random()}`, true);
  await panel.read(board, { puzzle: `practice-${id}` });
  await rig.run();
  return panel;
}

test("a practice game keeps its help and its one entry through reloads and midnight, and stays erased", async () => {
  const { rig } = await start();
  const first = await practise(rig, 1, firstRows(GAME, 1));
  await first.act({ type: "hints", count: 1 });
  await rig.run();
  first.link.close();
  await practise(rig, 1, GAME);
  rig.today = "2026-03-11";
  vi.advanceTimersByTime(86_400_000);
  await practise(rig, 1, GAME);
  expect(await gamesIn(rig)).toMatchObject([{ day: TODAY, help: { hints: 1 } }]);
  await rig.record.erase();
  await practise(rig, 1, GAME);
  expect(await gamesIn(rig)).toEqual([]);
});

test("practice games are in the order of their ends, the same rows or not, and a row tried again is none", async () => {
  const { rig } = await start();
  for (const [id, board] of [
    [1, OTHER],
    [2, GAME],
    ["retry-3", GAME],
    [4, OTHER],
    [5, OTHER],
  ]) {
    await practise(rig, id, board);
    vi.advanceTimersByTime(1000);
  }
  expect((await gamesIn(rig)).map(({ rows }) => rows[0].guess)).toEqual(["raise", "crane", "raise", "raise"]);
});

test("nothing of a game in a private window is stored, on the page or by hand", async () => {
  const rig = await startSmall();
  rig.privateTabs.add(1).add(2);
  const before = structuredClone(rig.local.items);
  const page = await rig.page(1, firstRows(GAME, 2), { day: TODAY });
  await page.show("count");
  await page.read(GAME, { day: TODAY });
  await (await handPanel(rig, 2)).edit(paste, OTHER);
  const outside = await handPanel(rig, 3);
  await rig.run();
  expect([await gamesIn(rig), rig.local.items, page.view.record]).toEqual([[], before, { kind: "private" }]);
  await outside.edit(paste, GAME);
  expect(await gamesIn(rig)).toHaveLength(1);
});

test.for([
  ["is shown and recorded", ["", firstRows(GAME, 3), GAME], "over"],
  ["waits", [GAME], "finished"],
  ["waits, after another page's empty board", ["", GAME], "finished"],
])("another site's finished board %s", async ([, boards, kind]) => {
  const rig = await startSmall();
  const page = rig.panel("tab:1", true);
  for (const board of boards) await page.read(board, { puzzle: "other", visual: true });
  await rig.run();
  expect([page.screen.kind, (await gamesIn(rig)).length]).toEqual([kind, kind === "over" ? 1 : 0]);
  if (kind === "finished") expect(page.screen).toEqual({ kind });
  await page.act({ type: "claim" });
  await rig.run();
  expect([page.screen.kind, await gamesIn(rig)]).toMatchObject(["over", [{ kind: "other" }]]);
});

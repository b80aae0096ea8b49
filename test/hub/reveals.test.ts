import { expect, test, vi } from "vitest";
import { meaningOf } from "../../src/coach/meanings.ts";
import { colour } from "../../src/game/colours.ts";
import { MeaningLoader } from "../../src/hub/meanings.ts";
import { isSlur } from "../../src/words/gate.ts";
import { FAMILIAR, LISTS } from "../../src/words/lists.ts";
import { Rig } from "./rig.ts";

const MANY = "raise:bbbbb tumpy:bybbb";
const FOUR = "trill:bgggg";
const LAST_ROW = "slung:bbbbb catch:bgggg batch:bgggg hatch:bgggg match:bgggg";
const TRAP = "crane:ybybb match:bgggg";
const allow = (what) => ({ type: "allow", what });
const unfold = (id) => ({ type: "unfold", id, shown: true });
const hints = (count) => ({ type: "hints", count });

test("no count, word or guess leaves the worker until it is asked for", async () => {
  const rig = await Rig.start();
  const page = await rig.page(1, MANY, { typed: "fjord" });
  await rig.run();
  expect(page.screen).toMatchObject({ count: null, hints: null, words: null, guess: null, check: null, sign: null });
  expect(rig.badges.get(1)).toBe(null);
  expect(page.screen.meanings).toEqual({});
  await page.act(hints(20));
  await page.show("count", "check", "figures");
  await rig.run();
  expect(page.screen.check.figures.best.proof).toBe("full");
  const sent = JSON.stringify(page.views);

  await page.show("words", "guess");
  await page.act({ type: "unfold", id: "figures", shown: true });
  await rig.run();
  const { words, guess } = page.screen;
  const { others, figures } = guess.pick;
  expect(figures.runnersUp).toHaveLength(5);
  const named = [
    ...[...words.words, ...words.rarerWords].map(([word]) => word),
    ...[guess.pick, ...others, ...figures.runnersUp].map((each) => each.guess),
  ];
  // A word is either a field of its own, or in capitals in a sentence.
  expect(named.filter((word) => sent.includes(`"${word}"`) || sent.includes(word.toUpperCase()))).toEqual([]);
});

test("the words come likeliest first, with chances that add up", async () => {
  const page = await (await Rig.start()).page(1, MANY);
  await page.show("words");
  const { words, rarerWords } = page.screen.words;
  const chances = words.map(([, chance]) => chance);
  expect(chances).toEqual(chances.toSorted((a, b) => b - a));
  expect(chances[0]).toBeGreaterThan(chances.at(-1));
  expect([...words, ...rarerWords].reduce((sum, [, chance]) => sum + chance, 0)).toBeCloseTo(1, 1);
});

test("a meaning is offered for an unfamiliar word on show, and sent only when it is asked for", async () => {
  const page = await (await Rig.start()).page(1, "raise:bbbbb");
  await page.act(unfold("meaning:vodun"));
  expect(page.screen.meanings).toEqual({});
  await page.show("words");
  const offered = Object.keys(page.screen.meanings);
  expect(offered.filter((word) => FAMILIAR.has(word))).toEqual([]);
  const word = offered.find((each) => each !== "vodun");
  expect(JSON.stringify(page.views)).not.toContain(meaningOf(word).text);
  await page.act(unfold(`meaning:${word}`));
  expect(page.screen.meanings[word]).toBe(meaningOf(word).text);
});

test("the groups wait to be unfolded, and then only the one that is opened has its words", async () => {
  const rig = await Rig.start();
  const page = await rig.page(1, MANY);
  await page.show("guess");
  await rig.run();
  expect(page.screen.guess.pick.figures).toBe(null);
  await page.act(unfold("figures"));
  const { guess, figures } = page.screen.guess.pick;
  expect(figures.groups.filter(({ words }) => words)).toEqual([]);
  const [{ colours, size }] = figures.groups;
  await page.act(unfold(`group:${colours}`));
  const opened = page.screen.guess.pick.figures.groups.filter(({ words }) => words);
  expect(opened.map(({ words }) => words.map((word) => colour(guess, word)))).toEqual([Array(size).fill(colours)]);
});

test.for([FOUR, "crane:gbybb cacti:ggyyb"])("with few words left on %s, each spoiler asks first", async (board) => {
  const rig = await Rig.start({ list: "classic" });
  const page = await rig.page(1, board, { typed: "catch" });
  await page.show("words", "guess", "check", "figures");
  await rig.run();
  expect(page.screen).toMatchObject({ words: "confirm", guess: "confirm", check: { figures: "confirm" } });
  await page.act(allow("words"));
  expect(page.screen).toMatchObject({ words: { scope: { list: "classic" } }, guess: "confirm" });
});

test("a longer list asks first too, once past answers have made one word the favourite", async () => {
  const page = await (await Rig.start()).page(1, "crane:bbbgb sound:bgggg", { day: "2026-03-10" });
  await page.show("words");
  const [, ...others] = page.screen.words.words;
  expect(others.length).toBeGreaterThanOrEqual(5);
  await page.act({ type: "learn-past", answers: others.map(([word], day) => ({ word, date: `2025-12-1${day}` })) });
  expect(page.screen.words).toBe("confirm");
});

test("each press gives one more hint, the clues wait for a second press, and no word that they lead to is sent", async () => {
  const rig = await Rig.start();
  const page = await rig.page(1, "ounce:bybbb strum:yyyyb");
  await page.show("hints");
  await rig.run();
  expect(page.screen.hints).toMatchObject({ given: [expect.any(String)], count: 1, next: "hint" });
  await page.act(hints(20));
  const mild = page.screen.hints.given;
  expect(page.screen.hints.next).toBe("confirm");
  expect(JSON.stringify(page.views)).not.toContain(meaningOf("trust").text);
  await page.act(allow("letters"));
  expect(page.screen.hints).toMatchObject({
    given: [...mild, expect.stringContaining(meaningOf("trust").text)],
    next: "none",
  });
  expect(JSON.stringify(page.views)).not.toMatch(/trus[st]|leadsTo|holdsFor/i);
  const firsts = page.views.flatMap(({ screen }) => screen.hints?.given[0] ?? []);
  expect(new Set(firsts).size).toBe(1);
});

test("a warning that names the letters to test is the whole answer to the first press", async () => {
  const rig = await Rig.start();
  const page = await rig.page(1, TRAP, { hardMode: false });
  await page.show("hints");
  await rig.run();
  expect(page.screen.hints).toMatchObject({ standing: { warning: true }, given: [], count: 1, next: "hint" });
  await page.act(hints(2));
  expect(page.screen.hints.given).toEqual([expect.stringContaining("has the pattern")]);
});

test.for([
  [false, TRAP, false],
  [true, TRAP, true],
  [true, MANY, false],
])("with the setting for warnings at %s, %s is marked unasked: %s", async ([warnOfTraps, board, trapAhead]) => {
  const rig = await Rig.start({ warnOfTraps });
  const page = await rig.page(1, board);
  await rig.run();
  expect(page.screen).toMatchObject({ trapAhead, hints: null });
  expect(JSON.stringify(page.views)).not.toMatch(/ATCH|danger/);
});

test("the meanings of each length load once, and a load that fails is reported and tried again", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const load = vi.fn().mockRejectedValueOnce(new Error("offline")).mockResolvedValue(meaningOf);
  const phases = [];
  // As in a session, each change asks for them again.
  const loader = new MeaningLoader(load, () => {
    phases.push(loader.phaseOf(5));
    loader.prepare(5);
  });
  for (const expected of [["failed"], ["failed", "done"], ["failed", "done"]]) {
    loader.prepare(5);
    await new Promise((resolve) => setTimeout(resolve));
    expect(phases).toEqual(expected);
  }
  expect([load.mock.calls, loader.meaningOf("mango"), loader.meaningOf("plum")]).toEqual([
    [[5], [5]],
    meaningOf("mango"),
    null,
  ]);
  warn.mockRestore();
});

test("a classic strategy promises nothing, and its hints still come from an exact search", async () => {
  const rig = await Rig.start({ strategy: "smallest-group:2" });
  const page = await rig.page(1, MANY);
  await page.show("guess");
  await page.act(hints(1));
  await rig.run();
  expect(page.screen.guess.pick).toMatchObject({ proof: "none", worstCase: null, total: null });
  expect(page.screen.guess.pick.others[0]).toMatchObject({
    role: "minimax",
    reason: expect.stringMatching(/within 3/),
  });
  expect(page.screen.hints.standing.kind).toBe("room");
});

test("a check is for one word, and on the last row it asks first and gives no sign", async () => {
  const rig = await Rig.start({ list: "classic", checkAsTyped: true });
  const page = await rig.page(1, FOUR, { typed: "fudge" });
  await page.show("check");
  await rig.run();
  expect(page.screen).toMatchObject({ sign: { verdict: "safe" }, check: { verdict: "safe", figures: null } });
  await page.read(FOUR, { typed: "drill" });
  expect(page.screen.check).toBe(null);

  await page.read(LAST_ROW, { typed: "watch" });
  await page.show("check");
  await rig.run();
  expect(page.screen).toMatchObject({ sign: null, check: "confirm" });
  await page.act(allow("check"));
  expect(page.screen.check.verdict).toBe("none-safe");
  await page.read(LAST_ROW, { typed: "patch" });
  await page.show("check");
  expect(page.screen.check).toBe("confirm");
});

test("a check lists every clue that a poor guess ignores, and only one for a good test word", async () => {
  const rig = await Rig.start({ list: "classic" });
  const page = await rig.page(1, FOUR);
  const checks = [];
  for (const typed of ["fudge", "count"]) {
    await page.read(FOUR, { typed });
    await page.show("check");
    await rig.run();
    checks.push([page.screen.check.tone === "good", page.screen.check.ignored.length]);
  }
  expect(checks).toEqual([
    [true, 1],
    [false, 5],
  ]);
});

test("playing it safest counts the rarer words in for the rest of the game", async () => {
  const rig = await Rig.start({ alwaysCount: true });
  const page = await rig.page(1, "raise:bbbbb");
  const { scope, rarer } = page.screen.count;
  await page.act({ type: "safest", on: true });
  expect(page.screen).toMatchObject({
    count: { scope: { count: scope.count + rarer, list: "all", widened: false }, rarer: 0 },
    safest: true,
  });
  await page.read(MANY);
  expect(page.screen.count.scope.list).toBe("all");
  await page.read("");
  expect(page.screen.count.scope.list).toBe("likely");
});

test("a slur on an imported list is masked", async () => {
  const slur = LISTS.classic.guesses.find(isSlur);
  const rig = await Rig.start();
  const page = await rig.page(1, `xxxxx:${colour("xxxxx", slur)}`);
  await page.act({ type: "import", role: "answers", file: { name: "mine", words: [slur] } });
  await page.act(allow("words"), allow("guess"));
  await page.show("words", "guess");
  await rig.run();
  expect(page.screen).toMatchObject({
    words: { words: [[`${slur[0]}****`, 1]] },
    guess: { pick: { guess: `${slur[0]}****` } },
  });
  expect(JSON.stringify(page.views)).not.toContain(slur);
});

test.for([
  ["the page's flag", "raise:ybbbb", true, "auto", "hard"],
  ["no flag", "raise:ybbbb", null, "auto", "unknown"],
  ["no flag, and a row that hard mode refuses", "raise:ybbbb mount:bbbbb", null, "auto", "normal"],
  ["a stale flag", "raise:ybbbb mount:bbbbb", true, "auto", "normal"],
  ["the setting, on", "raise:ybbbb", false, "on", "hard"],
  ["the setting, off", "raise:ybbbb", true, "off", "normal"],
])("the mode from %s", async ([, board, hardMode, setting, mode]) => {
  const rig = await Rig.start({ hardMode: setting });
  expect((await rig.page(1, board, { hardMode })).screen.mode).toBe(mode);
});

test("with the mode unknown, the advice is legal in hard mode until the player says otherwise", async () => {
  const rig = await Rig.start({ list: "classic" });
  const page = await rig.page(1, FOUR, { hardMode: null });
  await page.show("guess");
  await page.act(allow("guess"));
  await rig.run();
  const first = page.screen.guess.pick;
  expect(first).toMatchObject({ guess: expect.stringMatching(/rill$/), worstCase: 4, replaces: null });
  await page.act({ type: "mode", hard: false });
  await rig.run();
  expect(page.screen.guess.pick).toMatchObject({ worstCase: 2, replaces: expect.any(String) });
});

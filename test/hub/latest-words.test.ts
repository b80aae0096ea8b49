import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { colour } from "../../src/game/colours.ts";
import { DOWNLOAD_MS, MAX_DOWNLOAD_BYTES } from "../../src/hub/download.ts";
import { dayOf, puzzleOf } from "../../src/words/days.ts";
import { LATEST_SITE } from "../../src/words/latest/sources.ts";
import { LISTS } from "../../src/words/lists.ts";
import {
  asCsv,
  asJson,
  filesOf,
  historyOf,
  NEW_WORDS,
  savedCopies,
  startVolunteers,
  type Volunteers,
} from "../words/volunteers.ts";
import { Rig } from "./rig.ts";

const DAYS = 100;
const HISTORY = historyOf(DAYS);
const FILES = filesOf(HISTORY);
const WORDS = LISTS.classic.guesses.length + NEW_WORDS.length;
const WHOLE = { past: { count: DAYS, latest: dayOf(DAYS - 1) }, words: WORDS };
const realFetch = fetch;

let site: Volunteers;
let rig: Rig;
let page: ReturnType<Rig["panel"]>;
let options: RequestInit;

beforeEach(async () => {
  site = await startVolunteers({ ...FILES });
  vi.stubGlobal("fetch", (address, given) => {
    options = given;
    return realFetch(site.origin + address.slice(LATEST_SITE.length), given);
  });
  rig = await Rig.start({ record: false });
  rig.today = dayOf(DAYS);
  page = await rig.page(1, "", { kind: "no-board" });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  site.stop();
});

async function finished() {
  do await rig.deliver();
  while (page.view.latest.loading);
  return page.view.latest;
}

async function getLatest(changes = {}) {
  site.files = { ...FILES, ...changes };
  await page.act({ type: "get-latest" });
  return finished();
}

async function reopen(board = "", more = { kind: "no-board" }) {
  await rig.restart();
  await page.read(board, more);
}

test("one tap makes three anonymous requests, and what they bring outlasts a restart and can be removed", async () => {
  await page.act({ type: "learn-past", answers: [{ word: "quirk", date: null }] });
  const own = structuredClone(rig.local.items.past);
  expect(site.requests).toEqual([]);
  expect(await getLatest()).toEqual({ stored: WHOLE, loading: false, problems: [] });
  expect(options).toMatchObject({ credentials: "omit", referrerPolicy: "no-referrer", cache: "no-store" });
  await reopen();
  expect([page.view.latest.stored, page.view.past.count, site.requests.length]).toEqual([WHOLE, DAYS + 1, 3]);
  expect(Object.keys(rig.local.items.latest)).toEqual(["version", "day", "tried", "words", "answers"]);
  expect(rig.local.items.past).toEqual(own);
  await page.act({ type: "forget-latest" });
  expect([page.view.latest.stored, page.view.past.count, rig.local.items.latest]).toEqual([null, 1, undefined]);
});

test("the saved copies of the real files are read whole", async (context) => {
  const copies = savedCopies() ?? context.skip("../shared/lists is absent");
  const { results } = JSON.parse(copies.json);
  rig.today = dayOf(puzzleOf(results.at(-1).date) + 1);
  const past = { count: new Set(results.map(({ word }) => word)).size, latest: results.at(-1).date };
  expect(await getLatest(copies)).toEqual({ stored: { past, words: 14_855 }, loading: false, problems: [] });
});

const hangsUp = (response) => response.writeHead(200, { "content-length": 9999 }).write("ab", () => response.destroy());

test.each([
  ["missing", () => undefined, /is no longer there/],
  ["rate-limited", () => (response) => response.writeHead(429).end(), /too many requests/],
  ["broken", () => (response) => response.writeHead(503).end(), /gave the error 503/],
  ["cut short", (text) => text.slice(0, 1003), /cut short/],
  ["cut off on its way", () => hangsUp, /was cut short/],
  ["empty", () => "", /cut short or damaged/],
  ["an HTML page", () => "<!DOCTYPE html>\n<p>Sorry", /came as a web page/],
  ["oversized", () => "a".repeat(MAX_DOWNLOAD_BYTES + 1), /is too large/],
])("a source that is %s is named, the others are used, and nothing is lost", async (_, spoil, cause) => {
  const first = await getLatest({ words: spoil(FILES.words), json: spoil(FILES.json) });
  expect(first.stored).toEqual({ ...WHOLE, words: 0 });
  expect(first.problems).toEqual([expect.stringMatching(/^The list of accepted/), expect.stringMatching(/^The first/)]);
  expect((await getLatest({ csv: spoil(FILES.csv) })).stored).toEqual(WHOLE);
  const stored = structuredClone(rig.local.items.latest);
  const { problems } = await getLatest(
    Object.fromEntries(Object.entries(FILES).map(([name, text]) => [name, spoil(text)])),
  );
  expect(problems).toEqual(Array(3).fill(expect.stringMatching(cause)));
  expect(rig.local.items.latest).toEqual(stored);
});

test("a slow source is given up on", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  site.files = { words: () => {}, json: (response) => response.write("{"), csv: () => {} };
  await page.act({ type: "get-latest" });
  while (site.requests.length < 3) await rig.deliver();
  expect(page.view.latest.loading).toBe(true);
  vi.advanceTimersByTime(DOWNLOAD_MS);
  expect(await finished()).toMatchObject({ stored: null, problems: Array(3).fill(expect.stringMatching(/too long/)) });
});

test("offline, it says so once, and stores nothing", async () => {
  site.stop();
  expect(await getLatest()).toMatchObject({ stored: null, problems: [expect.stringMatching(/Are you online/)] });
  expect(rig.local.items.latest).toBe(undefined);
});

test("a list of accepted words without the classic answers is refused", async () => {
  const { stored, problems } = await getLatest({ words: LISTS.classic.guesses.slice(1).join("\n") });
  expect([stored.words, problems]).toEqual([0, [expect.stringMatching(/lacks some of the game’s own answers/)]]);
});

test("stale lists say so, and take nothing away", async () => {
  const stale = HISTORY.slice(0, 60);
  expect(await getLatest({ json: asJson(stale) })).toMatchObject({ stored: WHOLE, problems: [] });
  const { stored, problems } = await getLatest(filesOf(stale, LISTS.classic.guesses));
  expect([stored, problems]).toEqual([WHOLE, ["The published answers stop 41 days ago."]]);
});

test("a day on which the lists are at odds is left out, or keeps what was stored", async () => {
  const csv = asCsv(HISTORY.with(50, { date: dayOf(50), word: "janky" }));
  const { stored, problems } = await getLatest({ csv });
  expect([stored.past.count, problems]).toEqual([DAYS - 1, [expect.stringMatching(/disagree on 1 day,/)]]);
  await getLatest();
  await getLatest({ csv });
  expect(rig.local.items.latest.answers).toContain(`${dayOf(50)}:${HISTORY[50].word}`);
});

test("today's and tomorrow's answers leave no trace, and a later download picks them up", async () => {
  await getLatest();
  const without = structuredClone([rig.local.items, page.view]);
  await page.act({ type: "forget-latest" });
  const longer = historyOf(DAYS + 2);
  await getLatest({ json: asJson(longer), csv: asCsv(longer.with(DAYS, { date: dayOf(DAYS), word: "janky" })) });
  expect([rig.local.items.latest, page.view]).toEqual([without[0].latest, without[1]]);
  rig.today = dayOf(DAYS + 1);
  expect((await getLatest(filesOf(longer))).stored.past).toEqual({ count: DAYS + 1, latest: dayOf(DAYS) });
});

test("a list whose dates are a day early cannot pass today's answer for yesterday's", async () => {
  const longer = historyOf(DAYS + 1);
  const early = HISTORY.map(({ date }, at) => ({ date, word: longer[at + 1].word }));
  const { problems } = await getLatest({ json: asJson(HISTORY.slice(0, -3)), csv: asCsv(early) });
  expect([rig.local.items.latest.answers, problems]).toEqual(["", [expect.stringMatching(/disagree on 97 days/)]]);
});

test("it is repeated only by choice, after a week, and once a day while it fails", async () => {
  const requestsOn = async (day) => {
    rig.today = dayOf(DAYS + day);
    site.requests.length = 0;
    await reopen();
    await finished();
    return site.requests.length;
  };
  await getLatest();
  expect(await requestsOn(30)).toBe(0);
  await getLatest();
  await page.act({ type: "settings", change: { weeklyWords: true } });
  expect([await requestsOn(36), await requestsOn(37), await requestsOn(38)]).toEqual([0, 3, 0]);
  site.files = {};
  expect([await requestsOn(44), await requestsOn(44), await requestsOn(45)]).toEqual([3, 0, 3]);
  await page.act({ type: "forget-latest" });
  expect([page.view.settings.weeklyWords, await requestsOn(60)]).toEqual([false, 0]);
});

test("a download that the browser refuses to store is not called saved", async () => {
  rig.local.broken = true;
  await getLatest();
  await rig.deliver();
  expect(page.view.unsaved).toBe(true);
});

test("a stored download opens, whatever else a later version has put in it", async () => {
  const latest = {
    version: 2,
    day: dayOf(99),
    words: "janky <b>",
    answers: "2021-06-19:cigar 2021-02-30:rebut",
    more: 1,
  };
  rig.local.items.latest = latest;
  await reopen();
  expect(page.view.latest.stored).toEqual({ past: { count: 1, latest: "2021-06-19" }, words: 1 });
  await getLatest();
  expect(rig.local.items.latest).toMatchObject({ version: 2, more: 1 });
});

test("the new words are listed and advised, and past answers become less likely", async () => {
  const boardFor = (answer, guesses) => guesses.map((guess) => `${guess}:${colour(guess, answer)}`).join(" ");
  const wordsOn = async (board) => {
    await page.read(board, { day: rig.today });
    await page.act({ type: "allow", what: "words" }, { type: "allow", what: "guess" });
    await page.show("words");
    return page.screen.words;
  };
  const [janky, old] = [boardFor("janky", ["lanky", "march", "jived"]), HISTORY[DAYS - 1].word];
  const chance = async () => new Map((await wordsOn(boardFor(old, ["salet"]))).words).get(old);
  const before = await chance();
  expect((await wordsOn(janky)).words.flat()).not.toContain("janky");
  await getLatest();
  expect(await chance()).toBeLessThan(before / 2);
  expect((await wordsOn(janky)).words).toEqual([["janky", 1]]);
  await page.show("guess");
  await rig.run();
  expect(page.screen.guess.pick.guess).toBe("janky");
});

test.each([
  ["janky", "downloaded"],
  ["queso", "of last resort"],
])("%s, which is %s, gets hints, a check and a review", async (answer, origin) => {
  if (origin === "downloaded") await getLatest();
  const rows = ["lanky", "quest", "march", "jived"].map((guess) => `${guess}:${colour(guess, answer)}`).join(" ");
  await page.read(rows, { day: rig.today, typed: answer });
  await page.act({ type: "allow", what: "check" }, { type: "hints", count: 1 });
  await page.show("hints", "check");
  await rig.run();
  expect(page.screen).toMatchObject({ hints: { count: 1 }, check: { verdict: "safe" } });
  await page.read(`${rows} ${answer}:ggggg`, { day: rig.today });
  await page.show("review");
  await rig.run();
  expect(page.screen.review.report.rows[3].wordsLeft).toEqual([answer]);
});

import { resolve } from "node:path";
import fc from "fast-check";
import { colour } from "../../src/game/colours.ts";
import { WORDLE } from "../../src/game/variant.ts";
import { writePast } from "../../src/hub/stored-past.ts";
import { dayOf } from "../../src/words/days.ts";
import { LISTS } from "../../src/words/lists.ts";
import type { Lifeline } from "../../test/browser/harness/lifeline.ts";
import { until } from "../../test/browser/harness/until.ts";
import { askAboutEachRow, firstSighting } from "./observer.ts";
import { CAN_WATCH, extensionProcess, inNewBrowser, store } from "./process.ts";
import { drawRows, type FirstRow, POPULAR, printHead, printRow, summary } from "./report.ts";

const GUARANTEE_MS = 300;
/** In no opening book, and slow enough for the browser to optimise the solver. */
const WARM_UP: FirstRow = { opener: "lemon", answer: "quirk" };
const PAST_ANSWERS = 1900;

export interface TimingOptions {
  readonly boards: number;
  readonly seed: number;
  readonly limit: number;
  readonly baseline?: string;
  readonly cold?: boolean;
}

/** The boards of one line of a table. */
interface Sample {
  readonly strategy: "minimax" | "odds";
  readonly openers: "popular" | "any likely";
  readonly hardMode: boolean;
  /** The worker is stopped while the last tile turns, so the row has to start it. */
  readonly cold: boolean;
  readonly finalMs: number;
}

/** Milliseconds from the last tile's colour. Infinite for what did not come within the limit. */
interface Timing extends FirstRow {
  /** Null when no win is certain. A board that was not settled in time counts as one that has a guarantee. */
  readonly guarantee: number | null;
  readonly final: number;
  readonly proved: boolean;
}

/** As many answers as the game has had, drawn from the classic ones. Which they are does not matter to the speed. */
function madeUpHistory(seed: number): object {
  const shuffled = fc.shuffledSubarray([...LISTS.classic.answers], {
    minLength: PAST_ANSWERS,
    maxLength: PAST_ANSWERS,
  });
  const [words = []] = fc.sample(shuffled, { seed, numRuns: 1 });
  return writePast(
    undefined,
    words.map((word, puzzle) => ({ word, date: dayOf(puzzle) })),
  );
}

export async function timeRow(
  lifeline: Lifeline,
  row: FirstRow,
  { hardMode, cold }: Pick<Sample, "hardMode" | "cold">,
  limitMs: number,
): Promise<Timing> {
  const { length } = row.answer;
  const custom = length === WORDLE.length ? {} : { path: "/games/create/wordle/abc" };
  const game = await lifeline.openGame({ answer: row.answer, hardMode, ...custom });
  const { page } = game;
  await game.holdFlips(length - 1);
  await game.enter(row.opener);
  const waiting = async (): Promise<boolean> => (await page.$$("[data-testid=tile][data-state=tbd]")).length === 1;
  await until("only the last tile has no colour", waiting);
  await lifeline.inExtension(askAboutEachRow, limitMs);
  if (cold) await lifeline.stopWorker();
  await until("the worker is ready", async () => (await lifeline.driver.workerIsRunning()) !== cold);

  const clock = await page.evaluateHandle(() => {
    const noted = { flippedAt: 0 };
    new MutationObserver(() => {
      noted.flippedAt ||= Date.now();
    }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
    return noted;
  });
  await game.releaseFlips();
  const seen = await until("the row has landed", async () => await lifeline.inExtension(firstSighting));
  const { flippedAt } = await clock.jsonValue();
  await page.close();
  // The observer shares the extension's process. A real popup closes, and so leaves no garbage from board to board.
  await lifeline.tidyUtilityTab();

  const since = (moment: number | null): number => (moment ?? Number.POSITIVE_INFINITY) - flippedAt;
  const guarantee = seen.hopeless ? null : since(seen.guaranteeAt);
  return { ...row, guarantee, final: since(seen.finalAt), proved: seen.proved };
}

async function timeSample(lifeline: Lifeline, sample: Sample, options: TimingOptions): Promise<void> {
  const { strategy, openers, hardMode, cold } = sample;
  const limitMs = options.limit * 1000;
  await lifeline.reset();
  await store(lifeline, { strategy }, { past: madeUpHistory(options.seed) });
  if (!cold) await timeRow(lifeline, WARM_UP, sample, Math.min(limitMs, 2000));
  // A board that comes up twice is timed once and counted twice, since the worker would remember its result.
  const rows = drawRows(openers === "popular" ? POPULAR : LISTS.likely.answers, options);
  const boards = new Map(rows.map((row) => [`${row.opener}:${colour(row.opener, row.answer)}`, row]));
  const timed = new Map<string, Timing>();
  for (const [board, row] of boards) timed.set(board, await timeRow(lifeline, row, sample, limitMs));
  const timings = rows.flatMap((row) => timed.get(`${row.opener}:${colour(row.opener, row.answer)}`) ?? []);
  const [slowest = ""] = [...timed].sort(([, a], [, b]) => b.final - a.final)[0] ?? [];
  printRow(
    openers,
    hardMode ? "hard" : "normal",
    cold ? "cold" : "warm",
    ...summary(
      timings.flatMap(({ guarantee }) => guarantee ?? []),
      GUARANTEE_MS,
      limitMs,
    ),
    ...summary(
      timings.map(({ final }) => final),
      sample.finalMs,
      limitMs,
    ),
    String(timings.filter(({ proved }) => proved).length),
    slowest,
  );
}

async function timeSamples(lifeline: Lifeline, samples: readonly Sample[], options: TimingOptions): Promise<void> {
  printHead("Openers", "Mode", "Worker", "Guarantee", "In time", "Final word", "In time", "Proved", "Slowest");
  const timeAll = async (): Promise<void> => {
    for (const sample of samples) await timeSample(lifeline, sample, options);
  };
  if (!CAN_WATCH) return timeAll();
  await store(lifeline, {});
  const peak = await (await extensionProcess(lifeline)).peak(timeAll);
  console.log(`\nThe extension's process peaked at ${Math.round(peak)} MB.`);
}

/** `due` has the openers to time, each with the time in which the final word is due. */
export async function timeStrategy(
  strategy: Sample["strategy"],
  due: readonly Pick<Sample, "openers" | "finalMs">[],
  options: TimingOptions,
): Promise<void> {
  const samples = due
    .flatMap((each) => [false, true].map((hardMode) => ({ ...each, strategy, hardMode })))
    .flatMap((each) => [false, true].map((cold) => ({ ...each, cold })))
    .filter(({ cold, openers }) => !options.cold || (cold && openers === "popular"));
  console.log(`\n${strategy} on likely, with everyday words and ${PAST_ANSWERS} past answers, seed ${options.seed}.`);
  console.log("Milliseconds as median / 95th percentile / worst. Guarantees leave out boards with no certain win.");
  await inNewBrowser((lifeline) => timeSamples(lifeline, samples, options));
  if (!options.baseline) return;
  console.log(`\nThe same for ${options.baseline}.`);
  await inNewBrowser((lifeline) => timeSamples(lifeline, samples, options), resolve(options.baseline, "dist/chrome"));
}

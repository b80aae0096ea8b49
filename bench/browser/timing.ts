import { resolve } from "node:path";
import fc from "fast-check";
import { colour } from "../../src/game/colours.ts";
import { WORDLE } from "../../src/game/variant.ts";
import { writePast } from "../../src/hub/stored-past.ts";
import { dayOf } from "../../src/words/days.ts";
import { LISTS } from "../../src/words/lists.ts";
import type { Lifeline } from "../../test/browser/harness/lifeline.ts";
import { until } from "../../test/browser/harness/until.ts";
import { downloadedItems } from "./download.ts";
import { askAboutEachRow, firstSighting } from "./observer.ts";
import { CAN_WATCH, type ExtensionProcess, extensionProcess, inNewBrowser, store } from "./process.ts";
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
  readonly download?: boolean;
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

const boardOf = ({ opener, answer }: FirstRow): string => `${opener}:${colour(opener, answer)}`;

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

/** One build in a browser of its own, with what its storage starts with. */
interface Contender {
  readonly name: string;
  readonly lifeline: Lifeline;
  readonly stored: object;
  /** Null where memory cannot be measured. */
  readonly watched: ExtensionProcess | null;
  peakMegabytes: number;
}

/** The contenders take turns board by board, so that a change in the machine's speed falls on all alike. */
async function timeSample(contenders: readonly Contender[], sample: Sample, options: TimingOptions): Promise<void> {
  const { strategy, openers, cold } = sample;
  const limitMs = options.limit * 1000;
  for (const { lifeline, stored } of contenders) {
    await lifeline.reset();
    await store(lifeline, { strategy }, stored);
    if (!cold) await timeRow(lifeline, WARM_UP, sample, Math.min(limitMs, 2000));
  }
  // A board that comes up twice is timed once and counted twice, since the worker would remember its result.
  const rows = drawRows(openers === "popular" ? POPULAR : LISTS.likely.answers, options);
  const timed = contenders.map((contender) => ({ contender, byBoard: new Map<string, Timing>() }));
  for (const [board, row] of new Map(rows.map((each) => [boardOf(each), each]))) {
    for (const { contender, byBoard } of timed) {
      await watchingMemory(contender, async () => {
        byBoard.set(board, await timeRow(contender.lifeline, row, sample, limitMs));
      });
    }
  }
  for (const { contender, byBoard } of timed) {
    const timings = rows.flatMap((row) => byBoard.get(boardOf(row)) ?? []);
    printTimings(contender.name, sample, timings, limitMs);
  }
}

async function watchingMemory(contender: Contender, during: () => Promise<void>): Promise<void> {
  if (!contender.watched) return during();
  contender.peakMegabytes = Math.max(contender.peakMegabytes, await contender.watched.peak(during));
}

function printTimings(name: string, sample: Sample, timings: readonly Timing[], limitMs: number): void {
  const [slowest] = timings.toSorted((a, b) => b.final - a.final);
  const guarantees = timings.flatMap(({ guarantee }) => guarantee ?? []);
  const finals = timings.map(({ final }) => final);
  printRow(
    name,
    sample.openers,
    sample.hardMode ? "hard" : "normal",
    sample.cold ? "cold" : "warm",
    ...summary(guarantees, GUARANTEE_MS, limitMs),
    ...summary(finals, sample.finalMs, limitMs),
    String(timings.filter(({ proved }) => proved).length),
    slowest ? boardOf(slowest) : "",
  );
}

/** Opens a browser for this checkout, and one each for the baseline and the download if the options ask for them. */
function withContenders(options: TimingOptions, use: (contenders: Contender[]) => Promise<void>): Promise<void> {
  const stored = { past: madeUpHistory(options.seed) };
  const wanted: { name: string; stored: object; folder?: string }[] = [{ name: "this checkout", stored }];
  if (options.download) wanted.push({ name: "with the download", stored: downloadedItems() });
  if (options.baseline) wanted.push({ name: "baseline", stored, folder: resolve(options.baseline, "dist/chrome") });
  const openRest = (opened: Contender[]): Promise<void> => {
    const next = wanted[opened.length];
    if (!next) return use(opened);
    return inNewBrowser(async (lifeline) => {
      // This opens a tab of the extension, which keeps its process alive while the worker is stopped.
      await store(lifeline, {});
      const watched = CAN_WATCH ? await extensionProcess(lifeline) : null;
      await openRest([...opened, { ...next, lifeline, watched, peakMegabytes: 0 }]);
    }, next.folder);
  };
  return openRest([]);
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
  printHead("Build", "Openers", "Mode", "Worker", "Guarantee", "In time", "Final word", "In time", "Proved", "Slowest");
  await withContenders(options, async (contenders) => {
    for (const sample of samples) await timeSample(contenders, sample, options);
    const peaks = contenders.map(({ name, peakMegabytes }) => `${name} ${Math.round(peakMegabytes)} MB`);
    if (CAN_WATCH) console.log(`\nThe peak memory of the extension's process: ${peaks.join(", ")}.`);
  });
}

// Makes src/lab/data.json on every core, and prints the strategies' figures. An interrupted run resumes.

import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Journal } from "../src/cli/journal.ts";
import { promisingOpeners, rankByLookAhead, rankExactly } from "../src/cli/opener-ranking.ts";
import { OPENER_TASKS } from "../src/cli/opener-tasks.ts";
import { table } from "../src/cli/output.ts";
import { Progress } from "../src/cli/progress.ts";
import { replay } from "../src/cli/replay.ts";
import { inParallel, serveIfWorker } from "../src/cli/workers.ts";
import { checkBoard } from "../src/game/board.ts";
import type { Word } from "../src/game/types.ts";
import { WORDLE } from "../src/game/variant.ts";
import { type LabData, type LabRule, lostWords, type StrategyResult } from "../src/lab/data.ts";
import { SettingsSchema } from "../src/protocol/settings.ts";
import { bookKey } from "../src/solver/book/format.ts";
import { BOOK } from "../src/solver/book/index.ts";
import type { LookAhead } from "../src/solver/classic.ts";
import { isClassic, isExact, run, solve } from "../src/solver/index.ts";
import { LISTS } from "../src/words/lists.ts";
import { countLetters, labOptions, openerTables } from "./lab-openers.ts";
import { listsHash } from "./lists-hash.ts";
import { readWordSources } from "./word-sources.ts";
import { makeWords } from "./words/make.ts";

const FILE = new URL("../src/lab/data.json", import.meta.url);
const RULES: readonly LabRule[] = ["normal", "hard"];
const STRATEGIES = SettingsSchema.entries.strategy.options;
/** How many openers are tried where trying them all would take from minutes to days. */
const SHORTLIST = { exact: 10, twoAhead: 100, threeAhead: 4 };

type Contest = Pick<StrategyResult, "strategy"> & { readonly rule: LabRule };
type Opening = Pick<StrategyResult, "opener" | "chosenFrom">;

async function chooseOpener({ strategy: choice, rule }: Contest): Promise<Opening> {
  const options = labOptions(choice, rule);
  const { strategy, depth, list } = options;
  const isBooked = isExact(strategy) && bookKey(list.name, rule, strategy, []) in BOOK.entries;
  if (isBooked || (!isExact(strategy) && depth === 1)) {
    const { guess, bestOfSome } = run(solve({ ...options, board: checkBoard([]) }));
    return { opener: guess as Word, chosenFrom: bestOfSome ? "some" : "all" };
  }
  const chosenFrom = SHORTLIST[isExact(strategy) ? "exact" : depth === 2 ? "twoAhead" : "threeAhead"];
  const words = promisingOpeners(options).slice(0, chosenFrom);
  const opener = isExact(strategy)
    ? (await rankExactly(options, strategy, words, 1))[0]?.guess
    : (await rankByLookAhead(options, strategy as LookAhead, words))[0]?.word;
  return { opener: opener as Word, chosenFrom };
}

function play({ strategy, rule, opener, chosenFrom }: Contest & Opening): StrategyResult {
  const options = labOptions(strategy, rule);
  // Left to pick its own opener, a strategy also takes over the book's plan, as it does for a player.
  const { histogram, total, lost } = replay(
    options,
    options.list.answers,
    typeof chosenFrom === "number" ? opener : undefined,
  );
  return { strategy, opener, chosenFrom, histogram, total, lost: lost.join(" ") };
}

function describe({ strategies, answers }: LabData): string {
  const turns = Array.from({ length: WORDLE.maxGuesses }, (_, index) => index + 1);
  const rows = RULES.flatMap((rule) =>
    strategies[rule].map((result) => {
      const { strategy, opener, chosenFrom, histogram, total } = result;
      const lost = lostWords(result).length;
      const games = turns.map((turn) => histogram[turn] ?? 0);
      return [
        rule,
        strategy,
        opener.toUpperCase(),
        chosenFrom,
        ...games,
        lost,
        total,
        (total / (answers - lost)).toFixed(4),
      ];
    }),
  );
  return table([["mode", "strategy", "opener", "best of", ...turns, "lost", "total", "average"], ...rows]);
}

function keyOf({ strategy, rule }: Contest): string {
  return `${rule} ${strategy}`;
}

function playsExactly({ strategy, rule }: Contest): boolean {
  return !isClassic(labOptions(strategy, rule).strategy);
}

/** The classic strategies' results in today's file. They take most of a run, and no opening book can change them. */
function classicResults(hash: string): Map<string, StrategyResult> {
  const data: LabData = JSON.parse(readFileSync(FILE, "utf8"));
  if (data.listsHash !== hash) throw new Error("The word lists have changed, so --exact-only is not enough");
  const results = RULES.flatMap((rule) =>
    data.strategies[rule].map((result) => [{ ...result, rule }, result] as const),
  );
  return new Map(
    results.filter(([contest]) => !playsExactly(contest)).map(([contest, result]) => [keyOf(contest), result]),
  );
}

async function makeData(exactOnly: boolean): Promise<void> {
  const hash = listsHash(makeWords(readWordSources()));
  const openings = new Journal<Opening>(["lab openers", hash, BOOK, SHORTLIST]);
  const results = new Journal<StrategyResult>(["lab games", hash, BOOK, SHORTLIST]);
  const kept = exactOnly ? classicResults(hash) : new Map<string, StrategyResult>();
  const jobs: (Contest & Opening)[] = [];
  for (const contest of RULES.flatMap((rule) => STRATEGIES.map((strategy) => ({ strategy, rule })))) {
    if (kept.has(keyOf(contest))) continue;
    const opening = openings.results.get(keyOf(contest)) ?? (await chooseOpener(contest));
    openings.add(keyOf(contest), opening);
    jobs.push({ ...contest, ...opening });
  }

  const waiting = jobs.filter((job) => !results.results.has(keyOf(job)));
  const progress = new Progress("Strategies", jobs.length, jobs.length - waiting.length);
  await inParallel("play", {}, waiting.values(), (job, result: StrategyResult) => {
    results.add(keyOf(job), result);
    progress.advance();
  });

  const played = new Map([...kept, ...results.results]);
  const resultsIn = (rule: LabRule): StrategyResult[] =>
    STRATEGIES.map((strategy) => played.get(keyOf({ strategy, rule })) as StrategyResult);
  const { name, answers, guesses } = LISTS.likely;
  const data: LabData = {
    listsHash: hash,
    list: name,
    answers: answers.length,
    openers: guesses.length,
    letters: countLetters(),
    ...(await openerTables(jobs.filter(playsExactly).map(({ opener }) => opener))),
    strategies: { normal: resultsIn("normal"), hard: resultsIn("hard") },
  };
  writeFileSync(FILE, `${JSON.stringify(data, null, 2)}\n`);
  openings.discard();
  results.discard();
  console.log(describe(data));
}

if (!serveIfWorker({ ...OPENER_TASKS, play: () => play })) {
  const { values } = parseArgs({ options: { "exact-only": { type: "boolean", default: false } } });
  await makeData(values["exact-only"]);
}

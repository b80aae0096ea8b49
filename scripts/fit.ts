// Fits the model of chances to the earlier answers of a history, writes src/words/model.json, and scores the later ones.
// Usage: npm run fit -- [--history FILE] [--up-to YYYY-MM-DD]
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { modelChances, modelWordsOf } from "../src/words/chances.ts";
import { dayOf, isDay, puzzleOf } from "../src/words/days.ts";
import shipped from "../src/words/model.json" with { type: "json" };
import type { PastEntry } from "../src/words/past.ts";
import { readPastAnswers } from "../src/words/read-past.ts";
import { fitModel } from "./fit-model.ts";
import { readWordSources } from "./word-sources.ts";
import { makeWords } from "./words/make.ts";
import { describeWords, entryOf } from "./words/traits.ts";

const STALE_DAYS = 91;

/** What a player may know of the answers before a puzzle. */
const HISTORIES: Readonly<Record<string, (before: readonly PastEntry[]) => readonly PastEntry[]>> = {
  "Every past answer": (before) => before,
  "Three months stale": (before) => before.slice(0, -STALE_DAYS),
  "Without dates": (before) => before.map(({ word }) => ({ word, date: null })),
  "The last year only": (before) => before.slice(-365),
  "No past answers": () => [],
};

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

const { values } = parseArgs({
  options: {
    history: { type: "string", default: "../shared/lists/history.csv" },
    "up-to": { type: "string", default: shipped.fittedUpTo },
  },
});
if (!isDay(values["up-to"])) fail("--up-to takes a day, as YYYY-MM-DD");
if (!existsSync(values.history)) fail(`There is no ${values.history}. Name a file of dated answers with --history`);

const history = readPastAnswers(readFileSync(values.history)).sort((a, b) => `${a.date}`.localeCompare(`${b.date}`));
const gap = history.findIndex(({ date }, puzzle) => date !== dayOf(puzzle));
if (gap >= 0) fail(`The history must have one answer for each day from the first, and ${dayOf(gap)} does not`);

const sources = readWordSources();
const made = makeWords(sources);
const words = describeWords(made, sources);
const fitted = history.slice(0, puzzleOf(values["up-to"]) + 1).map(({ word }) => word);
const model = fitModel(words, fitted);
writeFileSync(new URL("../src/words/model.json", import.meta.url), `${JSON.stringify(model, null, 2)}\n`);
console.log(`Fitted on puzzles 0 to ${fitted.length - 1}. Run npm run generate to use the new numbers.`);

const later = history.slice(fitted.length);
if (later.length > 0) {
  const entries = modelWordsOf(words.map((word) => entryOf(word, model)));
  const alike = made.classic.length + made.added.length;
  console.log(`On the ${later.length} later puzzles, the answer was as hard to guess as one of this many equal words:`);
  for (const [name, known] of Object.entries(HISTORIES)) {
    const chances = later.map(({ word }, index) => {
      const puzzle = fitted.length + index;
      return modelChances(entries, model, { past: known(history.slice(0, puzzle)), date: dayOf(puzzle) }).get(word);
    });
    const scored = chances.filter((chance) => chance !== undefined);
    const perplexity = Math.exp(-scored.reduce((total, chance) => total + Math.log(chance), 0) / scored.length);
    console.log(`  ${name.padEnd(20)}${perplexity.toFixed(0).padStart(6)}`);
  }
  console.log(`  ${"No model".padEnd(20)}${`${alike}`.padStart(6)}`);
}

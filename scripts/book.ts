// Makes src/solver/book/book.json on every core. An interrupted run resumes where it stopped.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Journal } from "../src/cli/journal.ts";
import { promisingOpeners, rankExactly } from "../src/cli/opener-ranking.ts";
import { OPENER_TASKS } from "../src/cli/opener-tasks.ts";
import { Progress } from "../src/cli/progress.ts";
import { inParallel, serveIfWorker } from "../src/cli/workers.ts";
import { split } from "../src/game/colours.ts";
import { ALL_GREEN, GAME_ROWS, type Word } from "../src/game/types.ts";
import { type Book, type BookEntry, bookKey } from "../src/solver/book/format.ts";
import type { ExactStrategy } from "../src/solver/index.ts";
import { LISTS } from "../src/words/lists.ts";
import { makeWords } from "../src/words/make.ts";
import { type BookJob, deriveEntry, POPULAR_OPENERS } from "./book-entry.ts";
import { listsHash } from "./lists-hash.ts";
import { readWordSources } from "./word-sources.ts";

/** `average` is not the default strategy, so its opener is only the best of this many. */
const AVERAGE_SHORTLIST = 200;
const RULES = ["normal", "hard"] as const;
const STRATEGIES: readonly ExactStrategy[] = ["minimax", "average"];

type Opening = Omit<BookJob, "played" | "first">;

async function bestOpener(
  { list, rule, strategy }: Opening,
  shortlist: number,
): Promise<NonNullable<BookJob["first"]>> {
  const terms = { list: LISTS[list], rule, strategy, depth: 1, maxGuesses: GAME_ROWS, timeLimit: 0 };
  const all = promisingOpeners(terms);
  const words = all.slice(0, strategy === "average" ? Math.min(shortlist, AVERAGE_SHORTLIST) : shortlist);
  const [best] = await rankExactly(terms, strategy, words, 1);
  console.error(`${list} ${rule} ${strategy}, of ${words.length} openers: ${JSON.stringify(best)}`);
  return { guess: best?.guess as Word, proof: words.length === all.length ? "full" : "guarantee" };
}

function replyJobs(opening: Opening, opener: Word): BookJob[] {
  return [...new Set([opener, ...POPULAR_OPENERS])].flatMap((guess) =>
    split(guess, LISTS[opening.list].answers)
      .filter(({ colours, words }) => colours !== ALL_GREEN && words.length > 2)
      .map(({ colours }) => ({ ...opening, played: [{ guess, colours }] })),
  );
}

async function makeBook(shortlist: number): Promise<void> {
  const hash = listsHash(makeWords(readWordSources()));
  const openers = new Journal<BookJob["first"]>(["book openers", hash, shortlist]);
  const jobs: BookJob[] = [];
  for (const list of ["likely", "classic"] as const) {
    for (const opening of RULES.flatMap((rule) => STRATEGIES.map((strategy) => ({ list, rule, strategy })))) {
      const key = JSON.stringify(opening);
      const first = openers.results.get(key) ?? (await bestOpener(opening, shortlist));
      openers.add(key, first);
      jobs.push({ ...opening, played: [], first });
      if (list === "likely" && opening.strategy === "minimax") jobs.push(...replyJobs(opening, first.guess));
    }
  }

  const keyOf = ({ list, rule, strategy, played }: BookJob): string => bookKey(list, rule, strategy, played);
  const entries = new Journal<BookEntry | null>(["book entries", hash, shortlist]);
  const progress = new Progress("Plans", jobs.length, entries.results.size);
  await inParallel(
    "entry",
    {},
    jobs.filter((job) => !entries.results.has(keyOf(job))).values(),
    (job, entry: BookEntry | null) => {
      entries.add(keyOf(job), entry);
      progress.advance();
    },
  );

  const kept = [...entries.results].filter((pair): pair is [string, BookEntry] => pair[1] !== null);
  const book: Book = { listsHash: hash, entries: Object.fromEntries(kept.sort(([a], [b]) => (a < b ? -1 : 1))) };
  writeFileSync(new URL("../src/solver/book/book.json", import.meta.url), `${JSON.stringify(book, null, 2)}\n`);
  openers.discard();
  entries.discard();
  console.error(`The book has ${kept.length} entries.`);
}

if (!serveIfWorker({ ...OPENER_TASKS, entry: () => deriveEntry })) {
  const { shortlist = "Infinity" } = parseArgs({ options: { shortlist: { type: "string" } } }).values;
  if (!(Number(shortlist) >= 1)) throw new Error("--shortlist takes the number of openers to search");
  await makeBook(Number(shortlist));
}

// Makes src/solver/book/book.json. An interrupted run resumes where it stopped. See docs/kernels.md.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Journal } from "../src/cli/journal.ts";
import { Progress } from "../src/cli/progress.ts";
import { inParallel, serveIfWorker } from "../src/cli/workers.ts";
import { split } from "../src/game/colours.ts";
import { digestOfWords } from "../src/game/digest.ts";
import { isAllGreen, type Rule, type Word } from "../src/game/types.ts";
import { WORD_LENGTHS } from "../src/game/variant.ts";
import { type Book, type BookEntry, bookKey, describeDictionary, unpackPlan } from "../src/solver/book/format.ts";
import { useLimits } from "../src/solver/engine.ts";
import { HURTFUL_WORDS } from "../src/words/gate.ts";
import { lexiconOf } from "../src/words/lexicon.ts";
import {
  BOOK_LISTS,
  type BookJob,
  type BookList,
  bookedEntry,
  deriveEntry,
  POPULAR_OPENERS,
  problemFor,
  WORTH_BOOKING,
} from "./book-entry.ts";
import { openingsOf } from "./book-openings.ts";
import { listsHash } from "./lists-hash.ts";
import { readWordSources } from "./word-sources.ts";
import { makeWords } from "./words/make.ts";

const LIST_NAMES = Object.keys(BOOK_LISTS) as BookList[];

function replyJobs(list: BookList, rule: Rule, openers: readonly Word[]): BookJob[] {
  return [...new Set(openers)].flatMap((guess) =>
    split(guess, BOOK_LISTS[list].answers)
      .filter(({ colours, words }) => !isAllGreen(colours) && words.length > 2)
      .map(({ colours }) => ({ list, rule, strategy: "minimax", played: [{ guess, colours }] })),
  );
}

function startsUnfamiliar(job: BookJob, entry: BookEntry | null | undefined): boolean {
  if (!entry) return false;
  const { candidates, guessesLeft, variant } = problemFor(job);
  return !lexiconOf(variant.length).familiar.has(unpackPlan(entry.plan, candidates, guessesLeft).guess);
}

async function makeBook(shortlist: number, reuses: boolean, only: readonly string[] = LIST_NAMES): Promise<void> {
  const hash = listsHash(makeWords(readWordSources()));
  const entries = new Map<string, BookEntry | null>();
  const jobs: BookJob[] = [];
  // The empty board's table of colours is worth its memory here.
  useLimits({ tableCells: 64 << 20 });
  for (const list of LIST_NAMES) {
    for (const rule of ["normal", "hard"] as const) {
      const openings = openingsOf(list, rule, only.includes(list) ? shortlist : 1, reuses);
      for (const { strategy, guess, entry } of openings) {
        entries.set(bookKey(list, rule, strategy, []), entry);
        console.error(`${list} ${rule} ${strategy}: ${guess}, ${entry.proof}, ${JSON.stringify(entry.search ?? {})}`);
      }
      const advised = openings.filter(({ strategy }) => strategy.endsWith("minimax")).map(({ guess }) => guess);
      if (list === "likely") jobs.push(...replyJobs(list, rule, [...advised, ...POPULAR_OPENERS]));
      // Of the other lengths, only four letters have replies that keep a player waiting.
      if (list === "likely-4") jobs.push(...replyJobs(list, rule, advised));
    }
  }

  const keyOf = ({ list, rule, strategy, played }: BookJob): string => bookKey(list, rule, strategy, played);
  const journal = new Journal<BookEntry | null>(["book replies", hash, digestOfWords(HURTFUL_WORDS), WORTH_BOOKING]);
  async function derive(name: string, wanted: readonly BookJob[]): Promise<void> {
    const open: BookJob[] = [];
    for (const job of wanted) {
      const known = (reuses ? bookedEntry(job) : undefined) ?? journal.results.get(keyOf(job));
      if (known === undefined) open.push(job);
      else entries.set(keyOf(job), known);
    }
    const progress = new Progress(name, wanted.length, wanted.length - open.length);
    await inParallel("entry", {}, open.values(), (job, entry: BookEntry | null) => {
      journal.add(keyOf(job), entry);
      entries.set(keyOf(job), entry);
      progress.advance();
    });
  }
  await derive("Replies", jobs);
  const unfamiliar = jobs.filter((job) => startsUnfamiliar(job, entries.get(keyOf(job))));
  await derive(
    "Familiar replies",
    unfamiliar.map((job) => ({ ...job, strategy: "everyday minimax" })),
  );

  const kept = [...entries].filter((pair): pair is [string, BookEntry] => pair[1] !== null);
  const book: Book = {
    listsHash: hash,
    familiar: WORD_LENGTHS.map((length) => digestOfWords(lexiconOf(length).familiar)),
    dictionaries: Object.fromEntries(
      LIST_NAMES.map((list) => [list, describeDictionary(problemFor({ list, rule: "normal", played: [] }))]),
    ),
    entries: Object.fromEntries(kept.sort(([a], [b]) => (a < b ? -1 : 1))),
  };
  writeFileSync(new URL("../src/solver/book/book.json", import.meta.url), `${JSON.stringify(book, null, 2)}\n`);
  console.error(`The book has ${kept.length} entries.`);
}

if (!serveIfWorker({ entry: () => deriveEntry })) {
  const options = {
    shortlist: { type: "string", default: "Infinity" },
    afresh: { type: "boolean" },
    list: { type: "string", multiple: true },
  } as const;
  const { shortlist, afresh, list } = parseArgs({ options }).values;
  if (!(Number(shortlist) >= 1)) throw new Error("--shortlist takes the number of openers to search");
  if (list?.some((name) => !(name in BOOK_LISTS))) throw new Error(`--list takes one of ${LIST_NAMES.join(", ")}`);
  await makeBook(Math.floor(Number(shortlist)), !afresh, list);
}

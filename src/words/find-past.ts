// Finds the past answers in a pasted page, among its menus and prose.
import { type Day, dayOf, puzzleOf } from "./days.ts";
import { knownBefore, type PastEntry } from "./past.ts";
import { dayMeant, dayOfNumber, ORDERS, orderOf } from "./read/dates.ts";
import { plainText } from "./read/text.ts";
import { isValue, maskDates, type Token, tokensOf } from "./read/tokens.ts";

/** A menu or a few examples can look like a short list, so a list has at least this many words. */
const LEAST = { dated: 3, undated: 8 };
/** A date without a year is taken for the latest such day, up to this far ahead: some pages list coming answers. */
const DAYS_AHEAD = 14;
const OTHER_LIST = /unused|(not|never|n['’]t) (yet )?(been )?used|remaining|start(ing|er)s? word|opener|upcoming/i;
const ANNOUNCEMENT = /\b(today|tomorrow)(['’]s|\t| is|:).*(\n.{5}$)?/gim;

const isSorted = (words: readonly string[]): boolean => words.join() === words.toSorted().join();
const wordsIn = (tokens: readonly Token[]): string[] => tokens.flatMap((t) => (t.kind === "word" ? t.text : []));

/** Joins the cells of a table that has one to a line: each word, with the dates and numbers above or below it. */
function joinedCells(lines: readonly string[]): string[] {
  const kinds = lines.map((line) => {
    const tokens = tokensOf(maskDates(line)).filter(({ kind }) => kind !== "label");
    return tokens.every(isValue) ? "v" : tokens.length === 1 && tokens[0]?.kind === "word" ? "w" : ".";
  });
  const runs = kinds.join("").match(/[vw]+|./g) ?? [];
  const rest = [...lines];
  return runs
    .flatMap((run) => run.match(run.startsWith("v") ? /v+w|./g : /wv+|./g) ?? [])
    .map((row) => rest.splice(0, row.length).join("\t"));
}

/** The lines that have one answer and its date or puzzle number. Of several words, the answer is the one in capitals. */
function datedAnswers(lines: readonly string[], today: Day): PastEntry[] {
  let year: number | null = null;
  const rows = joinedCells(lines).flatMap((line) => {
    const { text, dates, length } = maskDates(line);
    if (dates[0]?.day === null) year = dates[0].year;
    const cells = text.split("\t").map((cell) => tokensOf({ text: cell, dates, length }));
    const alone = cells.filter((cell) => cell.every(({ kind }) => kind !== "text")).flatMap(wordsIn);
    const [word, other] = alone.length > 0 ? alone : wordsIn(cells.flat()).filter((one) => /^[A-Z]+$/.test(one));
    const numbers = cells.flat().filter((token) => isValue(token) && /^#|\d{3}/.test(token.text));
    const numbered = numbers.flatMap((token) => dayOfNumber(token.text) ?? []);
    return word && !other
      ? [{ word: word.toLowerCase(), date: dates[0] && { ...dates[0], year: dates[0].year ?? year }, numbered }]
      : [];
  });
  const order = orderOf(rows.flatMap(({ date, numbered }) => (date ? { date, numbers: numbered.map(puzzleOf) } : [])));
  const last = dayOf(puzzleOf(today) + DAYS_AHEAD);
  const found = rows.flatMap(({ word, date, numbered }) => {
    const years = date?.year ? [date.year] : [0, 1].map((ago) => Number(last.slice(0, 4)) - ago);
    const days = (order ? [order] : ORDERS).flatMap((one) => years.map((year) => date && dayMeant(date, one, year)));
    // Of two readings the later is taken, so that today's answer cannot pass for an old one.
    const latest = days.filter((day) => day && (date?.year || day <= last)).sort();
    const day = date?.year && !numbered.includes(today) ? latest.at(-1) : (numbered[0] ?? latest.at(-1));
    return day ? [{ word, date: day }] : [];
  });
  // A word that comes again and again is a section's name beside dated links. Days do so when their years are missing.
  const isDated = (["word", "date"] as const).every(
    (key) => new Set(found.map((entry) => entry[key])).size >= 0.7 * found.length,
  );
  return isDated ? found : found.filter(({ date }) => date >= today);
}

/** The long runs of lines that hold only words, but for those under a heading such as "Best starting words". */
function undatedAnswers(lines: readonly string[]): string[] {
  const runs: { heading: string; words: string[] }[] = [];
  let heading: string | null = "";
  for (const line of lines.flatMap((whole) => whole.split(/(?<=:) /))) {
    const tokens = tokensOf(maskDates(line)).filter(({ text }) => !/^([a-z]|advertisement)$/i.test(text));
    if (tokens.some(({ kind }) => kind !== "word")) heading = line;
    else if (tokens.length > 0) {
      const words = wordsIn(tokens).map((word) => word.toLowerCase());
      const last = runs.at(-1)?.words.slice(-LEAST.undated) ?? [];
      // An alphabetical list runs on past an advert, and ends before a button such as "Share".
      const runsOn = last.length > 1 && isSorted([...last, ...words.slice(0, 1)]);
      const isBreak = heading !== null || (last.length === LEAST.undated && isSorted(last));
      if (isBreak && !runsOn) runs.push({ heading: heading ?? "", words });
      else for (const word of words) runs.at(-1)?.words.push(word);
      heading = null;
    }
  }
  return runs.flatMap(({ heading, words }) => (words.length < LEAST.undated || OTHER_LIST.test(heading) ? [] : words));
}

/** The answers from before `today` that a page lists, given its text. A page with no list gives none. */
export function findPastAnswers(page: string, today: Day): PastEntry[] {
  const text = plainText(page).replace(/\b([A-Z]) ([A-Z]) ([A-Z]) ([A-Z]) ([A-Z])\b(?! [A-Z]\b)/g, "$1$2$3$4$5");
  const lines = text.split(/\s*\n\s*/);
  const dated = datedAnswers(lines, today);
  const announced = (text.match(ANNOUNCEMENT) ?? []).map((line) =>
    line
      .match(/\b[a-z]{5}\b/gi)
      ?.at(-1)
      ?.toLowerCase(),
  );
  const known = new Set([...announced, ...dated.map(({ word }) => word)]);
  const undated = [...new Set(undatedAnswers(lines))].filter((word) => !known.has(word));
  return knownBefore(
    [...(dated.length < LEAST.dated ? [] : dated), ...undated.map((word) => ({ word, date: null }))],
    today,
  );
}

// Gathers a page's lines into blocks, and keeps those that are a list of past answers.
import type { Token } from "../read/tokens.ts";
import type { FoundWord, PageLine } from "./lines.ts";

/** A word of a list, with the year of the last month's heading above it. */
export type Listed = FoundWord & { readonly year: number | null };

/** A menu or a few examples can look like a short list, so a list has at least this many words. */
const LEAST = { dated: 3, undated: 8 };
/** The heading of a list of words that are not past answers. */
const OTHER_LIST =
  /unused|(not|never|n['’]t|yet to) (yet )?(been |be )?used|remaining|start(ing|er)s?\b(?! with)|openers?|opening|upcoming|future|quordle|octordle/i;
const PAST_LIST = /\b(past|previous|archive|history|already)\b/i;

/** Gives words the stamps on the lines around them, where a table is laid out one cell to a line. */
function wordsOf(lines: readonly PageLine[], firstYear: number | null): Listed[] {
  const count = (kind: PageLine["kind"]): number => lines.filter((line) => line.kind === kind).length;
  const isStacked = 2 * count("stamp") >= count("entries");
  const stampsLead = lines.find(({ kind }) => kind !== "divider")?.kind === "stamp";
  const words: (Listed & { values: Token[] })[] = [];
  let year = firstYear;
  let waiting: Token[] = [];
  for (const line of lines) {
    if (line.kind === "divider") year = line.year ?? year;
    if (line.kind === "stamp" && isStacked) (stampsLead ? waiting : words.at(-1)?.values)?.push(...line.values);
    if (line.kind !== "entries") continue;
    for (const { text, values } of line.found) words.push({ text, values: [...values, ...waiting], year });
    waiting = [];
  }
  return words;
}

/** The runs of lines between prose, but for those under a heading such as "Best starting words". */
function blocksOf(lines: readonly PageLine[]): Listed[][] {
  const blocks: Listed[][] = [];
  let start = 0;
  let year: number | null = null;
  for (let end = 0; end <= lines.length; end++) {
    if (end < lines.length && lines[end]?.kind !== "prose") continue;
    const above = lines[start - 1]?.text ?? "";
    const words = wordsOf(lines.slice(start, end), year);
    const isOtherList = above.length < 100 && OTHER_LIST.test(above) && !PAST_LIST.test(above);
    if (words.length > 0 && !isOtherList) blocks.push(words);
    year = words.at(-1)?.year ?? year;
    start = end + 1;
  }
  return blocks;
}

const caseOf = ({ text }: FoundWord): string => text.replace(/[a-z]+/g, "a").replace(/[A-Z]+/g, "A");
const follows = (a?: FoundWord, b?: FoundWord): boolean => !!a && !!b && a.text.toLowerCase() <= b.text.toLowerCase();

/** The most that `pick` finds in any one letter case. A menu beside a list seldom has the list's. */
function inBestCase(blocks: readonly Listed[][], pick: (blocks: Listed[][]) => Listed[]): Listed[] {
  return ["A", "Aa", "a"]
    .map((style) => pick(blocks.map((block) => block.filter((word) => caseOf(word) === style))))
    .reduce((most, words) => (words.length > most.length ? words : most));
}

/** An alphabetical list without the words at its ends that break the order, such as "Share" below it. */
function trimmed(words: readonly Listed[]): readonly Listed[] {
  const breaks = words.flatMap((word, index) => (index > 0 && !follows(words[index - 1], word) ? [index] : []));
  if (breaks.length > words.length / 5) return words;
  const edge = Math.min(5, words.length / 4);
  return words.slice(
    breaks.findLast((index) => index <= edge) ?? 0,
    breaks.find((index) => index >= words.length - edge),
  );
}

function undatedLists(blocks: readonly Listed[][]): Listed[] {
  // Short blocks are parts of one list, between adverts or headings, if the alphabet runs on through them.
  const chains: Listed[][] = [];
  for (const block of blocks.map(trimmed).filter(({ length }) => length > 0)) {
    const chain = chains.at(-1);
    const isSorted = block.every((word, index) => index === 0 || follows(block[index - 1], word));
    const runsOn = chain && isSorted && follows(chain.at(-1), block[0]) && (chain.length > 1 || block.length === 1);
    if (runsOn) chains[chains.length - 1] = chain.concat(block);
    else chains.push([...block]);
  }
  return chains.filter((chain) => chain.length >= LEAST.undated).flat();
}

/** Links to articles have dates too, but beside a section's name that comes again and again. */
function datedList(blocks: readonly Listed[][]): Listed[] {
  const words = blocks.flat();
  const different = new Set(words.map(({ text }) => text)).size;
  return different >= LEAST.dated && different >= words.length * 0.7 ? words : [];
}

/** The words of the page's lists, and the dated words that stand outside any. */
export function listedWords(lines: readonly PageLine[]): { listed: Listed[]; strays: Listed[] } {
  const blocks = blocksOf(lines);
  const dated = blocks.map((block) => block.filter(({ values }) => values.length > 0));
  const undated = blocks.map((block) => block.filter(({ values }) => values.length === 0));
  const listed = new Set([...inBestCase(dated, datedList), ...inBestCase(undated, undatedLists)]);
  return { listed: [...listed], strays: dated.flat().filter((word) => !listed.has(word)) };
}

// Tells the title and the column headings at the top of a list from its first entries.
import { quote } from "../../game/errors.ts";
import { type OnNote, WORD_HEADING } from "./entry.ts";
import type { TextRow } from "./rows.ts";
import { isValue, type Token } from "./tokens.ts";

/** A title or a heading is looked for in this many rows. */
const TOP_ROWS = 8;

/** What headings and titles say. Some could also be words of the list. */
const HEADING_WORD =
  /^(words?|wordles?|wordlist|lists?|answers?|solutions?|guess(es)?|lemmas?|terms?|tokens?|entry|counts?|freq(uency|uencies)?|weights?|score|value|index|rank|dates?|number|past|export(ed)?|generated|updated|source|report|sheet\d*|table|title)$/i;

const tokensIn = (row: TextRow): Token[] => row.cells.flat();
const wordsIn = (row: TextRow): Token[] => tokensIn(row).filter(({ kind }) => kind === "word");
const isHeadingWord = ({ text }: Token): boolean => HEADING_WORD.test(text);
const caseOf = (text: string): string => text.replace(/[a-z]/g, "a").replace(/[A-Z]/g, "A");

/** A row of names above rows with numbers or dates, or one that has a column called "word" or the like. */
function isHeader(row: TextRow, below: readonly TextRow[]): boolean {
  const tokens = tokensIn(row);
  if (below.length === 0 || tokens.some(isValue) || tokens.length < 2) return false;
  const filled = row.cells.filter((cell) => cell.length > 0);
  const next = below[0] as TextRow;
  if (filled.length === 1 && next.cells.filter((cell) => cell.length > 0).length > 1) return false;
  const isAboveValues = tokensIn(next).some(isValue);
  if (isAboveValues && (tokens.some(isHeadingWord) || wordsIn(row).length === 0)) return true;
  const namesWords = filled.length > 1 && row.texts.some((text) => WORD_HEADING.test(text.toLowerCase()));
  return namesWords && wordsIn(row).length < tokens.length;
}

/** A phrase, which a mistyped entry is not: it has a heading's words, or more words than the entries below it have. */
function isTitle(row: TextRow, below: readonly TextRow[]): boolean {
  const tokens = tokensIn(row);
  const last = below.at(-1);
  if (!last) return false;
  if (row.texts.join("").endsWith(":")) return true;
  const prose = tokens.filter(({ kind }) => kind === "text");
  if (prose.length === 0 && tokens.some(isValue)) return wordsIn(row).length === 0 && tokens.some(isHeadingWord);
  const others = tokens.filter((token) => token.kind !== "word" && !isValue(token));
  if (others.length === 0) return false;
  const longestCell = ({ cells }: TextRow): number =>
    Math.max(...cells.map((cell) => cell.filter((token) => !isValue(token)).length));
  const isLikeEntry = tokens.some(isValue) && tokens.length === tokensIn(last).length;
  if (isLikeEntry) return prose.some(isHeadingWord);
  const startsAsEntry = tokens[0]?.kind === "word" && caseOf(tokens[0].text) === caseOf(wordsIn(last)[0]?.text ?? "");
  const isLongerThanWord = tokens.map(({ text }) => text).join("").length > 6;
  const isPhrase =
    !startsAsEntry &&
    isLongerThanWord &&
    longestCell(row) > longestCell(last) &&
    2 * wordsIn(row).length <= tokens.length;
  return others.some(isHeadingWord) || isPhrase;
}

/** WORDS on the first line is a heading, alone or in a phrase above single words. So is GUESS or the like, if its letter case sets it apart. */
function isWordLikeHeading(row: TextRow, below: readonly TextRow[], onNote: OnNote): boolean {
  const tokens = tokensIn(row);
  const telling = tokens.find(isHeadingWord);
  const [next, ...beside] = below.slice(0, 1).flatMap(wordsIn);
  const isOnePhrase = /^[^,;]*$/.test(row.texts.filter(Boolean).join(",")) && beside.length === 0;
  if (!telling || !next || wordsIn(row).length < tokens.length || (tokens.length > 1 && !isOnePhrase)) return false;
  const isHeading =
    /^(words?|answers|guesses)$/i.test(telling.text) || caseOf(tokens[0]?.text ?? "") !== caseOf(next.text);
  const [taken, other] = isHeading ? ["a heading", "word, move it down"] : ["a word", "heading, put # before it"];
  onNote(`Line ${row.line}: ${quote(row.texts.join(" "))} was read as ${taken}. If it is a ${other}.`);
  return isHeading;
}

export interface Table {
  /** The heading of each column, in lower case. Empty if the list has none. */
  readonly names: readonly string[];
  readonly rows: readonly TextRow[];
}

export function withoutHeading(all: readonly TextRow[], onNote: OnNote): Table {
  const below = (index: number): TextRow[] => [...all.slice(index + 1, index + 2), ...all.slice(index + 2).slice(-1)];
  const top = all.slice(0, TOP_ROWS);
  const firstEntry = top.findIndex(
    (row, index) => wordsIn(row).length > 0 && !isTitle(row, below(index)) && !isHeader(row, below(index)),
  );
  const preamble = firstEntry < 0 ? top : top.slice(0, firstEntry);
  const headerAt = preamble.findLastIndex((row, index) => isHeader(row, below(index)));
  const header = all[headerAt];
  if (header) {
    const rows = all.slice(headerAt + 1).filter(({ texts }) => texts.join() !== header.texts.join());
    return { names: header.texts.map((text) => text.toLowerCase()), rows };
  }
  let start = 0;
  while (start < preamble.length && isTitle(all[start] as TextRow, below(start))) start++;
  const first = all[start];
  if (first && isWordLikeHeading(first, below(start), onNote)) start++;
  return { names: [], rows: all.slice(start) };
}

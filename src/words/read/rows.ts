// Cuts plain text into rows of cells.
import Papa from "papaparse";
import { type MaskedLine, maskDates, type Token, tokensOf } from "./tokens.ts";

export interface TextRow {
  readonly line: number;
  readonly delimiter: string;
  /** Each cell as it was written, but for its quotes and its dates. */
  readonly texts: readonly string[];
  readonly cells: readonly (readonly Token[])[];
}

/** A comma between digits may be part of a number, so it is no evidence. */
const DELIMITERS = [
  { sign: "\t", evidence: /\t/ },
  { sign: ";", evidence: /;/ },
  { sign: "|", evidence: /\|/ },
  { sign: ",", evidence: /(?<![\d\uE001]),|,(?![\d ])/ },
];

/** The sign that parts the cells of most lines. Without one, spaces do. */
function delimiterOf(lines: readonly string[]): string {
  const unquoted = lines.map((line) => line.replace(/"[^"]*"/g, "q"));
  const isUsual = (evidence: RegExp): boolean =>
    2 * unquoted.filter((line) => evidence.test(line)).length >= lines.length;
  return DELIMITERS.find(({ evidence }) => isUsual(evidence))?.sign ?? " ";
}

function rowOf(line: number, masked: MaskedLine, delimiter: string): TextRow {
  const { text } = masked;
  // Papa Parse takes a quote for one only at the very start of a cell.
  const tight = text.replace(/(?<=^|[\t;|,]) +(?=")/g, "");
  const [found = []] = delimiter === " " ? [[text]] : Papa.parse<string[]>(tight, { delimiter }).data;
  const texts = found.map((cell) => cell.trim().replace(/^"([^"]*)"$/, "$1"));
  return { line, delimiter, texts, cells: texts.map((inside) => tokensOf({ ...masked, text: inside })) };
}

const hasWord = ({ cells }: TextRow): boolean => cells.flat().some(({ kind }) => kind === "word");

/** The lines that hold anything. Rules, empty rows and a spreadsheet's `sep=;` do not. */
export function rowsOf(text: string, length: number): TextRow[] {
  const month = new RegExp(`\\b(?=\\w{${length}}\\b)(june|july|march|april|august|january|october)\\b`, "i");
  const lines = text
    .split("\n")
    .map((raw, index) => ({ raw, line: index + 1 }))
    .filter(({ raw }) => !/^[\s,;|:"=*_+-]*$|^"?sep=.?"?\s*$/.test(raw))
    .map(({ raw, line }) => ({ raw, line, masked: maskDates(raw, length) }));
  const delimiter = delimiterOf(lines.map(({ masked }) => masked.text));
  const isDated = lines.some(({ masked }) => masked.dates.some(({ year, day }) => year !== null && day !== null));
  return lines.flatMap(({ raw, line, masked }) => {
    const row = rowOf(line, masked, delimiter);
    if (hasWord(row) || masked.dates.length === 0) return [row];
    const isMonthHeading = row.cells.flat().every((token) => token.kind === "date" && token.date.day === null);
    const monthIsWord = month.test(raw);
    if (isMonthHeading && (isDated || !monthIsWord)) return [];
    if (!monthIsWord) return [row];
    // The only word of "March 12" is MARCH. An underscore keeps it from being read as a month.
    return [rowOf(line, maskDates(raw.replace(month, "_$1_"), length), delimiter)];
  });
}

// Finds the entries of a list in plain text: words alone, or lines or columns with numbers and dates.
import { quote } from "../../game/errors.ts";
import { badLine, type Field, type ListEntry, type ListReading, notAWord, type OnNote, WORD_HEADING } from "./entry.ts";
import { type Table, withoutHeading } from "./heading.ts";
import { rowsOf, type TextRow } from "./rows.ts";
import { byWord, isValue, type Token } from "./tokens.ts";

/** The columns that hold the words, or null if the rows are no table and any cell may. */
function wordColumns({ names, rows }: Table, onNote: OnNote): number[] | null {
  const width = names.length || (rows[0]?.cells.length ?? 0);
  const isUsual = (holds: (row: TextRow) => boolean): boolean => 2 * rows.filter(holds).length > rows.length;
  if (width < 2 || !isUsual(({ cells }) => cells.length === width)) return null;
  const columns = Array.from({ length: width }, (_, column) => column);
  const isOneWord = (cell: readonly Token[] = []): boolean =>
    cell.filter(({ kind }) => kind === "word").length === 1 && cell.every(({ kind }) => kind !== "text");
  const worded = columns.filter((column) => isUsual(({ cells }) => isOneWord(cells[column])));
  const named = columns.filter(
    (column) =>
      WORD_HEADING.test(names[column] ?? "") && !isUsual(({ cells }) => cells[column]?.every(isValue) ?? true),
  );
  const hasValues = isUsual(({ cells }) => cells.flat().some(isValue));
  if (named.length === 0 && (worded.length === 0 || (names.length === 0 && !hasValues))) return null;
  const chosen = named.length > 0 ? named : worded;
  if (chosen.length > 1 && chosen.length < width) {
    onNote(`Columns ${chosen.map((column) => column + 1).join(" and ")} hold words, which were read as one list.`);
  }
  return chosen;
}

function entriesOfRow(
  { line, cells, texts, delimiter }: TextRow,
  names: readonly string[],
  columns: number[] | null,
  length: number,
): ListEntry[] {
  const fields = cells.flatMap((cell, column): Field[] => {
    const name = names.length > 1 ? (names[column] ?? "") : "";
    const mayHoldWords = columns?.includes(column) ?? true;
    return cell.filter((token) => mayHoldWords || isValue(token)).map((token) => ({ ...token, name }));
  });
  const groups = byWord(fields);
  const hasLabels = groups.length > 0 && fields.some(isValue);
  const wrong = fields.find(({ kind }) => kind === "text" || (kind === "label" && !hasLabels));
  const isFootnote = /^[*†‡^@]/.test(texts[0] ?? "") && fields.some(({ text }) => /^(repeat|reused)/i.test(text));
  if (wrong && isFootnote) return [];
  if (wrong) throw notAWord(line, (fields.find(({ kind }) => kind === "text") ?? wrong).text, length);
  if (groups.length === 0) {
    const first = fields[0]?.text ?? texts.join(" ");
    throw badLine(line, `${quote(first)} has no word beside it`);
  }
  const remarks = names.flatMap((name, column): Field[] =>
    columns && !columns.includes(column) && cells[column]?.length && !cells[column].some(isValue)
      ? [{ kind: "text", text: texts[column] ?? "", name }]
      : [],
  );
  return groups.map(({ word, values }) => ({
    line,
    word: word.text.toLowerCase(),
    values: [...values, ...remarks],
    delimiter,
  }));
}

/** A spreadsheet's last row may be the sum of the others. */
function isSumRow(entries: readonly ListEntry[]): boolean {
  const last = entries.at(-1);
  if (last?.word !== "total" || entries.length < 3) return false;
  const numberOf = ({ values }: ListEntry): number => Number(values.at(-1)?.text.replace(",", "."));
  const sum = entries.slice(0, -1).reduce((total, entry) => total + numberOf(entry), 0);
  return Math.abs(numberOf(last) / sum - 1) < 1e-3;
}

export function tableEntries(text: string, { length, onNote }: ListReading): ListEntry[] {
  const table = withoutHeading(rowsOf(text, length), onNote);
  const columns = wordColumns(table, onNote);
  const entries = table.rows.flatMap((row) => entriesOfRow(row, table.names, columns, length));
  if (!isSumRow(entries)) return entries;
  onNote(`Line ${entries.pop()?.line}: "total" was read as the sum of the rows above, and not as a word.`);
  return entries;
}

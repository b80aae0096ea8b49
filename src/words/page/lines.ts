// Says what each line of a page could be to a list of past answers.
import { dayOfNumber } from "../read/dates.ts";
import { plainText } from "../read/text.ts";
import { byWord, isValue, maskDates, type Token, tokensOf } from "../read/tokens.ts";

/** A word as it was written, with the dates and numbers beside it. */
export interface FoundWord {
  readonly text: string;
  readonly values: readonly Token[];
}

/**
 * `entries` are words with or without dates. A `stamp` is a date or a puzzle's number on a line of its own. A `divider`
 * heads a part of a list, as "A" or "March 2023" does. `prose` is all else.
 */
export type PageLine = { readonly text: string } & (
  | { readonly kind: "entries"; readonly found: readonly FoundWord[] }
  | { readonly kind: "stamp"; readonly values: readonly Token[] }
  | { readonly kind: "divider"; readonly year: number | null }
  | { readonly kind: "prose" }
);

const NOT_PAST = /\b(today|tonight|tomorrow)/i;
const DIVIDER =
  /^\W*(?:.{0,30}\b(?:with|letter) \W?)?[A-Z]\W*(?:\(\d+[ a-z]*\))?$|^(?:advertisement|ad|sponsored)\b.{0,30}$/i;

const isWordToken = ({ kind }: Token): boolean => kind === "word";
const isCapitals = ({ text }: { text: string }): boolean => text === text.toUpperCase();
const isStamp = (token: Token): boolean =>
  token.kind === "date" ? token.date.day !== null : token.kind === "number" && dayOfNumber(token.text) !== null;

/** In a table's row or a dated sentence, the word that is the answer: alone in its cell, or in capitals beside the date. */
function answerAmongProse(cells: readonly (readonly Token[])[]): Token | undefined {
  const alone = cells.flatMap((cell) => (cell.length === 1 ? cell.filter(isWordToken) : []));
  if (cells.length > 1 && alone.length > 0)
    return alone.find(isCapitals) ?? alone.find(({ text }) => !NOT_PAST.test(text)) ?? alone[0];
  const tokens = cells.flat().filter(({ kind }) => kind !== "label");
  const capitals = tokens.filter((token) => isWordToken(token) && isCapitals(token));
  const [only] = capitals;
  if (!only || capitals.length > 1) return undefined;
  const at = tokens.indexOf(only);
  const neighbours = [tokens[at - 1], tokens[at + 1]];
  const isNamed = (token?: Token): boolean => token !== undefined && isStamp(token) && !/^\d+$/.test(token.text);
  return neighbours.some(isNamed) || (at === 1 && isStamp(tokens[0] as Token)) ? only : undefined;
}

function classify(text: string): PageLine {
  const { text: masked, dates } = maskDates(
    text.replace(/\b([A-Z]) ([A-Z]) ([A-Z]) ([A-Z]) ([A-Z])\b(?! [A-Z]\b)/g, "$1$2$3$4$5"),
  );
  const cells = masked.split(/\t| \| /).map((cell) => tokensOf({ text: cell, dates }));
  const tokens = cells.flat();
  const words = tokens.filter(isWordToken);
  const prose = tokens.filter(({ kind }) => kind === "text");
  const stamps = tokens.filter(isStamp);
  const month = dates.find(({ day }) => day === null);
  if (month && tokens.length <= 4 && stamps.length === 0) return { text, kind: "divider", year: month.year };
  if (/^20[2-9]\d$/.test(text) || DIVIDER.test(text)) return { text, kind: "divider", year: null };

  if (words.length === 0) {
    return stamps.length > 0 && prose.length === 0 ? { text, kind: "stamp", values: stamps } : { text, kind: "prose" };
  }
  const labels = tokens.filter(({ kind }) => kind === "label");
  const strays = [...prose.filter((token) => token.text.length > 1), ...(stamps.length > 0 ? [] : labels)];
  const hasOneDayEach = stamps.length === 0 || stamps.length >= words.length * 0.9;
  if (strays.length <= words.length / 20 && hasOneDayEach && (words.length === 1 || dates.length !== 1)) {
    const found = byWord(tokens).map(({ word, values }) => ({ text: word.text, values: values.filter(isStamp) }));
    return { text, kind: "entries", found };
  }
  const answer = stamps.length > 0 && dates.length <= 1 ? answerAmongProse(cells) : undefined;
  if (answer) return { text, kind: "entries", found: [{ text: answer.text, values: tokens.filter(isValue) }] };
  // A run of words may follow its heading on one line: "Past answers: ABACK, ABASE, …".
  const run = /^[^:]{1,120}:(.{20,})$/.exec(text)?.[1];
  const rest = run === undefined ? null : classify(run.replaceAll(":", " "));
  return rest?.kind === "entries" ? { ...rest, text } : { text, kind: "prose" };
}

/** A line about today's puzzle holds no past answer. But TODAY has itself been one. */
function classifyPast(text: string): PageLine {
  const line = classify(text);
  if (line.kind === "divider" || !NOT_PAST.test(text)) return line;
  const found = line.kind === "entries" ? line.found : [];
  const listsToday = found.length > 3 || (found.length === 1 && NOT_PAST.test(found[0]?.text ?? ""));
  return listsToday ? line : { text, kind: "prose" };
}

export function pageLines(text: string): PageLine[] {
  return plainText(text)
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "")
    .map(classifyPast);
}

/** The words that the page gives as today's or tomorrow's answer, in the sentence or on the line after it. */
export function spoilersIn(lines: readonly PageLine[]): Set<string> {
  const spoilers = lines.flatMap(({ kind, text }, index) => {
    if (kind !== "prose" || !NOT_PAST.test(text)) return [];
    const sentences = text.split(/(?<=[a-z)][.!?]) (?=[A-Z][a-z])/i).filter((sentence) => NOT_PAST.test(sentence));
    const named = sentences.flatMap((sentence) =>
      Array.from(
        sentence.matchAll(/\b[A-Z]{5}\b|(?<=(?:\bis|:|\t)[\s.…:"“'‘-]{0,6})\b[A-Za-z]{5}\b(?=\W*$|\t)/g),
        ([word]) => word,
      ),
    );
    const [next, after] = [lines[index + 1], lines[index + 2]];
    const isAnnounced = named.length === 0 && /answer|word|solution/i.test(text) && next?.kind === "entries";
    const standsAlone = after?.kind !== "entries" || /(\bis|today['’]s \w+( \w+)?)\W*$/i.test(text);
    return isAnnounced && next.found.length === 1 && standsAlone ? next.found.map((word) => word.text) : named;
  });
  return new Set(spoilers.map((word) => word.toLowerCase()));
}

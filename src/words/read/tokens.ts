import { isWord } from "../../game/types.ts";
import { WORDLE } from "../../game/variant.ts";
import { replaceDates, type WrittenDate } from "./dates.ts";

/** A piece of a line: a word of the list's length, a number, a date, a label such as "Wordle" or "Friday", or any other text. */
export type Token =
  | { readonly kind: "word" | "number" | "label" | "text"; readonly text: string }
  | { readonly kind: "date"; readonly text: string; readonly date: WrittenDate };

const LABEL =
  /^(wordle|puzzle|game|day|no|number|answer|solution|word|was|is|on|for|the|repeat(ed)?|reused|(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?)$/i;
/** A day whose answer the game changed has two puzzles, such as 325a and 325b. */
const NUMBER = /^[#+-]?(\d[\d.,' ]*|[.,]\d+)(e[+-]?\d+)?%?$|^#?\d+[ab]$/i;

/** A remark after a word, such as "(repeat)", "(2)" or "[1]". */
const REMARK = /(?<=[a-z*\uE001\d] ?)[([](?:[a-z .]{1,30}|(?:repeat|also|first)[^()]{1,40}|x?\dx?|2nd[a-z ]*)[)\]]/gi;
/** Quotes, brackets, bullets and Markdown before a piece. After it, also punctuation and the marks of a repeat. */
const BEFORE = /^(?:["'“‘„«`([*_•·–—=>]|-(?![\d.]))+/;
const AFTER = /(?<=[\p{L}\d%])["'”’“»`)\]*_.,:†‡^@+~!\p{So}-]+$|^[^\p{L}\d]+$/u;

function tokenOf(piece: string, { dates, length }: MaskedLine): Token[] {
  const date = dates[Number(/\uE000(\d+)\uE001/.exec(piece)?.[1])];
  if (date) return [{ kind: "date", text: date.text, date }];
  const text = piece.replace(BEFORE, "").replace(AFTER, "");
  if (text === "") return [];
  if (isWord(text.toLowerCase(), length)) return [{ kind: "word", text }];
  return [{ kind: NUMBER.test(text) ? "number" : LABEL.test(text) ? "label" : "text", text }];
}

/** A line whose dates have been taken out, so that their commas and spaces part nothing. */
export interface MaskedLine {
  readonly text: string;
  readonly dates: readonly WrittenDate[];
  /** The letters in a word of the list. */
  readonly length: number;
}

export function maskDates(line: string, length: number = WORDLE.length): MaskedLine {
  const dates: WrittenDate[] = [];
  const text = replaceDates(
    line.replace(/[\uE000\uE001]/g, "?"),
    length,
    (date) => `\uE000${dates.push(date) - 1}\uE001`,
  );
  return { text, dates, length };
}

/** What parts two pieces: space, a list's signs, and a comma or a colon unless it is inside a number or a link. */
const GAP = /[\s;|•·–—=]+|(?<!\d),|,(?!\d)|:(?!\/\/)|(?=[(#\uE000])|(?<=\uE001)/;

/** The pieces of a line, or of one cell of it. */
export function tokensOf(line: MaskedLine): Token[] {
  const whole = line.text.trim().replace(/ %$/, "%");
  // Alone in a cell, 4 210 is one number.
  if (/^\d{1,3}( \d{3})+([.,]\d+)?$/.test(whole)) return [{ kind: "number", text: whole }];
  return whole
    .replace(REMARK, "")
    .split(GAP)
    .flatMap((piece) => tokenOf(piece, line));
}

export const isValue = ({ kind }: Token): boolean => kind === "number" || kind === "date";

/** Gives each word of a line its own numbers and dates: those after it if the line starts with a word, else those before it. */
export function byWord<Piece extends Token>(tokens: readonly Piece[]): { word: Piece; values: Piece[] }[] {
  const pieces = tokens.filter((token) => token.kind === "word" || isValue(token));
  const groups = pieces.filter(({ kind }) => kind === "word").map((word) => ({ word, values: [] as Piece[] }));
  let index = pieces[0]?.kind === "word" ? -1 : 0;
  for (const piece of pieces) {
    if (piece.kind === "word") index++;
    else groups[Math.min(index, groups.length - 1)]?.values.push(piece);
  }
  return groups;
}

import { countColours, hasSquares } from "./paste-signs.ts";
import { WORDLE } from "./variant.ts";

/** A word or a row of colours, as it was written. Either may be mistyped. */
export interface PasteToken {
  readonly kind: "word" | "colours";
  readonly text: string;
}

const SEPARATORS = /[\s,;:="“”'‘’()[\]{}]+/u;
const NUMBER = /^#?\d[\d.]*$/;
/** Dashes, arrows, bullets and emoji that are not colours. */
const DECORATION = /^[^\p{L}\p{N}]+$/u;

const lengthOf = (text: string): number => [...text].length;
const isAboutFive = (text: string): boolean => Math.abs(lengthOf(text) - WORDLE.length) <= 1;
const isFiveLetters = (text: string): boolean => /^[a-z]{5}$/i.test(text);
const isColours = (text: string): boolean =>
  hasSquares(text) || (isAboutFive(text) && countColours(text) === lengthOf(text));
const isNearlyColours = (text: string): boolean => lengthOf(text) >= 3 && countColours(text) >= 0.6 * lengthOf(text);

/**
 * The words and colours on one tidied line. A remark gives none. Whatever could be a mistyped row is kept, so that
 * it gets an error and is never silently dropped. `isShare` tells whether the whole text has squares in it.
 */
export function readLine(line: string, isShare: boolean): PasteToken[] {
  const all = line.split(SEPARATORS).filter(Boolean);
  const parts = all.filter((part, at) => !isFiller(part, all[at - 1] ?? "", isShare));
  if (hasSquares(line)) return withoutRemark(parts, all).map(tokenOf);
  const isPair = !isShare && parts.length === 2 && parts.some(isAboutFive);
  const mistypedRow = /\p{L}[:=]\S/u.test(line) || (isPair && parts.some(isNearlyColours));
  if (mistypedRow || parts.some(isColours)) return typedRows(parts);
  if (parts.every(isFiveLetters) && (parts.length === 1 || isShare || parts.length === all.length)) {
    return parts.map(tokenOf);
  }
  return wordsAmong(parts, all).map(tokenOf);
}

/** Every part of a text as a word, for what cannot be a remark and has to be named in an error. */
export function readAsWords(line: string): PasteToken[] {
  const parts = line.split(SEPARATORS).filter((part) => /[\p{L}\p{N}]/u.test(part));
  return parts.map((text) => ({ kind: "word", text }));
}

function tokenOf(text: string): PasteToken {
  return { kind: isColours(text) ? "colours" : "word", text };
}

/** A count or a separator. Digits after a word are its colours, unless squares give the colours. */
function isFiller(part: string, previous: string, isShare: boolean): boolean {
  if (!NUMBER.test(part)) return DECORATION.test(part) && !isColours(part);
  const afterWord = /\p{L}/u.test(previous) && !isColours(previous);
  if (/^[012.]{5}$/.test(part)) return isShare && !afterWord;
  return isShare || !afterWord || !isAboutFive(part);
}

/** In typed rows, what follows a word is meant as its colours unless it is clearly another word. */
function typedRows(parts: readonly string[]): PasteToken[] {
  const tokens: PasteToken[] = [];
  const wordsFirst = !isColours(parts[0] ?? "");
  for (const text of parts) {
    const due = wordsFirst && tokens.at(-1)?.kind === "word";
    tokens.push(due && (isNearlyColours(text) || !isFiveLetters(text)) ? { kind: "colours", text } : tokenOf(text));
  }
  return tokens;
}

/** Drops what the player wrote after the last squares of a line, except for the words that belong to them. */
function withoutRemark(parts: readonly string[], all: readonly string[]): string[] {
  const end = parts.findLastIndex(isColours) + 1;
  const [rows, rest] = [parts.slice(0, end), parts.slice(end)];
  const needsWords = rows.filter(isColours).length * 2 > rows.length;
  if (rest.every(isFiveLetters)) return [...parts];
  if (!needsWords) return rows;
  return [...rows, ...(rest.length === 1 ? rest.filter(isAboutFive) : wordsAmong(rest, all))];
}

/** The guesses in a line that is not all five-letter words: a list with a slip in it, or a guess with a remark. */
function wordsAmong(parts: readonly string[], all: readonly string[]): string[] {
  const [first = ""] = parts;
  const letters = parts.filter((part) => /^\p{L}+$/u.test(part) && isAboutFive(part));
  const hasOneSlip = parts.filter(isFiveLetters).length >= parts.length - 1 && letters.length === parts.length;
  // A sentence starts with a capital, and a short word in small letters by itself is an exclamation.
  const likeList = parts.length > 1 ? /^(\p{Ll}+|\p{Lu}+)$/u : /^\p{Lu}+$/u;
  if (hasOneSlip && (parts.length > 2 || likeList.test(parts.join("")))) return [...parts];
  const setApart = !/\p{L}/u.test(all[all.indexOf(first) + 1] ?? "");
  const inCapitals = first === first.toUpperCase() && parts.join("") !== parts.join("").toUpperCase();
  return isFiveLetters(first) && (inCapitals || (setApart && parts.length > 1)) ? [first] : [];
}

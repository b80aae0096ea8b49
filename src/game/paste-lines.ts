import { countColours, hasSquares } from "./paste-signs.ts";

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
const inCapitals = (text: string): boolean => text === text.toUpperCase();
const isNearlyColours = (text: string): boolean => lengthOf(text) >= 3 && countColours(text) >= 0.6 * lengthOf(text);

/** Every part of a text as a word, for what cannot be a remark and has to be named in an error. */
export function readAsWords(line: string): PasteToken[] {
  const parts = line.split(SEPARATORS).filter((part) => /[\p{L}\p{N}]/u.test(part));
  return parts.map((text) => ({ kind: "word", text }));
}

/** Finds the words and colours on the lines of one text. */
export class LineReader {
  constructor(
    /** The letters in a word. */
    private readonly length: number,
    /** Whether the text has squares anywhere in it. */
    readonly isShare: boolean,
  ) {}

  /**
   * The words and colours on one tidied line. A remark gives none. Whatever could be a mistyped row is kept, so that
   * it gets an error and is never silently dropped.
   */
  read(line: string): PasteToken[] {
    const { isShare, tokenOf } = this;
    const all = line.split(SEPARATORS).filter(Boolean);
    const parts = all.filter((part, at) => !this.isFiller(part, all[at - 1] ?? ""));
    if (hasSquares(line)) return this.withoutLastRemark(this.withoutFirstRemark(parts), all).map(tokenOf);
    const isPair = !isShare && parts.length === 2 && parts.some(this.isAboutRight);
    const mistypedRow = /\p{L}[:=]\S/u.test(line) || (isPair && parts.some(isNearlyColours));
    if (mistypedRow || parts.some(this.isColours)) return this.typedRows(parts);
    if (parts.every(this.isGuess) && (parts.length === 1 || isShare || parts.length === all.length)) {
      return parts.map(tokenOf);
    }
    return this.wordsAmong(parts, all).map(tokenOf);
  }

  private readonly isAboutRight = (text: string): boolean => Math.abs(lengthOf(text) - this.length) <= 1;
  private readonly isGuess = (text: string): boolean => text.length === this.length && /^[a-z]+$/i.test(text);
  private readonly isColours = (text: string): boolean =>
    hasSquares(text) || (this.isAboutRight(text) && countColours(text) === lengthOf(text));
  private readonly tokenOf = (text: string): PasteToken => ({ kind: this.isColours(text) ? "colours" : "word", text });

  /** A count or a separator. Digits after a word are its colours, unless squares give the colours. */
  private isFiller(part: string, previous: string): boolean {
    if (!NUMBER.test(part)) return DECORATION.test(part) && !this.isColours(part);
    const afterWord = /\p{L}/u.test(previous) && !this.isColours(previous);
    if (part.length === this.length && /^[012.]+$/.test(part)) return this.isShare && !afterWord;
    return this.isShare || !afterWord || !this.isAboutRight(part);
  }

  /** In typed rows, what follows a word is meant as its colours unless it is clearly another word. */
  private typedRows(parts: readonly string[]): PasteToken[] {
    const tokens: PasteToken[] = [];
    const wordsFirst = !this.isColours(parts[0] ?? "");
    for (const text of parts) {
      const due = wordsFirst && tokens.at(-1)?.kind === "word";
      tokens.push(
        due && (isNearlyColours(text) || !this.isGuess(text)) ? { kind: "colours", text } : this.tokenOf(text),
      );
    }
    return tokens;
  }

  /** Drops a sentence before the first squares of a line that holds several rows, as a text without line ends does. */
  private withoutFirstRemark(parts: readonly string[]): readonly string[] {
    const [start, end] = [parts.findIndex(this.isColours), parts.findLastIndex(this.isColours)];
    const lead = parts.slice(0, start);
    if (start === end || lead.length < 2 || lead.every(this.isAboutRight)) return parts;
    // Its last word is the first guess if the guesses stand before their squares, and is then written as they are.
    const [last = "", second = "", after = ""] = [lead.at(-1), parts[start + 1], parts[end + 1]];
    const isLikeSecond = (word: string): boolean => this.isGuess(word) && inCapitals(word) === inCapitals(second);
    const wordsFirst = !this.isColours(second) && (isLikeSecond(last) || !isLikeSecond(after));
    return parts.slice(wordsFirst ? start - 1 : start);
  }

  /** Drops what the player wrote after the last squares of a line, except for the words that belong to them. */
  private withoutLastRemark(parts: readonly string[], all: readonly string[]): readonly string[] {
    const end = parts.findLastIndex(this.isColours) + 1;
    const [rows, rest] = [parts.slice(0, end), parts.slice(end)];
    const needsWords = rows.filter(this.isColours).length * 2 > rows.length;
    if (rest.every(this.isGuess)) return parts;
    if (!needsWords) return rows;
    return [...rows, ...(rest.length === 1 ? rest.filter(this.isAboutRight) : this.wordsAmong(rest, all))];
  }

  /** The guesses in a line that is not all guesses: a list with a slip in it, or a guess with a remark. */
  private wordsAmong(parts: readonly string[], all: readonly string[]): readonly string[] {
    const [first = ""] = parts;
    const letters = parts.filter((part) => /^\p{L}+$/u.test(part) && this.isAboutRight(part));
    const hasOneSlip = parts.filter(this.isGuess).length >= parts.length - 1 && letters.length === parts.length;
    // A sentence starts with a capital, and a short word in small letters by itself is an exclamation.
    const likeList = parts.length > 1 ? /^(\p{Ll}+|\p{Lu}+)$/u : /^\p{Lu}+$/u;
    if (hasOneSlip && (parts.length > 2 || likeList.test(parts.join("")))) return parts;
    const setApart = !/\p{L}/u.test(all[all.indexOf(first) + 1] ?? "");
    const standsOut = inCapitals(first) && !inCapitals(parts.join(""));
    return this.isGuess(first) && (standsOut || (setApart && parts.length > 1)) ? [first] : [];
  }
}

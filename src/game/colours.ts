import type { Colours, Row, Word } from "./types.ts";

/** Colours as a number in base 3, first tile lowest: grey 0, yellow 1, green 2. */
export type ColourCode = number;

const SIGNS = "byg";

/** By the word's length, the colours of every code. */
const SPELLINGS: (readonly Colours[])[] = [];

function spellAll(length: number): Colours[] {
  return length === 0 ? [""] : spellAll(length - 1).flatMap((rest) => [`b${rest}`, `y${rest}`, `g${rest}`]);
}

export function encodeColours(colours: Colours): ColourCode {
  return [...colours].reduceRight((code, sign) => code * 3 + SIGNS.indexOf(sign), 0);
}

export function decodeColours(code: ColourCode, length: number): Colours {
  SPELLINGS[length] ??= spellAll(length);
  return SPELLINGS[length][code] as Colours;
}

/** The colours that the game gives `guess` when the answer is `answer`. */
export function colour(guess: Word, answer: Word): Colours {
  return decodeColours(colourCode(guess, answer), guess.length);
}

export function colourCode(guess: Word, answer: Word): ColourCode {
  const { length } = guess;
  let greens = 0;
  /** A bit for each letter that the answer has outside the greens. Only those can turn a tile yellow. */
  let spare = 0;
  for (let place = 0; place < length; place++) {
    const letter = answer.charCodeAt(place);
    if (guess.charCodeAt(place) === letter) greens |= 1 << place;
    else spare |= 1 << (letter & 31);
  }
  let matched = greens;
  let code = 0;
  for (let place = 0, unit = 1; place < length; place++, unit *= 3) {
    if (greens & (1 << place)) {
      code += 2 * unit;
      continue;
    }
    const letter = guess.charCodeAt(place);
    if (!(spare & (1 << (letter & 31)))) continue;
    for (let copy = 0; copy < length; copy++) {
      if (!(matched & (1 << copy)) && answer.charCodeAt(copy) === letter) {
        matched |= 1 << copy;
        code += unit;
        break;
      }
    }
  }
  return code;
}

/** Whether `word`, were it the answer, would have given exactly these rows. */
export function fits(word: Word, rows: readonly Row[]): boolean {
  return rows.every((row) => colour(row.guess, word) === row.colours);
}

/** The words that would give a guess the same colours. */
export interface Group {
  readonly colours: Colours;
  readonly words: readonly Word[];
}

/** The groups that `guess` splits `words` into, in no set order. */
export function groupsByColours(guess: Word, words: readonly Word[]): Map<Colours, Word[]> {
  const groups = new Map<Colours, Word[]>();
  for (const word of words) {
    const colours = colour(guess, word);
    const group = groups.get(colours);
    if (group) group.push(word);
    else groups.set(colours, [word]);
  }
  return groups;
}

/** The same, largest first, and then in the order of their colours. */
export function split(guess: Word, words: readonly Word[]): Group[] {
  return Array.from(groupsByColours(guess, words), ([colours, members]) => ({ colours, words: members })).sort(
    (a, b) => b.words.length - a.words.length || (a.colours < b.colours ? -1 : 1),
  );
}

import { type Colours, type Row, WORD_LENGTH, type Word } from "./types.ts";

/** Colours as a number in base 3, first tile lowest: grey 0, yellow 1, green 2. */
export type ColourCode = number;

const COLOUR_CODES = 3 ** WORD_LENGTH;

const SIGNS = "byg";

const SPELLINGS: readonly Colours[] = Array.from({ length: COLOUR_CODES }, (_, code) =>
  Array.from({ length: WORD_LENGTH }, (_, place) => SIGNS[Math.floor(code / 3 ** place) % 3]).join(""),
);

export function encodeColours(colours: Colours): ColourCode {
  return [...colours].reduceRight((code, sign) => code * 3 + SIGNS.indexOf(sign), 0);
}

export function decodeColours(code: ColourCode): Colours {
  return SPELLINGS[code] as Colours;
}

/** The colours that the game gives `guess` when the answer is `answer`. */
export function colour(guess: Word, answer: Word): Colours {
  let greens = 0;
  for (let place = 0; place < WORD_LENGTH; place++) {
    if (guess.charCodeAt(place) === answer.charCodeAt(place)) greens |= 1 << place;
  }
  let matched = greens;
  let code = 0;
  for (let place = 0, unit = 1; place < WORD_LENGTH; place++, unit *= 3) {
    if (greens & (1 << place)) {
      code += 2 * unit;
      continue;
    }
    for (let copy = 0; copy < WORD_LENGTH; copy++) {
      if (!(matched & (1 << copy)) && answer.charCodeAt(copy) === guess.charCodeAt(place)) {
        matched |= 1 << copy;
        code += unit;
        break;
      }
    }
  }
  return decodeColours(code);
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

/** The groups that `guess` splits `words` into: largest first, then in the order of their colours. */
export function split(guess: Word, words: readonly Word[]): Group[] {
  const groups = new Map<Colours, Word[]>();
  for (const word of words) {
    const colours = colour(guess, word);
    const group = groups.get(colours);
    if (group) group.push(word);
    else groups.set(colours, [word]);
  }
  return Array.from(groups, ([colours, members]) => ({ colours, words: members })).sort(
    (a, b) => b.words.length - a.words.length || (a.colours < b.colours ? -1 : 1),
  );
}

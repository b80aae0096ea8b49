// Reads a hint's sentence as a player would. It shares no code with the hints.
import type { CoachHint } from "../../src/coach/types.ts";
import { fits } from "../../src/game/colours.ts";
import type { Board } from "../../src/game/types.ts";

const SHAPE = /(?<![\w“])(?:[A-Z_] ){3,}[A-Z_](?!\w)/g;

export const shapesIn = (text: string) =>
  (text.match(SHAPE) ?? []).map((shape) => shape.replaceAll(" ", "").toLowerCase());
export const hasShape = (word: string, shape: string) => new RegExp(`^${shape.replaceAll("_", ".")}$`).test(word);
export const lettersIn = (text: string) =>
  (text.slice(1).match(/\b[A-Z]\b/g) ?? []).map((letter) => letter.toLowerCase());

const copies = (letter: string, word: string) => word.split(letter).length - 1;
const shown = (letter: string, board: Board) =>
  Math.max(
    0,
    ...board.map((row) => [...row.guess].filter((each, at) => each === letter && row.colours[at] !== "b").length),
  );

/** The test that a word must pass for a sentence about the answer's spelling to be true of it. */
export function readHint(text: string, board: Board): (word: string) => boolean {
  const [first = "", second] = text.split(/, and (?!no )/);
  if (second) return (word) => readHint(first, board)(word) && readHint(` ${second}`, board)(word);
  const shapes = shapesIn(text);
  if (shapes.length > 0) return (word) => shapes.some((shape) => hasShape(word, shape));
  const isRepeated = (word: string) => (letter: string) => copies(letter, word) > 1;
  if (/have found|you discovered/.test(text)) {
    return (word) => [...word].filter(isRepeated(word)).some((letter) => shown(letter, board) > 0);
  }
  if (/twice|a duplicate/.test(text)) return (word) => [...word].some(isRepeated(word));
  if (/only vowel|no A, E/.test(text)) return (word) => /^[^aeiou]*y[^aeiou]*$/.test(word);
  const needsOneOf = (letters: string) => (word: string) =>
    [...letters].some((letter) => copies(letter, word) > shown(letter, board));
  if (/rarest|uncommon/.test(text)) return needsOneOf("jqvxz");
  if (/one more vowel/.test(text)) return needsOneOf("aeiou");
  if (/begin/.test(text)) return (word) => lettersIn(text).includes(word.charAt(0));
  if (/ (?:have|use|need|add) (?:an? )?[A-Z]\b/.test(text)) {
    return needsOneOf(lettersIn(text).join(""));
  }
  throw new Error(`A player could not read: ${text}`);
}

/** Whether the tiles already show what the hint says, with no thought needed. */
export function isAtAGlance(hint: CoachHint | undefined, board: Board): boolean {
  if (!hint) return true;
  const isGreen = (place: number, letter?: string) =>
    board.some(({ guess, colours }) => colours[place] === "g" && (letter ?? guess[place]) === guess[place]);
  const isTried = (letter: string) => board.some(({ guess }) => guess.includes(letter));
  if (/rarest|uncommon|begin|one more vowel/.test(hint.text)) return false;
  if (hint.kind === "test-letters" || hint.kind === "letter") return lettersIn(hint.text).every(isTried);
  if (hint.kind === "repeat") return board.some(({ guess }) => [...guess].some((letter) => shown(letter, board) > 1));
  if (hint.kind === "vowels") return [..."aeiou"].every(isTried) || isTried("y");
  // What follows a shape is never something that the tiles show.
  if (hint.text.includes(", and ")) return false;
  return shapesIn(hint.text).some((shape) => {
    const open = [...shape.matchAll(/./g)].map(({ index }) => index).filter((place) => !isGreen(place));
    const placed = [...shape].filter((sign, place) => sign !== "_" && !isGreen(place, sign));
    const [first = 0, second = 0] = open;
    // With two open places, a yellow letter that failed in one of them plainly goes in the other.
    const swapped = [...shape].map((sign, place) => (open.includes(place) ? shape[first + second - place] : sign));
    return placed.length === 0 || (hint.holdsFor !== null && open.length <= 2 && !fits(swapped.join(""), board));
  });
}

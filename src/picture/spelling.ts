import { type Cell, isLegible } from "./cell.ts";
import type { ReadSign } from "./clues.ts";
import { pictureDictionary } from "./dictionary.ts";

/** In a word that the dictionary lacks, a letter must be this near to be beyond doubt. */
const SHARP = 0.08;

/**
 * A second letter is `CLOSE` if it could as well be the right one, and out of the question from `CLEAR` on. The unit
 * grows with the distance to the nearest letter, as a blurred or unfamiliar shape is a little like every letter.
 */
const unitAt = (nearest: number): number => 0.012 + 0.3 * nearest;
const CLOSE = 1;
const CLEAR = 3;

/** The most words that are tried against the game's rules. */
const MOST_WORDS = 200;

const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];

const distanceOf = ({ matches }: Cell): number => matches[0]?.distance ?? 1;

/** Q and J may hang below the line. A short letter may have lost a part, or belong to a message. */
export const isWholeLetter = ({ letterHeight }: Cell, usualHeight: number): boolean =>
  letterHeight > 0.8 * usualHeight && letterHeight < 1.5 * usualHeight;

/** The letters that a tile could hold, the nearest first, each with how many units worse it fits than that one. */
function optionsOf(cell: Cell, usualHeight: number): Map<string, number> {
  if (cell.kind !== "letter") return new Map(ALPHABET.map((letter) => [letter, 0]));
  const nearest = distanceOf(cell);
  const isWhole = isLegible(cell) && isWholeLetter(cell, usualHeight);
  const costs = cell.matches.map(({ letter, distance }) => [letter, (distance - nearest) / unitAt(nearest)] as const);
  return new Map(costs.filter(([, cost]) => !isWhole || cost < CLEAR));
}

/**
 * The letters of a row. The dictionary, common words first, settles a choice between close letters and guesses at a
 * hidden one, but never overrules a clear letter. `isPossible` says whether the other rows allow a word here.
 */
export function spellRow(
  row: readonly Cell[],
  usualHeight: number,
  isPossible: (word: string) => boolean = () => true,
): ReadSign[] {
  const options = row.map((cell) => optionsOf(cell, usualHeight));
  const costAt = (word: string, place: number): number => options[place]?.get(word[place] as string) ?? Infinity;
  const cost = (word: string): number => options.reduce((sum, _, place) => sum + costAt(word, place), 0);
  const isPlain = row.every((cell, place) => distanceOf(cell) < SHARP && options[place]?.size === 1);
  const words = (isPlain ? [] : pictureDictionary())
    .filter((word) => word.length === row.length && options.every((letters, at) => letters.has(word[at] as string)))
    .sort((a, b) => cost(a) - cost(b))
    .slice(0, MOST_WORDS);
  const possible = words.filter(isPossible);
  const best = possible[0] ?? words[0];
  const rivals = best ? possible.filter((word) => cost(word) < cost(best) + CLOSE) : [];

  return options.map((letters, place) => {
    const [nearest = "", second = ""] = letters.keys();
    const isUnread = letters.size === ALPHABET.length;
    if (!best) {
      const isSharp = distanceOf(row[place] as Cell) < SHARP && (letters.get(second) ?? CLEAR) >= CLOSE;
      return { sign: nearest, sure: !isUnread && isSharp };
    }
    // The game takes words that the dictionary lacks, so a letter that fits less well is only a reason for doubt.
    if (!isUnread && costAt(best, place) >= CLOSE) return { sign: nearest, sure: false };
    return { sign: best[place] as string, sure: !isUnread && rivals.every((word) => word[place] === best[place]) };
  });
}

import { checkBoard } from "../game/board.ts";
import { InputError } from "../game/errors.ts";
import type { Row } from "../game/types.ts";
import { checkVariant, MOST_GUESSES } from "../game/variant.ts";
import { type Cell, isEmptyCell } from "./cell.ts";
import { clueReader, type ReadSign } from "./clues.ts";
import type { BoardLayout } from "./layout.ts";
import { median } from "./pixels.ts";
import { isWholeLetter, spellRow } from "./spelling.ts";
import type { PictureReading } from "./types.ts";

type Signs = readonly ReadSign[];

const textOf = (signs: Signs): string => signs.map(({ sign }) => sign).join("");
const allSure = (signs: Signs): boolean => signs.every(({ sure }) => sure);

/** The numbers of some rows that the game could not have shown together. */
function rowsAtFault(rows: readonly Row[], length: number): readonly number[] {
  try {
    checkBoard(rows, checkVariant({ length, maxGuesses: MOST_GUESSES }));
    return [];
  } catch (error) {
    if (error instanceof InputError) return error.rows;
    throw error;
  }
}

/**
 * Reads the letters and colours of a board's tiles, and holds them to the dictionary and the game's rules. It gives
 * null if many signs that are in full sight are doubtful, as digits and other alphabets are.
 */
export function readPicturedBoard({ played, typed, doubtful }: BoardLayout, length: number): PictureReading | null {
  const usualHeight = median([...played.flat(), ...typed].flatMap(({ letterHeight }) => letterHeight || []));
  const clueOf = clueReader(played.flat());
  const rowOf = ({ word, clues }: { word: Signs; clues: Signs }): Row => ({
    guess: textOf(word),
    colours: textOf(clues),
  });

  // Each row is spelled by itself. One with a doubt is spelled again, beside the rows that have none.
  const alone = played.map((cells) => ({ cells, word: spellRow(cells, usualHeight), clues: cells.map(clueOf) }));
  const read = alone.map((row) => {
    if (allSure(row.word)) return row;
    const others = alone.filter((other) => other === row || allSure([...other.word, ...other.clues]));
    const isPossible = (guess: string): boolean =>
      rowsAtFault(
        others.map((other) => (other === row ? { ...rowOf(row), guess } : rowOf(other))),
        length,
      ).length === 0;
    return { ...row, word: spellRow(row.cells, usualHeight, isPossible) };
  });

  const inSight = read.flatMap(({ cells, word }) =>
    word.filter((_, column) => isWholeLetter(cells[column] as Cell, usualHeight)),
  );
  if (inSight.filter(({ sure }) => !sure).length > Math.max(2, inSight.length / 4)) return null;

  const rows = read.map(rowOf);
  const tiles = read.flatMap(({ cells, word, clues }, row) =>
    cells.map((cell, column) => ({
      place: { row: row + 1, column: column + 1 },
      sure: word[column]?.sure && clues[column]?.sure && !doubtful.includes(cell),
    })),
  );
  // Rows that break the rules are doubtful as a whole, unless a doubt that they already have may be the cause.
  const faulty = rowsAtFault(rows, length);
  const suspects = tiles.filter(({ place }) => faulty.includes(place.row));
  const unsure = tiles.filter((tile) => !tile.sure || (suspects.includes(tile) && suspects.every(({ sure }) => sure)));

  const letters = spellRow(
    typed.filter((cell) => !isEmptyCell(cell)),
    usualHeight,
  );
  return { length, rows, typed: allSure(letters) ? textOf(letters) : "", unsure: unsure.map(({ place }) => place) };
}

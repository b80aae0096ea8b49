import { fits } from "./colours.ts";
import { InputError, quote } from "./errors.ts";
import { copiesOf, copiesShown } from "./rules.ts";
import { ALL_GREEN, type Board, GAME_ROWS, type Row, WORD_LENGTH, type Word } from "./types.ts";

const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];

/** Returns the rows as a board, or throws an `InputError` that names the rows at fault. */
export function checkBoard(rows: readonly Row[], maxRows: number = GAME_ROWS): Board {
  if (rows.length > maxRows) {
    const row = maxRows + 1;
    throw new InputError("too-many-rows", `Row ${row}: the game has only ${maxRows} rows`, [row]);
  }
  rows.forEach((row, index) => {
    checkRow(row, index + 1);
    if (rows[index - 1]?.colours === ALL_GREEN) {
      throw new InputError("row-after-win", `Row ${index + 1}: the game was already won in row ${index}`, [index + 1]);
    }
  });
  if (!canBeSpelled(rows)) {
    const numbers = conflictingRows(rows);
    const names = `${numbers.slice(0, -1).join(", ")} and ${numbers.at(-1)}`;
    throw new InputError("contradiction", `Rows ${names} contradict each other`, numbers);
  }
  return rows.map(({ guess, colours }) => ({ guess, colours })) as readonly Row[] as Board;
}

export const EMPTY_BOARD: Board = checkBoard([]);

export function isWon(rows: readonly Row[]): boolean {
  return rows.at(-1)?.colours === ALL_GREEN;
}

/** The board as it stood after its first `count` rows. */
export function firstRows(board: Board, count: number): Board {
  return board.slice(0, count) as readonly Row[] as Board;
}

/** The board with one more row. Whether the game has room for the row is the caller's affair. */
export function withRow(board: Board, row: Row): Board {
  return checkBoard([...board, row], board.length + 1);
}

function refuser(number: number): (fault: InputError["fault"], cause: string) => never {
  return (fault, cause) => {
    throw new InputError(fault, `Row ${number}: ${cause}`, [number]);
  };
}

/** Throws unless the guess of that row is five letters. */
export function requireWord(guess: Word, number: number): void {
  const refuse = refuser(number);
  const notLetter = /[^a-z]/u.exec(guess);
  if (notLetter) refuse("bad-sign", `${quote(notLetter[0])} in ${quote(guess)} is not a letter from A to Z`);
  if (guess.length !== WORD_LENGTH) refuse("wrong-length", `${quote(guess)} has length ${guess.length}, not 5`);
}

/** Throws unless that row has five colours. Whether the game could have given them is not asked. */
export function requireColours({ guess, colours }: Row, number: number): void {
  const refuse = refuser(number);
  const notColour = /[^gyb]/u.exec(colours);
  if (notColour) refuse("bad-sign", `${quote(notColour[0])} is not a colour: use g (green), y (yellow) or b (grey)`);
  const word = guess.toUpperCase() || "it";
  if (colours.length !== WORD_LENGTH) refuse("wrong-length", `${word} needs 5 colours, not ${colours.length}`);
}

function checkRow(row: Row, number: number): void {
  const refuse = refuser(number);
  const { guess, colours } = row;
  const word = guess.toUpperCase();
  requireWord(guess, number);
  requireColours(row, number);
  for (let place = 0; place < WORD_LENGTH; place++) {
    const letter = guess[place] as string;
    const yellowLater = [...guess].some((other, at) => at > place && other === letter && colours[at] === "y");
    if (colours[place] === "b" && yellowLater) {
      refuse("impossible-colours", `the game never shows a grey ${letter.toUpperCase()} before a yellow one`);
    }
  }
  if (!canBeSpelled([row])) refuse("impossible-colours", `the yellow letters of ${word} have no place left to go`);
}

/** Whether any five letters, a word or not, would give these rows. */
export function canBeSpelled(rows: readonly Row[]): boolean {
  const letters = ALPHABET.map((letter) => {
    const shown = rows.map((row) => copiesShown(letter, row));
    const capped = shown.filter((copies, index) => copies < copiesOf(letter, (rows[index] as Row).guess));
    return { letter, least: Math.max(0, ...shown), most: Math.min(WORD_LENGTH, ...capped) };
  });
  const choices = Array.from({ length: WORD_LENGTH }, (_, place) =>
    letters.filter(({ letter }) => rows.every((row) => (row.guess[place] === letter) === (row.colours[place] === "g"))),
  );
  const needed = letters.filter(({ least }) => least > 0);
  const complete = (start: string): boolean => {
    const missing = needed.reduce((sum, { letter, least }) => sum + Math.max(0, least - copiesOf(letter, start)), 0);
    if (missing > WORD_LENGTH - start.length) return false;
    if (start.length === WORD_LENGTH) return fits(start, rows);
    let triedFiller = false;
    return (choices[start.length] ?? []).some(({ letter, least, most }) => {
      if (copiesOf(letter, start) >= most) return false;
      // Letters that no row shows or limits are interchangeable, so one of them stands for all.
      if (least === 0 && triedFiller) return false;
      triedFiller ||= least === 0;
      return complete(start + letter);
    });
  };
  return complete("");
}

/** The numbers of some rows that conflict, none of which can be left out. */
function conflictingRows(rows: readonly Row[]): number[] {
  let kept = rows.map((_, index) => index);
  for (const index of kept.toReversed()) {
    const others = kept.filter((other) => other !== index);
    if (!canBeSpelled(others.map((other) => rows[other] as Row))) kept = others;
  }
  return kept.map((index) => index + 1);
}

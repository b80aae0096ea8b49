import { fits } from "./colours.ts";
import { InputError, quote } from "./errors.ts";
import { copiesOf, copiesShown } from "./rules.ts";
import { type Board, isAllGreen, type Row, type Word } from "./types.ts";
import { type Variant, WORDLE } from "./variant.ts";

const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];

/** Returns the rows as a board, or throws an `InputError` that names the rows at fault. */
export function checkBoard(rows: readonly Row[], variant: Variant = WORDLE): Board {
  const { length, maxGuesses } = variant;
  if (rows.length > maxGuesses) {
    const row = maxGuesses + 1;
    throw new InputError("too-many-rows", `Row ${row}: the game has only ${maxGuesses} rows`, [row]);
  }
  rows.forEach((row, index) => {
    checkRow(row, index + 1, length);
    if (isAllGreen(rows[index - 1]?.colours)) {
      throw new InputError("row-after-win", `Row ${index + 1}: the game was already won in row ${index}`, [index + 1]);
    }
  });
  if (!canBeSpelled(rows)) {
    const numbers = conflictingRows(rows);
    const names = new Intl.ListFormat("en-GB").format(numbers.map(String));
    throw new InputError("contradiction", `Rows ${names} contradict each other`, numbers);
  }
  return asBoard(
    rows.map(({ guess, colours }) => ({ guess, colours })),
    variant,
  );
}

/** The variant is not enumerable, so that a board compares and serialises as its rows. */
function asBoard(rows: Row[], variant: Variant): Board {
  return Object.defineProperty(rows, "variant", { value: variant }) as readonly Row[] as Board;
}

export function guessesLeftOn(board: Board): number {
  return board.variant.maxGuesses - board.length;
}

export function isWon(rows: readonly Row[]): boolean {
  return isAllGreen(rows.at(-1)?.colours);
}

/** The board as it stood after its first `count` rows. */
export function firstRows(board: Board, count: number): Board {
  return asBoard(board.slice(0, count), board.variant);
}

export function withRow(board: Board, row: Row): Board {
  return checkBoard([...board, row], board.variant);
}

function refuser(number: number): (fault: InputError["fault"], cause: string) => never {
  return (fault, cause) => {
    throw new InputError(fault, `Row ${number}: ${cause}`, [number]);
  };
}

/** Throws unless the guess of that row has that many letters. */
export function requireWord(guess: Word, number: number, length: number): void {
  const refuse = refuser(number);
  const notLetter = /[^a-z]/u.exec(guess);
  if (notLetter) refuse("bad-sign", `${quote(notLetter[0])} in ${quote(guess)} is not a letter from A to Z`);
  if (guess.length !== length) refuse("wrong-length", `${quote(guess)} has length ${guess.length}, not ${length}`);
}

/** Throws unless that row has that many colours. Whether the game could have given them is not asked. */
export function requireColours({ guess, colours }: Row, number: number, length: number): void {
  const refuse = refuser(number);
  const notColour = /[^gyb]/u.exec(colours);
  if (notColour) refuse("bad-sign", `${quote(notColour[0])} is not a colour: use g (green), y (yellow) or b (grey)`);
  const word = guess.toUpperCase() || "it";
  if (colours.length !== length) refuse("wrong-length", `${word} needs ${length} colours, not ${colours.length}`);
}

function checkRow(row: Row, number: number, length: number): void {
  const refuse = refuser(number);
  const { guess, colours } = row;
  const word = guess.toUpperCase();
  requireWord(guess, number, length);
  requireColours(row, number, length);
  for (let place = 0; place < length; place++) {
    const letter = guess[place] as string;
    const yellowLater = [...guess].some((other, at) => at > place && other === letter && colours[at] === "y");
    if (colours[place] === "b" && yellowLater) {
      refuse("impossible-colours", `the game never shows a grey ${letter.toUpperCase()} before a yellow one`);
    }
  }
  if (!canBeSpelled([row])) refuse("impossible-colours", `the yellow letters of ${word} have no place left to go`);
}

/** Whether any letters, a word or not, would give these rows. */
export function canBeSpelled(rows: readonly Row[]): boolean {
  const length = rows[0]?.guess.length ?? 0;
  const letters = ALPHABET.map((letter) => {
    const shown = rows.map((row) => copiesShown(letter, row));
    const capped = shown.filter((copies, index) => copies < copiesOf(letter, (rows[index] as Row).guess));
    return { letter, least: Math.max(0, ...shown), most: Math.min(length, ...capped) };
  });
  const choices = Array.from({ length }, (_, place) =>
    letters.filter(({ letter }) => rows.every((row) => (row.guess[place] === letter) === (row.colours[place] === "g"))),
  );
  const needed = letters.filter(({ least }) => least > 0);
  const complete = (start: string): boolean => {
    const missing = needed.reduce((sum, { letter, least }) => sum + Math.max(0, least - copiesOf(letter, start)), 0);
    if (missing > length - start.length) return false;
    if (start.length === length) return fits(start, rows);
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

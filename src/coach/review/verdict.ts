// What is known of one row, from which its scores and its sentence are made.
import { fits } from "../../game/colours.ts";
import { copiesShown } from "../../game/rules.ts";
import type { Row, Word } from "../../game/types.ts";
import { chanceToHit, EXCELLENT } from "../../solver/index.ts";
import type { GuessGrade } from "../grade.ts";
import type { Luck } from "../scores.ts";
import { entriesOf, familyIn } from "../trap.ts";
import type { Habit } from "../types.ts";

const FEW_WORDS = 12;

export interface RowVerdict extends GuessGrade {
  readonly row: Row;
  /** The listed words that fit after the row. */
  readonly after: number;
  readonly luck: Luck | null;
}

export function isOpener({ problem }: RowVerdict): boolean {
  return problem.played.length === 0;
}

/** The tiles of `guess` whose colour the rows had already given: a grey letter, or a yellow one where it was yellow. */
function wastedTiles(guess: Word, rows: readonly Row[]): number {
  const isWasted = (letter: string, place: number): boolean =>
    rows.some(
      (row) =>
        (row.guess.includes(letter) && copiesShown(letter, row) === 0) ||
        (row.guess[place] === letter && row.colours[place] !== "g"),
    );
  return [...guess].filter(isWasted).length;
}

/** The pattern of the look-alikes that the guess was one of, where few other words were left. */
export function familyOf({ row, played, problem }: RowVerdict): string | null {
  const family = problem.candidates.length <= FEW_WORDS ? familyIn(entriesOf(played)) : null;
  return family && new RegExp(family.replace("_", "."), "i").test(row.guess) ? family : null;
}

/** Why the guess fell short, or null if it hardly did. */
export function habitOf(verdict: RowVerdict): Habit | null {
  const { row, problem, best, regret } = verdict;
  if (isOpener(verdict) || regret <= EXCELLENT) return null;
  if (fits(row.guess, problem.played)) {
    if (!problem.candidates.includes(row.guess) || verdict.isLongShot) return "long-shot";
    return verdict.isRisky || (chanceToHit(best) === 0 && familyOf(verdict)) ? "guessed-in-trap" : "weak-letters";
  }
  if (wastedTiles(row.guess, problem.played) > 0) return "ignored-clue";
  return chanceToHit(best) >= 0.2 ? "tested-too-long" : "weak-letters";
}

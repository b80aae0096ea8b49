// What is known of one row, from which its scores and its sentence are made.
import { fits } from "../../game/colours.ts";
import { copiesShown } from "../../game/rules.ts";
import { isAllGreen, type Row, type Word } from "../../game/types.ts";
import { chanceToHit, EXCELLENT } from "../../solver/index.ts";
import type { GuessGrade } from "../grade.ts";
import type { Luck } from "../scores.ts";
import { trapHolding } from "../trap.ts";
import type { Habit } from "../types.ts";

const FEW_WORDS = 12;
const BLAMED_RISK = 0.01;

export interface RowVerdict extends GuessGrade {
  readonly row: Row;
  /** The listed words that fit after the row, or if `turnsRare` the rarer ones. */
  readonly after: number;
  /** Whether this row ruled out the last word of the list that was in use. */
  readonly turnsRare: boolean;
  readonly luck: Luck | null;
  /** Its share of the game's skill: 0 for the opener, and for a row with no real choice. */
  readonly weight: number;
  /** The answer or, where that is unknown, every word that it can be. */
  readonly answers: readonly Word[];
}

export function isOpener({ problem }: RowVerdict): boolean {
  return problem.played.length === 0;
}

/** Such a row is not judged: the player knew more than Lifeline does. */
export function isUnknownAnswer({ row, played }: Pick<RowVerdict, "row" | "played">): boolean {
  return isAllGreen(row.colours) && chanceToHit(played) === 0;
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

/** The chance of losing once the row's colours had come up. */
export function riskAfter({ played, row }: RowVerdict): number {
  const got = played.branches.find(({ colours }) => colours === row.colours);
  return got ? got.loss / got.chance : 0;
}

/** Whether the guess ran a risk that a better one avoided, and the colours then made that risk real. */
export function tookRisk(verdict: RowVerdict): boolean {
  const { better, risk, best, regret, isRisky } = verdict;
  const isSlip = isOpener(verdict) ? isRisky : regret > EXCELLENT;
  return better !== null && isSlip && Math.min(risk - best.loss, riskAfter(verdict)) >= BLAMED_RISK;
}

function isLookAlike({ row, problem: { candidates } }: RowVerdict): boolean {
  return candidates.length <= FEW_WORDS && trapHolding([row.guess], candidates) !== null;
}

/** Why the guess fell short, or null if it hardly did. */
export function habitOf(verdict: RowVerdict): Habit | null {
  const { row, problem, best, regret } = verdict;
  if (isOpener(verdict) || regret <= EXCELLENT) return null;
  if (fits(row.guess, problem.played)) {
    if (!problem.candidates.includes(row.guess) || verdict.kind === "long-shot") return "long-shot";
    return verdict.isRisky || (chanceToHit(best) === 0 && isLookAlike(verdict)) ? "guessed-in-trap" : "weak-letters";
  }
  if (wastedTiles(row.guess, problem.played) > 0) return "ignored-clue";
  return chanceToHit(best) >= 0.2 ? "tested-too-long" : "weak-letters";
}

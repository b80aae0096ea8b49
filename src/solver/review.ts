// The exact figures of `review --json`, with all candidates equally likely. Scores and sentences come from grade/.
import { isWon } from "../game/board.ts";
import { isAllGreen, type Row } from "../game/types.ts";
import { reviewProblems } from "./review-problems.ts";
import { estimateTotals, findWorstCase, search, type Turn } from "./review-turn.ts";
import type { ExactReview, ExactReviewRow, Grade, Question, Work } from "./types.ts";
import { report, type Steps, until } from "./work.ts";

/** A row with no more candidates than this is searched before anything is estimated, for at most so many slices. */
const MOST_SEARCHED_AT_ONCE = 400;
const SLICES_AT_ONCE = 150;
/** A first row with more than this is only ever estimated. */
const MOST_SEARCHED_OPENING = 500;

/** The exact figures of each row. The last rows are the quickest, and come first. Slow ones get an estimate meanwhile. */
export function review(question: Question): Work<ExactReview> {
  const { list, problems } = reviewProblems(question);
  const turns: Turn[] = problems.map((problem, index) => ({ row: question.board[index], problem }));
  // A game that is not won ends in a turn with no row, whose average the last row's luck needs.
  const open = turns
    .filter(({ row, problem }) => problem.candidates.length > 0 && (row || !isWon(question.board)))
    .reverse();

  function* work(): Steps<void> {
    for (const turn of open.filter(({ problem }) => problem.candidates.length <= MOST_SEARCHED_AT_ONCE)) {
      let slices = 0;
      yield* until(search(turn), () => ++slices > SLICES_AT_ONCE);
    }
    const left = open.filter((turn) => !turn.isExact);
    for (const turn of left) yield* estimateTotals(turn);
    for (const turn of left) yield* findWorstCase(turn);
    for (const turn of left)
      if (turn !== turns[0] || turn.problem.candidates.length <= MOST_SEARCHED_OPENING) yield* search(turn);
  }
  return report(work(), () => {
    const rows = turns.flatMap((turn, index) => (turn.row ? [rowOf(turn.row, turn, turns[index + 1] as Turn)] : []));
    return { list, expected: averageOf(turns[0] as Turn), rows };
  });
}

function averageOf({ onAverage, problem }: Turn): number | null {
  return onAverage ? onAverage.value / problem.candidates.length : null;
}

function costOf({ onAverage, playedTotal, problem }: Turn): number | null {
  return onAverage && playedTotal !== undefined ? (playedTotal - onAverage.value) / problem.candidates.length : null;
}

function rowOf(row: Row, turn: Turn, next: Turn): ExactReviewRow {
  const { playedTotal, problem } = turn;
  const before = problem.candidates.length;
  const after = next.problem.candidates.length;
  const won = isAllGreen(row.colours);
  const stillNeeded = won ? 0 : averageOf(next);
  const cost = costOf(turn);
  return {
    ...row,
    before,
    after,
    best: turn.best?.guess ?? null,
    bestOnAverage: turn.onAverage?.guess ?? null,
    worstCase: turn.playedWorstCase ?? null,
    bestWorstCase: turn.best?.worstCase ?? null,
    cost,
    luck: playedTotal !== undefined && stillNeeded !== null ? playedTotal / before - 1 - stillNeeded : null,
    grade: cost === null || turn.equalsBest === undefined ? null : gradeOf(row, turn, cost),
    gaveUpWin: turn.gaveUpWin ?? false,
    proof: turn.isExact && (won || after === 0 || next.isExact) ? "full" : "none",
  };
}

function gradeOf({ guess }: Row, { problem, equalsBest }: Turn, cost: number): Grade {
  if (problem.rule === "strict" && !problem.allows(guess)) return "other";
  if (equalsBest) return cost <= 0 ? "best" : "best-worst-case";
  return cost <= 0 ? "best-on-average" : "other";
}

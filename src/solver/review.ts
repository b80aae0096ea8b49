// Sets each row of a game against the best guesses, with all candidates equally likely.
import { isWon } from "../game/board.ts";
import { isAllGreen, type ListName, type Row } from "../game/types.ts";
import type { Searched } from "./check.ts";
import type { Problem } from "./problem.ts";
import { reviewProblems } from "./review-problems.ts";
import { estimateTotals, findWorstCase, search, type Turn } from "./review-turn.ts";
import type { ExactReview, ExactReviewRow, Grade, Question, Work } from "./types.ts";
import { report, type Steps } from "./work.ts";

/** A row with no more candidates than this is searched before anything is estimated, for at most so many slices. */
const MOST_SEARCHED_AT_ONCE = 400;
const SLICES_AT_ONCE = 150;
/** A first row with more than this is only ever estimated. */
export const MOST_SEARCHED_OPENING = 500;

/** Runs `steps` until they end, or gives them up after so many slices. */
function* atMost(slices: number, steps: Steps<void>): Steps<void> {
  try {
    for (let count = 0; count < slices && !steps.next().done; count++) yield;
  } finally {
    steps.return();
  }
}

/** A review in two stages: `searchBriefly` for each row, then `refine`. The last rows are the quickest. */
export class Reviewer {
  /** Before each row and after the last, with the rarer words and the weights. */
  readonly problems: readonly Problem[];
  private readonly list: ListName;
  private readonly turns: readonly Turn[];
  /** A game that is not won ends in a turn with no row, whose average the last row's luck needs. */
  private readonly open: readonly Turn[];

  constructor(question: Question) {
    const { list, problems } = reviewProblems(question);
    this.list = list;
    this.problems = problems;
    this.turns = problems.map((problem, index) => ({ row: question.board[index], problem: problem.unweighted() }));
    const hasWork = ({ row, problem }: Turn): boolean =>
      problem.candidates.length > 0 && !(!row && isWon(question.board));
    this.open = this.turns.filter(hasWork).reverse();
  }

  /** Searches the problem with this index, unless that takes long. */
  *searchBriefly(index: number): Steps<void> {
    const turn = this.open.find((each) => each === this.turns[index]);
    if (turn && turn.problem.candidates.length <= MOST_SEARCHED_AT_ONCE) yield* atMost(SLICES_AT_ONCE, search(turn));
  }

  /** Estimates the rows that are left, and then searches them to the end, telling `onSearched` of each. */
  *refine(onSearched: (index: number) => void = () => {}): Steps<void> {
    const left = this.open.filter((turn) => !turn.isExact);
    for (const turn of left) yield* estimateTotals(turn);
    for (const turn of left) yield* findWorstCase(turn);
    for (const turn of left) {
      if (turn === this.turns[0] && turn.problem.candidates.length > MOST_SEARCHED_OPENING) continue;
      yield* search(turn);
      onSearched(this.turns.indexOf(turn));
    }
  }

  /** What the exact search found of a row, or null if it has not ended. */
  searched(index: number): Searched | null {
    const turn = this.turns[index];
    return turn?.searched ? { ...turn.searched, cost: costOf(turn) } : null;
  }

  current(): ExactReview {
    const { turns } = this;
    const rows = turns.flatMap((turn, index) => (turn.row ? [rowOf(turn.row, turn, turns[index + 1] as Turn)] : []));
    return { list: this.list, expected: averageOf(turns[0] as Turn), rows };
  }
}

/** Grades each row of a game. */
export function review(question: Question): Work<ExactReview> {
  const reviewer = new Reviewer(question);
  function* work(): Steps<void> {
    for (let index = question.board.length; index >= 0; index--) yield* reviewer.searchBriefly(index);
    yield* reviewer.refine();
  }
  return report(work(), () => reviewer.current());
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

import type { Word } from "../game/types.ts";
import { lookUp } from "./book/index.ts";
import { ratedPlan, winningGuess } from "./exact.ts";
import { preferenceAmong } from "./plan.ts";
import { type Found, type Goal, NEVER, type Position, withPosition } from "./position.ts";
import { rowsLeft, setupOf } from "./survey.ts";
import { type Advice, type Alternatives, isExact, type Question, type Rating, type Work } from "./types.ts";
import { report, type Steps } from "./work.ts";

const RUNNERS_UP = 5;

/** Whether the board is a trap, and then the runners-up to advice that is fully proved. */
export function alternatives(question: Question, advice: Advice): Work<Alternatives> {
  let trap: boolean | null = null;
  let runnersUp: readonly Rating[] = [];
  const rows = rowsLeft(question);

  function* search(position: Position, best: Word): Steps<void> {
    const bestIsSafeCandidate = advice.worstCase !== null && advice.candidates.includes(best);
    trap = !bestIsSafeCandidate && (yield* isTrap(position, rows));
    if (!isExact(question.strategy) || advice.proof !== "full") return;
    // An opener from the book took minutes to prove, and its runners-up would take longer still.
    if (question.board.length === 0 && lookUp(advice.list, position.setup, question.strategy, rows)) return;
    // Under `minimax`, any guess with a shorter worst case outranks all those with a longer one.
    const shortest = question.strategy === "minimax" ? (advice.worstCase ?? rows) : rows;
    const longest = Math.min(rows, Math.max(shortest, advice.candidates.length));
    for (let limit = shortest; limit <= longest && runnersUp.length < RUNNERS_UP; limit++) {
      const taken = [best, ...runnersUp.map(({ guess }) => guess)];
      const goal = advice.worstCase === null ? "losses" : "total";
      for (const { guess } of yield* bestFew(position, goal, limit, taken)) {
        runnersUp = [...runnersUp, (yield* ratedPlan(position, guess, limit, "full")).rating];
      }
    }
  }

  function* work(): Steps<void> {
    const { guess } = advice;
    if (guess === null) trap = false;
    else yield* withPosition(setupOf(question), (position) => search(position, guess));
  }
  return report(work(), () => ({ trap, runnersUp }));
}

function* isTrap(position: Position, rows: number): Steps<boolean> {
  if ((yield* winningGuess(position, rows)) === null) return false;
  for (const candidate of position.setup.candidates) if ((yield* position.valueOf(candidate, 1)) === 0) return false;
  return true;
}

/** The best guesses of a stage that are not taken, as many as there is room for. */
function* bestFew(position: Position, goal: Goal, rows: number, taken: readonly Word[]): Steps<Found[]> {
  const { candidates, dictionary } = position.setup;
  const room = RUNNERS_UP + 1 - taken.length;
  const prefer = preferenceAmong(candidates, dictionary);
  let few: Found[] = [];
  yield* position.stage(goal, rows);
  for (;;) {
    const last = few[room - 1];
    const found = yield* position.findBetter(
      last?.value ?? (goal === "total" ? NEVER : candidates.length),
      last?.guess,
    );
    if (!found) return few;
    if (taken.includes(found.guess)) continue;
    few = [...few, found].sort((a, b) => a.value - b.value || prefer(a.guess, b.guess)).slice(0, room);
  }
}

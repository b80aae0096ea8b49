// The guess that a plan takes in a state.
import { isAvoided } from "./answer-only";
import { countCandidateGroups } from "./candidates";
import { NEVER } from "./constants";
import { release, top } from "./memory";
import { listMoves } from "./move-list";
import { nextMove, openNode, wordOfMove } from "./node";
import { ExactObjective } from "./objectives/objective";
import { Pool } from "./pool";
import { searchState, tryMove } from "./search";
import { SearchState } from "./state";
import { idOf } from "./words";

/** Settles the state. Its guess is an avoided word only if no other of the pool has the same value. */
export function findBestGuess<O extends ExactObjective>(objective: O, state: SearchState, pool: Pool): void {
  searchState(objective, state, pool, NEVER);
  if (!isAvoided(state, state.guess)) return;
  const mark = top;
  const beta = state.lower + 1;
  const useless = objective.uselessMerit(state, beta);
  const node = openNode(state, pool, countCandidateGroups(state));
  listMoves(node, useless, false);
  for (let move = nextMove(node, useless); move >= 0; move = nextMove(node, useless)) {
    const id = idOf(wordOfMove(node, move));
    if (isAvoided(state, id) || tryMove(objective, node, move, beta, false) >= beta) continue;
    state.guess = id;
    break;
  }
  release(mark);
}

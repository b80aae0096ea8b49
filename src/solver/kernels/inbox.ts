// Takes in another thread's log; see outbox.ts. It allocates nothing, so it may be called while a search is paused.
import { allocate } from "./memory";
import { storeNeighbour } from "./neighbours";
import { LOG_BYTES, LogEntry, NEIGHBOUR, TRAP } from "./outbox";
import { SearchState } from "./state";
import { lookUpState, storeState } from "./transpositions";
import { storeTrap } from "./traps";

export const INBOX: usize = allocate(LOG_BYTES);

export function readInbox(bytes: usize): void {
  for (let at = INBOX; at < INBOX + bytes; at += changetype<LogEntry>(at).bytes) {
    const entry = changetype<LogEntry>(at);
    if (entry.kind === TRAP) storeTrap(entry.state());
    else if (entry.kind === NEIGHBOUR) storeNeighbour(entry.state(), entry.first, entry.second);
    else takeSearched(entry.first, entry.state(), bool(entry.second));
  }
}

/** Keeps whichever says more: the other thread's result, or what the table has. */
function takeSearched(objective: i32, state: SearchState, isLost: bool): void {
  const value = state.lower;
  const guess = state.guess;
  state.settle(value, -1);
  lookUpState(objective, state);
  if (guess >= 0) state.settle(value, guess);
  storeState(objective, state, isLost);
}

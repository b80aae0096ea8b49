// A log of what the search has proved at some cost, for the other threads that search the same board. inbox.ts reads it.
// Each entry is true of its set of candidates whoever found it, so taking one in changes no value.
import { allocate } from "./memory";
import { SearchState, STATE_BYTES } from "./state";

// What an entry records.
export const SEARCHED: i32 = 0;
export const NEIGHBOUR: i32 = 1;
export const TRAP: i32 = 2;

/** A copy of the state follows it, and then its candidates. */
@unmanaged
export class LogEntry {
  kind: i32;
  /** For a searched state: the objective, and 1 if a word is lost. For a neighbour: its guesses and its capacity. */
  first: i32;
  second: i32;
  bytes: u32;

  state(): SearchState {
    const state = changetype<SearchState>(changetype<usize>(this) + offsetof<LogEntry>());
    state.ids = changetype<usize>(state) + STATE_BYTES;
    return state;
  }
}

/** An entry that does not fit is left out, as are nearly all when no thread reads them. */
export const LOG_BYTES: usize = 1 << 18;
export const OUTBOX: usize = allocate(LOG_BYTES);
let used: usize = 0;

export function logFinding(kind: i32, state: SearchState, first: i32, second: i32): void {
  const bytes = (offsetof<LogEntry>() + STATE_BYTES + (usize(state.size) << 1) + 7) & ~7;
  if (used + bytes > LOG_BYTES) return;
  const entry = changetype<LogEntry>(OUTBOX + used);
  entry.kind = kind;
  entry.first = first;
  entry.second = second;
  entry.bytes = u32(bytes);
  memory.copy(changetype<usize>(entry.state()), changetype<usize>(state), STATE_BYTES);
  memory.copy(entry.state().ids, state.ids, state.size << 1);
  used += bytes;
}

/** Gives the length of the log at `OUTBOX`, and starts a new one. */
export function emptyOutbox(): usize {
  const bytes = used;
  used = 0;
  return bytes;
}

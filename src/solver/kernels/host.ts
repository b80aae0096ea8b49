import { sliceWork } from "./limits";

/** Hands control back to the caller. The build's Asyncify pass saves the call stack, and restores it on resume. */
declare function pause(): void;

/** The work done on this board, in rough processor cycles. Going by it and not by a clock, every search repeats. */
export let work: i64 = 0;
let pauseAt: i64 = 0;

export function resetWork(): void {
  work = 0;
  pauseAt = sliceWork;
}

export function spend(units: i32): void {
  work += units;
}

export function pauseIfDue(): void {
  if (work < pauseAt) return;
  pauseAt = work + sliceWork;
  pause();
}

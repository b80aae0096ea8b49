import { type Day, isDay, localDay } from "../../words/days.ts";

/** A tab left open past midnight keeps its puzzle, so the daily one is that of the local date when the page loaded. */
export function dayOfPuzzle(puzzle: string, loaded: Date = new Date(performance.timeOrigin)): Day | null {
  if (puzzle === "daily") return localDay(loaded);
  return isDay(puzzle) ? puzzle : null;
}

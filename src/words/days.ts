/** A calendar day, written YYYY-MM-DD, so that days compare as text. */
export type Day = string;

/** The day of puzzle 0. */
export const FIRST_DAY: Day = "2021-06-19";

/** Days that every month has, which spares most of a long history the slower check. */
const EARLY_IN_MONTH = /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])$/;
const DAY_MS = 86_400_000;
const FIRST_MS = Date.parse(FIRST_DAY);

/** Whether the text is YYYY-MM-DD and that day exists. */
export function isDay(text: string): boolean {
  if (EARLY_IN_MONTH.test(text)) return true;
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  // A day past the end of its month is either refused or taken as one in the next month.
  return new Date(text).getUTCDate() === Number(text.slice(-2));
}

/** The number of that day's puzzle. It is negative before the first. */
export function puzzleOf(day: Day): number {
  return (Date.parse(day) - FIRST_MS) / DAY_MS;
}

export function dayOf(puzzle: number): Day {
  return new Date(FIRST_MS + puzzle * DAY_MS).toISOString().slice(0, 10);
}

/** The day on the device's own calendar, which is the one that the game goes by. */
export function localDay(now: Date = new Date()): Day {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

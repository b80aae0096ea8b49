import { counted, formatCount } from "../coach/wording.ts";
import type { ListName } from "../game/types.ts";
import type { Figures, Scope } from "../protocol/answers.ts";
import type { Source } from "../protocol/view.ts";
import type { PastSummary } from "../words/past.ts";

export { counted, formatCount };

const LIST_WORDS: Record<ListName, string> = {
  likely: "likely",
  classic: "classic",
  all: "dictionary",
  custom: "imported",
  unlisted: "unlisted",
};

export const UNSAVED = "The browser could not store this. It holds for now, but will soon be forgotten.";

/** "31%". It is never rounded to none or to all. */
export function percent(chance: number): string {
  if (chance < 0.01) return "<1%";
  return chance > 0.99 && chance < 1 ? ">99%" : `${Math.round(100 * chance)}%`;
}

/** "likely word" */
export function wordOf(list: ListName): string {
  return `${LIST_WORDS[list]} word`;
}

/** "14 likely words" */
export function wordsOf({ count, list }: Scope): string {
  return counted(count, wordOf(list));
}

/** Blames the colours only where they may be wrong: those that Lifeline read from the game's own markup are right. */
export function noWords(list: ListName, source: Source): string {
  const fact = list === "all" ? "No word that Lifeline knows fits these rows." : `No ${wordOf(list)} fits these rows.`;
  const doubt = source === "hand" || source === "looks" ? " Check the colours." : "";
  if (list !== "all") return `${fact}${doubt} The settings have other word lists.`;
  return `${fact}${doubt || " The answer must be outside its dictionary."}`;
}

/** "1,954 past answers, up to October 25, 2026" */
export function pastAnswersOf({ count, latest }: PastSummary): string {
  const day = latest && new Date(latest).toLocaleDateString("en-US", { dateStyle: "long", timeZone: "UTC" });
  return `${counted(count, "past answer")}, ${day ? `up to ${day}` : "with no dates"}`;
}

/** Whether two finished searches came to the same figures. */
export function isTie(a: Figures, b: Figures): boolean {
  const proved = a.proof === "full" && b.proof === "full";
  return proved && a.worstCase === b.worstCase && a.total === b.total && a.winnable === b.winnable;
}

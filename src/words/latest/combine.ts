// Decides what of a download is believed. Nothing that was stored is lost by it.
import type { Word } from "../../game/types.ts";
import { type Day, puzzleOf } from "../days.ts";
import { LISTS } from "../lists.ts";
import type { Answers } from "./sources.ts";

/** The game accepts about 15,000 words. A list far beyond that is of some other game. */
const MOST_ACCEPTED = 20_000;
/** Lists that differ on more than this share of their days may be shifted by a day, which would let today's answer in. */
const MOST_DISPUTED = 0.05;
const STALE_DAYS = 14;

/** Throws an `Error` that completes a sentence about the list, if it is not the game's. */
export function checkAccepted(words: readonly Word[]): readonly Word[] {
  const accepted = new Set(words);
  if (!LISTS.classic.answers.every((word) => accepted.has(word))) {
    throw new Error("lacks some of the game’s own answers, so it may be cut short");
  }
  if (accepted.size > MOST_ACCEPTED) throw new Error("has far more words than the game accepts");
  return words;
}

/** The stored answers with those of the lists, and what the player should know. Today and later are dropped first. */
export function combineAnswers(
  stored: Answers,
  lists: readonly Answers[],
  today: Day,
): { answers: Answers; problems: string[] } {
  const days = [...new Set(lists.flatMap((list) => [...list.keys()]))].filter((day) => day < today).sort();
  const wordsOn = (day: Day): Word[] => lists.flatMap((list) => list.get(day) ?? []);
  const shared = days.filter((day) => wordsOn(day).length > 1);
  const disputed = new Set(shared.filter((day) => new Set(wordsOn(day)).size > 1));
  const believed = (disputed.size > MOST_DISPUTED * shared.length ? shared : days).filter((day) => !disputed.has(day));
  const answers = new Map([...stored, ...believed.map((day) => [day, wordsOn(day)[0] as Word] as const)]);

  const problems: string[] = [];
  if (disputed.size > 0) {
    const some = disputed.size === 1 ? "1 day, which was" : `${disputed.size.toLocaleString("en-US")} days, which were`;
    problems.push(`The lists of past answers disagree on ${some} not taken from them.`);
  }
  const last = days.at(-1);
  const age = last ? puzzleOf(today) - puzzleOf(last) : 0;
  if (age > STALE_DAYS) problems.push(`The published answers stop ${age.toLocaleString("en-US")} days ago.`);
  return { answers, problems };
}

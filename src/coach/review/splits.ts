import { colour, split } from "../../game/colours.ts";
import { isAllGreen, type Word } from "../../game/types.ts";
import { guessSkill, TOP_SCORE } from "../scores.ts";
import type { GuessSplit } from "../types.ts";
import { isOpener, type RowVerdict } from "./verdict.ts";

function splitBy(guess: Word, { problem, answers }: RowVerdict): GuessSplit {
  const groups = split(guess, problem.candidates);
  const [colours, ...others] = new Set(answers.map((word) => colour(guess, word)));
  const marked = others.length === 0 ? groups.findIndex((group) => group.colours === colours) : -1;
  const sizes = groups.map(({ words }) => words.length);
  return { guess, sizes, marked: marked < 0 ? null : marked, wins: marked >= 0 && isAllGreen(colours) };
}

/** How the guess split the words, and how the better word would have. None where there is nothing to compare or to split. */
export function splitsOf(verdict: RowVerdict): GuessSplit[] {
  const { row, problem, better } = verdict;
  if (isOpener(verdict) || problem.candidates.length < 2 || problem.guessesLeft === 1) return [];
  return better && guessSkill(verdict) < TOP_SCORE ? [row.guess, better].map((word) => splitBy(word, verdict)) : [];
}

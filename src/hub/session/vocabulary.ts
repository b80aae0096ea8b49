// The words of a game, and how likely each is to be its answer.

import { fits } from "../../game/colours.ts";
import type { Row, Word, WordList } from "../../game/types.ts";
import type { BoardReading } from "../../protocol/page-reading.ts";
import { LISTS } from "../../words/lists.ts";
import { type Knowledge, weightsFor, weightsOf } from "../../words/weights.ts";
import type { Choices } from "../preferences.ts";
import { kindOf } from "./game-kind.ts";

/** The lab draws its word from the list, so a word outside the list only has to have some weight. */
const UNLISTED_IN_PRACTICE = 1e-6;

type Weights = ReadonlyMap<Word, number>;

const known = new WeakMap<Choices, { readonly name: string; readonly weights: Weights }>();

/** The chosen list. Imported guesses replace its dictionary, but a word that could be the answer may always be played. */
export function listFor({ list, ownGuesses }: Choices, rows: readonly Row[]): WordList {
  if (!ownGuesses) return list;
  const possible = LISTS.all.answers.filter((word) => fits(word, rows));
  const guesses = [...new Set([...list.answers, ...ownGuesses, ...possible])];
  const wider: WordList = { ...LISTS.all, answers: possible, guesses };
  return { ...list, guesses, wider, larger: wider };
}

/** Past answers count only in the Times' own puzzles, which are those that have a day. */
export function weightsOn(reading: BoardReading, choices: Choices, today: string): Weights {
  const isPractice = kindOf(reading) === "practice";
  const name = [isPractice, reading.day, today].join();
  const last = known.get(choices);
  if (last?.name === name) return last.weights;
  const knowledge = reading.day ? { past: choices.past, date: reading.day } : { past: [], date: today };
  const weights = isPractice ? evenWeights(choices.list) : modelledWeights(choices.list, knowledge);
  known.set(choices, { name, weights });
  return weights;
}

function modelledWeights(list: WordList, knowledge: Knowledge): Weights {
  return list.name === "custom" ? weightsOf((list.wider ?? list).answers, knowledge) : weightsFor(knowledge);
}

function evenWeights({ answers, wider }: WordList): Weights {
  const weights = new Map((wider ?? LISTS.all).answers.map((word) => [word, UNLISTED_IN_PRACTICE]));
  for (const word of answers) weights.set(word, 1);
  return weights;
}

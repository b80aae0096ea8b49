// The words of a game, and how likely each is to be its answer.

import { fittingWords } from "../../game/fitting.ts";
import type { Row, Weights, Word, WordList } from "../../game/types.ts";
import { WORDLE } from "../../game/variant.ts";
import type { BoardReading } from "../../protocol/page-reading.ts";
import { customList } from "../../words/custom.ts";
import { gated } from "../../words/gate.ts";
import type { Dictionary } from "../../words/latest/accepted.ts";
import { lexiconOf } from "../../words/lexicon.ts";
import { LISTS } from "../../words/lists.ts";
import { friendWeights, weightsFor, weightsOf } from "../../words/weights.ts";
import type { Choices } from "../preferences.ts";
import { kindOf } from "./game-kind.ts";

/** The lab draws its word from the list, so a word outside the list only has to have some weight. */
const UNLISTED_IN_PRACTICE = 1e-6;

const knownLists = new WeakMap<Choices, WordList[]>();
const knownWeights = new WeakMap<Choices, { readonly name: string; readonly weights: Weights }>();

function dictionaryOf({ dictionary }: Choices, length: number): Dictionary {
  return length === WORDLE.length ? dictionary : { ...lexiconOf(length), added: [] };
}

/** An imported list serves the boards of its own length. The others get the built-in words. */
function imported({ own }: Choices, role: "answers" | "guesses", length: number): readonly Word[] | null {
  return own[role]?.[0]?.length === length ? own[role] : null;
}

function chosenList(choices: Choices, length: number): WordList {
  const { likely, all } = dictionaryOf(choices, length);
  const answers = imported(choices, "answers", length);
  if (!answers) {
    const { list } = choices.settings;
    return list === "classic" && length === WORDLE.length ? gated(LISTS.classic) : list === "all" ? all : likely;
  }
  const lists = knownLists.get(choices) ?? [];
  lists[length] ??= gated(customList(answers, imported(choices, "guesses", length) ?? likely.guesses));
  knownLists.set(choices, lists);
  return lists[length];
}

/** The chosen list. Imported guesses replace its dictionary, but a word that could be the answer may always be played. */
export function listFor(choices: Choices, length: number, rows: readonly Row[]): WordList {
  const list = chosenList(choices, length);
  const ownGuesses = imported(choices, "guesses", length);
  if (!ownGuesses || list.name === "custom") return list;
  const { all } = dictionaryOf(choices, length);
  const possible = fittingWords(all.answers, rows);
  const guesses = [...new Set([...list.answers, ...ownGuesses, ...possible])];
  const wider: WordList = { ...all, answers: possible, guesses };
  return { ...list, guesses, wider, larger: wider };
}

export function weightsOn(reading: BoardReading, choices: Choices, today: string): Weights {
  const name = [kindOf(reading), reading.puzzle === "custom", reading.variant.length, reading.day, today].join();
  const last = knownWeights.get(choices);
  if (last?.name === name) return last.weights;
  const weights = weigh(reading, choices, today);
  knownWeights.set(choices, { name, weights });
  return weights;
}

/** Past answers count only in the Times' own puzzles, which are those that have a day. */
function weigh(reading: BoardReading, choices: Choices, today: string): Weights {
  const { length } = reading.variant;
  const list = chosenList(choices, length);
  const { all, added } = dictionaryOf(choices, length);
  if (kindOf(reading) === "practice") {
    const weights = new Map((list.wider ?? all).answers.map((word) => [word, UNLISTED_IN_PRACTICE]));
    for (const word of list.answers) weights.set(word, 1);
    return weights;
  }
  const knowledge = reading.day ? { past: choices.knownPast, date: reading.day } : { past: [], date: today };
  if (list.name === "custom") return weightsOf((list.wider ?? list).answers, knowledge);
  const isFriends = reading.puzzle === "custom" || length !== WORDLE.length;
  return isFriends ? friendWeights(length, added) : weightsFor(knowledge, added);
}

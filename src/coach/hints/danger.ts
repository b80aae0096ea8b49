// The danger: the chance of losing for a person who goes on guessing likely words that fit. Such a person does not
// know which words are likelier, so the answer and each guess are drawn evenly from the likely words that are left.
import { guessesLeftOn } from "../../game/board.ts";
import { colour } from "../../game/colours.ts";
import type { Colours, Word } from "../../game/types.ts";
import { survey } from "../../solver/index.ts";
import type { Question } from "../../solver/types.ts";
import { chancesFor, likelyWords } from "../chances.ts";
import { familiesAmong } from "./family.ts";

/** The danger at which a player is warned. */
const WARNING_DANGER = 0.07;
/** The same where a family of look-alike words outnumbers the guesses left. */
const FAMILY_DANGER = 0.055;
/** With this many guesses left the bar is higher, as a warning after the next row is still in time. */
const EARLY = { guessesLeft: 5, danger: 0.12 };
/** The most colourings for each guess that is left. Work is counted, so every machine gets the same figure. */
const WORK = 40_000;

export interface Danger {
  readonly chance: number;
  /** The likely words that fit. */
  readonly words: readonly Word[];
  /** Whether every order of guessing the list's words was played, and none lost. */
  readonly cannotLose: boolean;
  readonly isWarned: boolean;
}

export function dangerOf(question: Question): Danger {
  const { status, list, candidates, widened } = survey(question);
  if (status !== "playing") return { chance: Number(status === "lost"), words: [], cannotLose: false, isWarned: false };
  const words = list.name === "all" && !widened ? likelyWords(chancesFor(question)) : candidates;
  const guessesLeft = guessesLeftOn(question.board);
  const { lost, isExact } = playOut(words, guessesLeft);
  const chance = lost / words.length;
  return {
    chance,
    words,
    cannotLose: lost === 0 && isExact && words.length === candidates.length,
    // Before the first row there is no trap yet, and on the last there is no way out.
    isWarned: question.board.length > 0 && guessesLeft > 1 && isWorthAWarning(chance, words, guessesLeft),
  };
}

function isWorthAWarning(chance: number, words: readonly Word[], guessesLeft: number): boolean {
  if (guessesLeft >= EARLY.guessesLeft) return chance >= EARLY.danger;
  if (chance >= WARNING_DANGER) return true;
  return chance >= FAMILY_DANGER && familiesAmong(words, 1).some(({ members }) => members.length > guessesLeft);
}

/** How many of the words are lost on average. Every answer is played, against every guess or a sample of them. */
function playOut(all: readonly Word[], guessesLeft: number): { lost: number; isExact: boolean } {
  let isExact = true;
  let seed = 1;

  function lostAmong(words: readonly Word[], left: number, effort: number): number {
    if (words.length <= left) return 0;
    if (left === 1) return words.length - 1;
    const tries = Math.min(words.length, Math.max(1, Math.floor(effort)));
    isExact &&= tries === words.length;
    seed = (seed * 48271) % 2147483647;
    const start = seed;
    let lost = 0;
    for (let turn = 0; turn < tries; turn++) {
      const guess = words[(start + Math.floor((turn * words.length) / tries)) % words.length] as Word;
      for (const group of groupsAfter(guess, words)) lost += lostAmong(group, left - 1, effort / tries);
    }
    return lost / tries;
  }

  return { lost: lostAmong(all, guessesLeft, WORK / all.length), isExact };
}

/** The other words, by the colours that they give the guess. */
function groupsAfter(guess: Word, words: readonly Word[]): Iterable<Word[]> {
  const groups = new Map<Colours, Word[]>();
  for (const word of words) {
    if (word === guess) continue;
    const colours = colour(guess, word);
    if (!groups.get(colours)?.push(word)) groups.set(colours, [word]);
  }
  return groups.values();
}

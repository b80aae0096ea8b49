// Chooses between the two ladders of hints. docs/hints.md describes both.

import { guessesLeftOn } from "../../game/board.ts";
import type { Word } from "../../game/types.ts";
import { report, type Steps, survey } from "../../solver/index.ts";
import type { Question, Work } from "../../solver/types.ts";
import { mayOffer, type Sayable } from "../../words/gate.ts";
import { chancesFor, likelyWords } from "../chances.ts";
import { guessToTry } from "../grade.ts";
import { type Danger, dangerOf } from "./danger.ts";
import { blanksIn, deduce } from "./deduce.ts";
import type { HintFacts } from "./facts.ts";
import { guessLadder, lettersToTest } from "./guess-ladder.ts";
import { letterHints } from "./letter-hints.ts";
import { worded } from "./sentence.ts";
import type { CoachHint, MeaningOf } from "./types.ts";
import { trapWarning } from "./warning.ts";
import { areKindsTelling, categoryHint, cluesHint, countSentence } from "./word-hints.ts";

/** Up to this many words are few. */
const FEW = 4;
/** Up to this many are few too, if no more than `FEW` of them hold nearly all the chance. */
const SOME = 10;
const MOST_CLUES = 6;
/** The chance at which a word gets a clue: one of the list, and a rarer one. */
const NOTABLE_CHANCE = { listed: 0.015, rarer: 0.1 };

export interface Ladder {
  /** Mildest first. There are none once the game is over, or if no word fits. */
  readonly hints: readonly CoachHint[];
  readonly danger: Danger;
  readonly warning: string | null;
  /** Whether the warning has taken the place of the first hint, by naming the letters to test. */
  readonly warningIsFirst: boolean;
}

export interface GuessToTry {
  readonly guess: Sayable | null;
}

/** The search for the word that the hints lead to. It is the grader's, so following a hint earns the top score. */
export function findGuessToTry(question: Question): Work<GuessToTry> {
  let guess: Sayable | null = null;
  function* steps(): Steps<void> {
    guess = yield* guessToTry(question);
  }
  return report(steps(), () => ({ guess }));
}

/** `guess` is that of `findGuessToTry`. `modeKnown` is false where the question's rule is only assumed. */
export function ladderFor(question: Question, guess: Sayable | null, meaningOf: MeaningOf, modeKnown = true): Ladder {
  const { status, candidates } = survey(question);
  const danger = dangerOf(question);
  if (status !== "playing") return { hints: [], danger, warning: null, warningIsFirst: false };
  const { board, rule } = question;
  const [tiles, chances, guessesLeft] = [deduce(board), chancesFor(question), guessesLeftOn(board)];
  const facts: HintFacts = { tiles, chances, candidates, guessesLeft, rule, guess, meaningOf };
  const few = fewWords(facts);
  const warning = danger.isWarned ? trapWarning(facts, danger.words, { modeKnown, counted: few.length }) : null;
  const clues = few.length > 0 ? [cluesHint(facts, few)] : [];
  const ladder = { danger, warning: warning?.text ?? null, warningIsFirst: false };
  if (!guess || few.includes(guess)) return { ...ladder, hints: [...fewWordsLadder(facts, few), ...clues] };
  // Even among few words a test can be the better play. Their clues then come after it.
  const warningIsFirst = warning?.namesLetters ?? false;
  const hints = guessLadder(facts, guess).filter(({ kind }) => !(warningIsFirst && kind === "test-letters"));
  return { ...ladder, hints: [...hints, ...clues], warningIsFirst };
}

function fewWordsLadder(facts: HintFacts, words: readonly Sayable[]): CoachHint[] {
  if (words.length === 0) return [];
  const spelling = letterHints(facts, words);
  // Vague kinds, or those of many words, are told only for want of another hint.
  const isWorthTelling = spelling.length === 0 || (words.length <= FEW && areKindsTelling(facts, words));
  const kinds = isWorthTelling ? categoryHint(facts, words) : null;
  const [first, ...rest] = kinds ? [...spelling, kinds] : spelling;
  if (!first) return [];
  // After a count of several words, "it" would have nothing to refer to.
  const text = words.length > 1 ? first.text.replace(/^It\b/, worded(facts.chances, "The answer", "It")) : first.text;
  return [{ ...first, text: `${countSentence(facts, words)} ${text}` }, ...rest];
}

/** The words for the player to think of, the one to try first and then by chance. Empty while there are too many. */
function fewWords(facts: HintFacts): Sayable[] {
  const { chances, candidates, guess } = facts;
  const listed = new Set(candidates);
  const isNotable = (word: Word): boolean =>
    (chances.get(word) ?? 0) >= NOTABLE_CHANCE[listed.has(word) ? "listed" : "rarer"];
  const likely = likelyWords(chances).filter(isNotable);
  const isFew = candidates.length <= FEW || (candidates.length <= SOME && likely.length <= FEW);
  const isTestedAmongSome = candidates.length <= SOME && likely.length <= MOST_CLUES && !listed.has(guess ?? "");
  if (!isFew && !isTestedAmongSome && !hasNothingToTest(facts, likely)) return [];
  const words = candidates.length <= FEW ? [...chances.keys()].filter(isNotable) : likely;
  const offered = words.filter((word): word is Sayable => mayOffer(word, listed.has(word)));
  return [...new Set(guess && (listed.has(guess) || isNotable(guess)) ? [guess, ...offered] : offered)].slice(
    0,
    MOST_CLUES,
  );
}

/** On the last row, or where the best guess is one of the words and tests next to nothing, the player can only choose. */
function hasNothingToTest(facts: HintFacts, likely: readonly Word[]): boolean {
  const { tiles, chances, guessesLeft, guess } = facts;
  if (guessesLeft === 1) return true;
  if (!guess || !chances.has(guess)) return false;
  return blanksIn(tiles.greens) === 1 || (likely.length <= MOST_CLUES && lettersToTest(facts, guess).length < 2);
}

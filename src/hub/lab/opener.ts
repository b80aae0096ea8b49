// An opener is judged on `likely` whatever the settings say, as the lab's tables are.

import { split } from "../../game/colours.ts";
import type { Rule, Word } from "../../game/types.ts";
import { WORDLE } from "../../game/variant.ts";
import type { LabResult } from "../../protocol/lab-messages.ts";
import type { Figures } from "../../protocol/view.ts";
import type { Work } from "../../solver/index.ts";
import {
  bestPlan,
  measureOpener,
  measureOpeners,
  type Position,
  Problem,
  type RatedPlan,
  rankByWordsLeft,
  report,
  type Steps,
  unrated,
  type WordsLeft,
  withPosition,
} from "../../solver/index.ts";
import { isSlur } from "../../words/gate.ts";
import { LISTS } from "../../words/lists.ts";

const { answers, guesses, answerOnly } = LISTS.likely;

function emptyBoard(rule: Rule): Problem {
  return Problem.of({
    candidates: answers,
    dictionary: guesses,
    answerOnly,
    played: [],
    rule,
    guessesLeft: WORDLE.maxGuesses,
  });
}

/** Where any five letters stand among all openers, by the words left on average. Null until that is known. */
export function rankWord(word: Word): Work<LabResult<"rank"> | null> {
  let result: LabResult<"rank"> | null = null;

  function* rank(context: Position): Steps<void> {
    const inDictionary = guesses.includes(word);
    const measured = yield* measureOpeners(context, "fewest-left");
    if (!inDictionary) measured.push(yield* measureOpener(context, word, "fewest-left", 1));
    const ranked = rankByWordsLeft(measured, answers, "fewest-left");
    const index = ranked.findIndex((opener) => opener.word === word);
    const { average, worst } = ranked[index] as WordsLeft;
    const groups = split(word, answers).map(({ colours, words }) => ({ colours, size: words.length }));
    result = { inDictionary, rank: index + 1, among: ranked.length, average, worst, groups };
  }

  function* work(): Steps<void> {
    if (isSlur(word)) result = { refused: "Lifeline does not rate that word. Try another." };
    else yield* withPosition(emptyBoard("normal"), rank);
  }
  return report(work(), () => result);
}

/** The figures of the best `minimax` plan that starts with the word, as far as they are proved. */
export function rateWord(word: Word, rule: Rule): Work<Figures> {
  let rating = unrated(word);
  const onPlan = (soFar: RatedPlan): void => {
    rating = soFar.rating;
  };

  function* rate(context: Position): Steps<void> {
    onPlan(yield* bestPlan(context, "minimax", onPlan, { first: word }));
  }
  return report(withPosition(emptyBoard(rule), rate), () => rating);
}

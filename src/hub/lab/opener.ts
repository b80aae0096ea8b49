// An opener is judged on `likely` whatever the settings say, as the lab's tables are.
import { checkBoard } from "../../game/board.ts";
import { split } from "../../game/colours.ts";
import type { Rule, Word } from "../../game/types.ts";
import type { LabResult } from "../../protocol/lab-messages.ts";
import type { Figures } from "../../protocol/view.ts";
import {
  mapWork,
  type Question,
  rankWithOpener,
  rateOneOpener,
  type WordsLeft,
  type Work,
} from "../../solver/index.ts";
import { isSlur } from "../../words/gate.ts";
import { LISTS } from "../../words/lists.ts";

const list = LISTS.likely;

const emptyBoard = (rule: Rule): Question => ({ board: checkBoard([]), list, rule, strategy: "minimax", depth: 1 });

/** Where any five letters stand among all openers, by the words left on average. Null until that is known. */
export function* rankWord(word: Word): Work<LabResult<"rank"> | null> {
  if (isSlur(word)) return { refused: "Lifeline does not rate that word. Try another." };
  return yield* mapWork(rankWithOpener(emptyBoard("normal"), word), (ranked) => {
    if (!ranked) return null;
    const index = ranked.findIndex((opener) => opener.word === word);
    const { average, worst } = ranked[index] as WordsLeft;
    const groups = split(word, list.answers).map(({ colours, words }) => ({ colours, size: words.length }));
    return { inDictionary: list.guesses.includes(word), rank: index + 1, among: ranked.length, average, worst, groups };
  });
}

export function rateWord(word: Word, rule: Rule): Work<Figures> {
  return rateOneOpener(emptyBoard(rule), word);
}

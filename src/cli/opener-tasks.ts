// What a worker does for `openers`. It keeps the empty board open, so later words gain from what earlier ones found.
import type { Word, WordList } from "../game/types.ts";
import type { LookAhead } from "../solver/classic.ts";
import type { ExactStrategy, Rating } from "../solver/index.ts";
import { type MeasuredOpener, measureOpener, rateOpener } from "../solver/openers.ts";
import { Position } from "../solver/position.ts";
import { complete } from "../solver/work.ts";
import { type Terms, within } from "./terms.ts";

export interface OpenerJob {
  readonly word: Word;
  readonly toMatch?: Rating;
}

export function openEmptyBoard({
  list,
  rule,
}: Pick<Terms, "rule"> & { list: Pick<WordList, "answers" | "guesses"> }): Position {
  const position = new Position({ candidates: list.answers, dictionary: list.guesses, played: [], rule });
  complete(position.open());
  return position;
}

export const OPENER_TASKS = {
  measure(terms: Terms): (job: OpenerJob) => MeasuredOpener {
    const position = openEmptyBoard(terms);
    return ({ word }) => complete(measureOpener(position, word, terms.strategy as LookAhead, terms.depth));
  },
  rate(terms: Terms): (job: OpenerJob) => Rating | null {
    const position = openEmptyBoard(terms);
    return ({ word, toMatch }) =>
      within(terms, rateOpener(position, word, terms.strategy as ExactStrategy, terms.maxGuesses, toMatch));
  },
};

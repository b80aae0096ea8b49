import type { Word } from "../game/types.ts";
import { type CheckedOptions, questionOf } from "../library/options.ts";
import { within } from "../library/run.ts";
import type { LookAhead } from "../solver/index.ts";
import {
  complete,
  type ExactStrategy,
  type MeasuredOpener,
  measureOpener,
  type Odds,
  Position,
  problemOf,
  type Rating,
  rateByOdds,
  rateOpener,
} from "../solver/index.ts";

export interface OpenerJob {
  readonly word: Word;
  readonly toMatch?: Rating;
}

export type OddsOfOpener = { readonly word: Word } & Odds;

export function openEmptyBoard(options: CheckedOptions): Position {
  const position = new Position(problemOf(questionOf(options, "")).unweighted());
  complete(position.open());
  return position;
}

export const OPENER_TASKS = {
  measure(options: CheckedOptions): (job: OpenerJob) => MeasuredOpener {
    const position = openEmptyBoard(options);
    return ({ word }) => complete(measureOpener(position, word, options.strategy as LookAhead, options.depth));
  },
  rate(options: CheckedOptions): (job: OpenerJob) => Rating | null {
    const position = openEmptyBoard(options);
    return ({ word, toMatch }) =>
      within(options, rateOpener(position, word, options.strategy as ExactStrategy, toMatch));
  },
  odds(options: CheckedOptions): (job: OpenerJob) => OddsOfOpener {
    const problem = problemOf(questionOf(options, ""));
    return ({ word }) => ({ word, ...within(options, rateByOdds(problem, word)) });
  },
};

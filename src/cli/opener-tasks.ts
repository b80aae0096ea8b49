import type { Word } from "../game/types.ts";
import { type CheckedOptions, questionOf } from "../library/options.ts";
import { within } from "../library/run.ts";
import { type MeasuredOpener, type Odds, OpenerRater, type Rating } from "../solver/index.ts";

export interface OpenerJob {
  readonly word: Word;
  readonly toMatch?: Rating;
}

export type OddsOfOpener = { readonly word: Word } & Odds;

export function searchOpeners(options: CheckedOptions): OpenerRater {
  return new OpenerRater(questionOf(options, ""));
}

export const OPENER_TASKS = {
  measure(options: CheckedOptions): (job: OpenerJob) => MeasuredOpener {
    const search = searchOpeners(options);
    return ({ word }) => search.measure(word);
  },
  rate(options: CheckedOptions): (job: OpenerJob) => Rating | null {
    const search = searchOpeners(options);
    return ({ word, toMatch }) => within(options, search.rate(word, toMatch));
  },
  odds(options: CheckedOptions): (job: OpenerJob) => OddsOfOpener {
    const search = searchOpeners(options);
    return ({ word }) => ({ word, ...within(options, search.odds(word)) });
  },
};

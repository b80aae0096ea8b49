// The lab's tables of openers and letters.

import { promisingOpeners, rankByLookAhead, rankExactly } from "../src/cli/opener-ranking.ts";
import { split } from "../src/game/colours.ts";
import type { Word } from "../src/game/types.ts";
import { WORDLE } from "../src/game/variant.ts";
import type { LabData, LabRule, OpenerRow } from "../src/lab/data.ts";
import type { CheckedOptions } from "../src/library/options.ts";
import type { Settings } from "../src/protocol/settings.ts";
import type { Figures } from "../src/protocol/view.ts";
import { letterCounts } from "../src/solver/classic.ts";
import type { StrategyName } from "../src/solver/index.ts";
import { mayOffer } from "../src/words/gate.ts";
import { LISTS } from "../src/words/lists.ts";
import model from "../src/words/model.json" with { type: "json" };
import { weightsFor } from "../src/words/weights.ts";

const LIST = LISTS.likely;
/** The table takes this many from each end of the ranking, and as many of those that make the most groups. */
const SHOWN = 10;

export function labOptions(choice: Settings["strategy"], rule: LabRule): CheckedOptions {
  const [strategy, depth = 1] = choice.split(":");
  return {
    list: LIST,
    rule,
    strategy: strategy as StrategyName,
    depth: Number(depth),
    variant: WORDLE,
    timeLimit: 0,
    // A fixed day and no past answers, so that the results are the same whenever they are made.
    ...(strategy === "odds" && { weights: weightsFor({ past: [], date: model.fittedUpTo }) }),
  };
}

export function countLetters(): LabData["letters"] {
  return Object.fromEntries([...letterCounts(LIST.answers)].sort(([, a], [, b]) => b - a));
}

/** Every opener, best first by the words left on average. */
export async function rankOpeners(): Promise<Omit<OpenerRow, "groups">[]> {
  const ranked = await rankByLookAhead(labOptions("fewest-left:1", "normal"), "fewest-left", LIST.guesses);
  return ranked.map((opener, index) => ({ ...opener, rank: index + 1 }));
}

async function rate(words: readonly Word[], rule: LabRule): Promise<Map<Word, Figures>> {
  const ratings = await rankExactly(labOptions("minimax", rule), "minimax", words);
  return new Map(ratings.map(({ guess, ...figures }) => [guess, figures]));
}

/** `chosen` are openers that belong among the best whatever their rank. */
export async function openerTables(chosen: readonly Word[]): Promise<Pick<LabData, "best" | "worst">> {
  const ranked = (await rankOpeners()).filter(({ word }) => mayOffer(word, false));
  const promising = promisingOpeners(labOptions("minimax", "normal")).slice(0, SHOWN);
  const best = ranked.filter(({ word, rank }) => rank <= SHOWN || promising.includes(word) || chosen.includes(word));
  const words = best.map(({ word }) => word);
  const normal = await rate(words, "normal");
  const hard = await rate(words, "hard");
  const withGroups = (row: Omit<OpenerRow, "groups">): OpenerRow => ({
    ...row,
    groups: split(row.word, LIST.answers).length,
  });
  return {
    best: best.map((row) => ({
      ...withGroups(row),
      exact: { normal: normal.get(row.word) as Figures, hard: hard.get(row.word) as Figures },
    })),
    worst: ranked.slice(-SHOWN).map(withGroups),
  };
}

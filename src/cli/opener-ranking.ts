import type { Word } from "../game/types.ts";
import type { CheckedOptions } from "../library/options.ts";
import type { ExactStrategy, LookAhead, Rating } from "../solver/index.ts";
import {
  compareRatings,
  type MeasuredOpener,
  preferenceAmong,
  rankByWordsLeft,
  type WordsLeft,
} from "../solver/index.ts";
import { Journal } from "./journal.ts";
import { type OddsOfOpener, type OPENER_TASKS, type OpenerJob, searchOpeners } from "./opener-tasks.ts";
import { warn } from "./output.ts";
import { Progress } from "./progress.ts";
import { inParallel } from "./workers.ts";

/** The legal first guesses, those that make the most groups first. The best ones by an exact strategy come early. */
export function promisingOpeners(options: CheckedOptions): Word[] {
  const search = searchOpeners(options);
  const promising = search.promising();
  search.close();
  return [...new Set([...promising, ...(options.rule === "strict" ? [] : options.list.guesses)])];
}

/** Does a task for each word, on every core, in a way that can be resumed. */
async function forEachOpener<Result>(
  task: keyof typeof OPENER_TASKS,
  options: CheckedOptions,
  words: readonly Word[],
  top: number | undefined,
  onResult: (result: Result) => void,
  toMatch: () => Rating | undefined = () => undefined,
): Promise<void> {
  const { name, answers, guesses, answerOnly } = options.list;
  // Weights change from day to day, and must not keep a ranking that ignores them from resuming.
  const weights = task === "odds" ? new Map(answers.map((word) => [word, options.weights?.get(word)])) : undefined;
  const shared = {
    ...options,
    list: { name, answers, guesses, answerOnly },
    weights,
    preferLikely: undefined,
    everyday: undefined,
  };
  const journal = new Journal<Result>([shared, words, top]);
  for (const result of journal.results.values()) onResult(result);
  const progress = new Progress("Openers", words.length, journal.results.size);
  function* jobs(): Generator<OpenerJob> {
    for (const word of words) if (!journal.results.has(word)) yield { word, toMatch: toMatch() };
  }
  await inParallel(task, shared, jobs(), ({ word }, result: Result) => {
    journal.add(word, result);
    onResult(result);
    progress.advance();
  });
  journal.discard();
}

export async function rankByLookAhead(
  options: CheckedOptions,
  strategy: LookAhead,
  words: readonly Word[],
): Promise<WordsLeft[]> {
  const measured: MeasuredOpener[] = [];
  const wanted = new Set(words);
  if (options.depth === 1) {
    const search = searchOpeners(options);
    for (const opener of search.measureAll()) if (wanted.delete(opener.word)) measured.push(opener);
    search.close();
  }
  // At depth 1 this leaves only words from outside the dictionary.
  if (wanted.size > 0)
    await forEachOpener("measure", options, [...wanted], undefined, (opener: MeasuredOpener) => measured.push(opener));
  return rankByWordsLeft(measured, options.list.answers, strategy);
}

/** By the best plan found for each word over the list's own answers: the rarer words are protected on later rows. */
export async function rankByOdds(options: CheckedOptions, words: readonly Word[]): Promise<OddsOfOpener[]> {
  const prefer = preferenceAmong(options.list.answers, options.list.guesses);
  // Sums that differ only by rounding count as equal.
  const compare = (a: number | null, b: number | null): number => Math.round(1e12 * ((a ?? 0) - (b ?? 0)));
  const rated: OddsOfOpener[] = [];
  await forEachOpener("odds", options, words, undefined, (opener: OddsOfOpener) => rated.push(opener));
  return rated.sort((a, b) => compare(b.chance, a.chance) || compare(a.expected, b.expected) || prefer(a.word, b.word));
}

/** The best `top` words. The others need only be shown to be worse than the last of those, which is far quicker. */
export async function rankExactly(
  options: CheckedOptions,
  strategy: ExactStrategy,
  words: readonly Word[],
  top: number = words.length,
): Promise<Rating[]> {
  const prefer = preferenceAmong(options.list.answers, options.list.guesses);
  const ranked: Rating[] = [];
  const onResult = (rating: Rating | null): void => {
    if (!rating) return;
    const after = ranked.findLastIndex(
      (other) => (compareRatings(other, rating, strategy) || prefer(other.guess, rating.guess)) < 0,
    );
    ranked.splice(after + 1, 0, rating);
  };
  await forEachOpener("rate", options, words, top, onResult, () => ranked[top - 1]);
  const unfinished = ranked.slice(top).filter(({ proof }) => proof !== "full").length;
  if (unfinished > 0) warn(`${unfinished} openers that are not shown ran out of time, and may be better`);
  return ranked.slice(0, top);
}

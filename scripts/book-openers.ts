// The search for the best first guess. It is long, so it goes a few words at a time and keeps a journal.
import { Journal } from "../src/cli/journal.ts";
import { Progress } from "../src/cli/progress.ts";
import type { Word } from "../src/game/types.ts";
import type { OpenerSearch } from "../src/solver/book/format.ts";
import { ratedPlan, winningGuess } from "../src/solver/exact.ts";
import { type Found, type Position, withPosition } from "../src/solver/position.ts";
import type { Problem } from "../src/solver/problem.ts";
import { complete, type Steps } from "../src/solver/work.ts";
import { processorSeconds } from "./processor-time.ts";

export interface BestOpener extends OpenerSearch {
  readonly guess: Word;
  /** A plan that starts with `guess` has this total. Once that word itself is settled, none has less. */
  readonly total: number;
}

/** One line of the journal: no word of `words` beats `best`. */
interface Settled {
  readonly words: readonly Word[];
  readonly best: Found | null;
  readonly seconds: number;
}

/** The first words are the slowest to rule out, so they go in the smallest steps. */
function stepAfter(settled: number): number {
  return Math.min(256, 8 + (settled >> 3));
}

/** Any of the words that wins for certain, with the total of its plan. */
function* anyWinner(position: Position, among: readonly Word[]): Steps<Found | null> {
  const guess = yield* winningGuess(position, position.problem.guessesLeft, { among });
  if (guess === null) return null;
  return { guess, value: (yield* ratedPlan(position, guess, "guarantee")).rating.total as number };
}

function* bestOf(position: Position, words: readonly Word[], known: Found): Steps<Found> {
  yield* position.stage("total", position.problem.guessesLeft, words);
  for (let best = known; ; ) {
    const found = yield* position.findBetter(best.value, best.guess);
    if (!found) return best;
    best = found;
  }
}

/**
 * The word of `among` with the least total that wins within the problem's guesses, or null if none wins. The
 * `former` best goes first, then the words that make the most groups, and the search stops once `shortlist` of them are settled.
 */
export function bestOpener(
  problem: Problem,
  among: readonly Word[],
  shortlist: number,
  former?: Word,
): BestOpener | null {
  const journal = new Journal<Settled>(["best opener", problem.cacheKey, among]);
  const lines = (): Settled[] => [...journal.results.values()];
  const settled = new Set(lines().flatMap(({ words }) => words));
  // A damaged line is ignored, so the best so far is looked for in all of them. Among equals the later is preferred.
  const bestSoFar = (): Found | null =>
    lines().reduce<Found | null>((a, { best: b }) => (a && (!b || a.value < b.value) ? a : b), null);
  const isDone = (): boolean => journal.results.size > 0 && settled.size >= Math.min(shortlist, among.length);

  const first = among.filter((word) => word === former);

  function* search(position: Position): Steps<void> {
    let clock = processorSeconds();
    const record = (words: readonly Word[], best: Found | null): void => {
      const now = processorSeconds();
      journal.add(words[0] ?? "", { words, best, seconds: now - clock });
      clock = now;
      for (const word of words) settled.add(word);
    };
    if (!bestSoFar()) {
      const winner = (yield* anyWinner(position, first)) ?? (yield* anyWinner(position, among));
      record(winner ? [] : among, winner);
    }
    if (isDone()) return;
    yield* position.stage("total", problem.guessesLeft, among);
    const open = [...new Set([...first, ...position.promising(Infinity), ...among])].filter(
      (word) => !settled.has(word),
    );
    const progress = new Progress("Openers", among.length, settled.size);
    while (!isDone()) {
      const words = open.splice(0, Math.min(stepAfter(settled.size), shortlist - settled.size));
      record(words, yield* bestOf(position, words, bestSoFar() as Found));
      for (const _ of words) progress.advance();
    }
  }

  if (!isDone()) complete(withPosition(problem, search));
  const best = bestSoFar();
  const seconds = Math.round(lines().reduce((sum, line) => sum + line.seconds, 0));
  return best && { guess: best.guess, total: best.value, settled: settled.size, of: among.length, seconds };
}

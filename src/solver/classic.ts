// The strategies that look a fixed number of moves ahead. They prove nothing.
import { colour } from "../game/colours.ts";
import { isAllGreen, type Word } from "../game/types.ts";
import type { BestSoFar } from "./best-so-far.ts";
import { bareGuess } from "./plan.ts";
import { type Objective, type Position, withPosition } from "./position.ts";
import type { Problem } from "./problem.ts";
import type { ClassicStrategy, Work } from "./types.ts";
import { report, type Steps } from "./work.ts";

export type LookAhead = Exclude<ClassicStrategy, "letter-frequency">;

const OBJECTIVE_OF: Readonly<Record<LookAhead, Objective>> = { "smallest-group": "largest", "fewest-left": "pairs" };
const UNBOUNDED = 2 ** 31 - 1;

/** A guess and its measures after 1, 2, … guesses, as far as they are known. Lower is better. */
export interface Measured {
  readonly word: Word;
  readonly measures: readonly number[];
}

/** How often each letter occurs in the words, repeats included. */
export function letterCounts(words: readonly Word[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) for (const letter of word) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  return counts;
}

/** The guesses by the summed frequency of their distinct letters, which is the negated measure. */
export function measureLetters(guesses: readonly Word[], candidates: readonly Word[]): Measured[] {
  const counts = letterCounts(candidates);
  return guesses.map((word) => {
    let score = 0;
    for (let place = 0; place < word.length; place++) {
      const letter = word[place] as string;
      if (word.indexOf(letter) === place) score += counts.get(letter) ?? 0;
    }
    return { word, measures: [-score] };
  });
}

/** The candidates left on average, from the pairs of them that are not told apart. */
export function averageLeft(pairs: number, candidates: number): number {
  return 1 + (2 * pairs) / candidates;
}

/** Best first: by the deepest measure, then by the shallower ones, then a candidate, then the alphabet. */
export function byMeasures(candidates: readonly Word[]): (a: Measured, b: Measured) => number {
  const isCandidate = new Set(candidates);
  return (a, b) => {
    for (let depth = a.measures.length - 1; depth >= 0; depth--) {
      const difference = (a.measures[depth] as number) - (b.measures[depth] as number);
      if (difference !== 0) return difference;
    }
    return Number(isCandidate.has(b.word)) - Number(isCandidate.has(a.word)) || (a.word < b.word ? -1 : 1);
  };
}

function isPlayable(word: Word, problem: Problem): boolean {
  const { candidates } = problem;
  const first = colour(word, candidates[0] as Word);
  const tellsSomething = isAllGreen(first) || candidates.some((other) => colour(word, other) !== first);
  return tellsSomething && problem.allows(word);
}

function pickByLetters(problem: Problem): Word {
  const guesses = problem.rule === "strict" ? problem.candidates : problem.dictionary;
  const order = byMeasures(problem.candidates);
  let best: Measured | undefined;
  for (const measured of measureLetters(guesses, problem.candidates)) {
    if ((!best || order(measured, best) < 0) && isPlayable(measured.word, problem)) best = measured;
  }
  return (best as Measured).word;
}

/** Every word of the dictionary with its measure after one guess. */
export function* measureDictionary(position: Position, strategy: LookAhead): Steps<Measured[]> {
  const measures = yield* position.measureDictionary(OBJECTIVE_OF[strategy]);
  return position.problem.dictionary.map((word, id) => ({ word, measures: [measures[id] as number] }));
}

/** The measure of any letters after `depth` guesses, if that is under `bound`. */
export function measure(
  position: Position,
  word: Word,
  strategy: LookAhead,
  depth: number,
  bound = UNBOUNDED,
): Steps<number> {
  return position.lookAhead(word, OBJECTIVE_OF[strategy], depth, bound);
}

/** Tells `onPick` of each better guess, ending with the strategy's own. */
function* pickByLookAhead(
  position: Position,
  strategy: LookAhead,
  depth: number,
  onPick: (word: Word, progress: number) => void,
): Steps<void> {
  const { problem } = position;
  const order = byMeasures(problem.candidates);
  const ideal = strategy === "fewest-left" ? 0 : 1;
  const ranked = (yield* measureDictionary(position, strategy)).sort(order);
  let best: Measured | undefined;
  for (const [index, { word, measures }] of ranked.entries()) {
    // The words come best first by one guess, so a later one must do strictly better at some greater depth.
    if (best?.measures.slice(1).every((value) => value === ideal)) return;
    if (index % 256 === 255) yield;
    if (!isPlayable(word, problem)) continue;
    if (!best) onPick(word, 0);
    const deeper = [...measures];
    const bound = (best?.measures.at(-1) ?? UNBOUNDED - 1) + 1;
    if (depth > 1) deeper[depth - 1] = yield* measure(position, word, strategy, depth, bound);
    if (depth > 1 && (deeper[depth - 1] as number) >= bound) continue;
    if (depth > 2) deeper[1] = yield* measure(position, word, strategy, 2);
    if (!best || order({ word, measures: deeper }, best) < 0) best = { word, measures: deeper };
    onPick(best.word, index / ranked.length);
  }
}

/** The candidate with the commonest letters. It is legal under every rule, and needs no search. */
export function quickGuess({ candidates }: Problem): Word {
  const measured = measureLetters(candidates, candidates);
  return measured.reduce((best, next) => ((next.measures[0] as number) < (best.measures[0] as number) ? next : best))
    .word;
}

export function adviseClassic(problem: Problem, strategy: ClassicStrategy, depth: number): Work<BestSoFar> {
  let guess = quickGuess(problem);
  let progress = 0;

  function* work(): Steps<void> {
    // With one candidate, the quick guess is that word, and no other tells anything.
    if (problem.candidates.length === 1) return;
    if (strategy === "letter-frequency") guess = pickByLetters(problem);
    else {
      const onPick = (word: Word, share: number): void => {
        guess = word;
        progress = share;
      };
      yield* withPosition(problem, (position) => pickByLookAhead(position, strategy, depth, onPick));
    }
  }
  return report(work(), () => ({ shown: bareGuess(guess), optimum: guess, progress, bestOfSome: false }));
}

// Fits each part of the model of chances by maximum likelihood. `answers` holds each puzzle's answer at its number.
import type { Word } from "../src/game/types.ts";
import { dayOf } from "../src/words/days.ts";
import { KINDS, type Model, outsideShare, repeatPull, TRAITS, type Traits } from "../src/words/model.ts";
import type { Described } from "./words/traits.ts";

/** Until this puzzle the answers came in the order of a shuffled list. Since then an editor has picked them. */
const FIRST_EDITED = 506;
/** What each coefficient is taken to be before any answer is seen: nothing, but that the editor avoids giving offence. */
const PRIOR_APPEAL: Traits = {
  level: 0,
  spoken: 0,
  written: 0,
  capitalised: 0,
  defined: 0,
  offensive: -4,
  plainForm: 0,
};
/** Pulls each coefficient towards its prior, since only dozens of answers have come from outside the classic list. */
const RIDGE = 0.5;
/** Added to the count of each kind, so that one never seen is still possible. The editor has ruled out plurals. */
const PRIOR_COUNTS: Model["kinds"] = { added: 1, rare: 1.5, pastTense: 1, plural: 0.1 };
/** In fitting the rise of outside words, a puzzle counts half after this many days, since it is used for days to come. */
const TREND_HALF_LIFE = 60;
/** So few repeats would fit a sharp edge to the early puzzles, which the next repeat could cross. */
const LEAST_SPREAD = 50;

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);
const rounded = (number: number): number => Number(number.toPrecision(4));

/** Compass search: steps along one parameter at a time, and halves the steps when none helps. */
function maximise<Key extends string>(
  start: Record<Key, number>,
  score: (point: Record<Key, number>) => number,
): Record<Key, number> {
  const keys = Object.keys(start) as Key[];
  let best = { point: start, score: score(start) };
  for (let step = 0.5; step > 1e-3; ) {
    const before = best;
    for (const key of keys) {
      for (const sign of [1, -1]) {
        const point = { ...best.point, [key]: best.point[key] + sign * step * (Math.abs(start[key]) || 1) };
        const tried = { point, score: score(point) };
        if (tried.score > best.score + 1e-6) best = tried;
      }
    }
    if (best === before) step /= 2;
  }
  return Object.fromEntries(keys.map((key) => [key, rounded(best.point[key])])) as Record<Key, number>;
}

function addScaled(sums: Float64Array, values: Float64Array, factor: number): void {
  for (let index = 0; index < sums.length; index++)
    sums[index] = (sums[index] as number) + factor * (values[index] as number);
}

/** Each first use of a word is a choice among the words of its kind that were still unused. */
function fitAppeal(words: readonly Described[], answers: readonly Word[]): Traits {
  const places = new Map(words.map(({ word }, place) => [word, place]));
  const firstUses = answers.flatMap((word, puzzle) => {
    const place = places.get(word);
    return place !== undefined && answers.indexOf(word) === puzzle ? [{ place, puzzle }] : [];
  });
  const kinds = words.map(({ kind }) => KINDS.indexOf(kind));
  const columns = TRAITS.map((trait) => ({ trait, values: Float64Array.from(words, ({ traits }) => traits[trait]) }));
  return maximise(PRIOR_APPEAL, (coefficients) => {
    const appeals = new Float64Array(words.length);
    for (const { trait, values } of columns) addScaled(appeals, values, coefficients[trait]);
    const unused = new Float64Array(KINDS.length);
    const count = (place: number, sign: number): number => {
      const kind = kinds[place] as number;
      const before = unused[kind] as number;
      unused[kind] = before + sign * Math.exp(appeals[place] as number);
      return before;
    };
    for (let place = 0; place < words.length; place++) count(place, 1);
    let score = -RIDGE * sum(TRAITS.map((trait) => (coefficients[trait] - PRIOR_APPEAL[trait]) ** 2));
    for (const { place, puzzle } of firstUses) {
      const among = count(place, -1);
      if (puzzle >= FIRST_EDITED) score += (appeals[place] as number) - Math.log(among);
    }
    return score;
  });
}

function fitKinds(used: readonly Described[]): Model["kinds"] {
  const counts = Object.entries(PRIOR_COUNTS).map(
    ([kind, prior]) => [kind, prior + used.filter((word) => word.kind === kind).length] as const,
  );
  const total = sum(counts.map(([, count]) => count));
  return Object.fromEntries(counts.map(([kind, count]) => [kind, rounded(count / total)])) as Model["kinds"];
}

function fitOutside(isOutside: readonly boolean[]): Model["outside"] {
  const logLikelihood = (outside: Model["outside"], puzzle: number): number => {
    const share = outsideShare(puzzle, outside);
    return 0.5 ** ((isOutside.length - puzzle) / TREND_HALF_LIFE) * Math.log(isOutside[puzzle] ? share : 1 - share);
  };
  return maximise({ midpoint: isOutside.length, spread: 200 }, (outside) =>
    sum(isOutside.map((_, puzzle) => logLikelihood(outside, puzzle))),
  );
}

/** Each repeat is a choice among the earlier puzzles. */
function fitRepeats(answers: readonly Word[]): Model["repeats"] {
  const repeats = answers
    .map((word, puzzle) => ({ used: answers.indexOf(word), puzzle }))
    .filter((r) => r.used < r.puzzle);
  const since = repeats[0]?.puzzle;
  if (since === undefined) throw new Error("These puzzles hold no repeated answer, so repeats cannot be fitted");
  const rate = { since, share: rounded(repeats.length / (answers.length - since)) };
  const fitted = maximise({ earlyUntil: 200, spread: 80, perAge: 0.02 }, (tried) => {
    if (tried.spread < LEAST_SPREAD || tried.perAge <= 0) return -Infinity;
    const curve = { ...rate, ...tried };
    const chanceOf = ({ used, puzzle }: (typeof repeats)[number]): number => {
      let all = 0;
      for (let earlier = 0; earlier < puzzle; earlier++) all += repeatPull(earlier, puzzle, curve);
      return repeatPull(used, puzzle, curve) / all;
    };
    return sum(repeats.map((repeat) => Math.log(chanceOf(repeat))));
  });
  return { ...rate, ...fitted };
}

export function fitModel(words: readonly Described[], answers: readonly Word[]): Model {
  const classic = words.filter(({ kind }) => kind === "classic");
  const others = words.filter(({ kind }) => kind !== "classic");
  const isClassic = new Set(classic.map(({ word }) => word));
  const used = new Set(answers);
  return {
    fittedUpTo: dayOf(answers.length - 1),
    appeal: { classic: fitAppeal(classic, answers), other: fitAppeal(others, answers) },
    outside: fitOutside(answers.map((word) => !isClassic.has(word))),
    kinds: fitKinds(others.filter(({ word }) => used.has(word))),
    repeats: fitRepeats(answers),
  };
}

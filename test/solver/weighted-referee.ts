// The plain weighted solver that `odds` is held to. It tries every legal guess everywhere and prunes nothing.
import { colour } from "../../src/game/colours.ts";
import { referee } from "./referee.ts";

/**
 * A value is `{ won, guesses }`: the weight of the words found, and each one's weight times the guesses that it took.
 * Words outside `counted` must be won too, but add nothing to `guesses`. Whole weights keep every tie exact.
 * `mayGuess(word, words)` can forbid a guess that the rule allows.
 */
export function weightedReferee(rule, weights, counted = new Set(weights.keys()), mayGuess = () => true) {
  const { after, numberOf } = referee(rule);
  const known = new Map();
  const self = {
    valueOf(position, guess, guessesLeft, turn = 1) {
      const value = { won: 0, guesses: 0 };
      for (const next of after(position, guess)) {
        const weight = weights.get(guess);
        const own =
          next.words[0] === guess
            ? { won: weight, guesses: counted.has(guess) ? weight * turn : 0 }
            : self.best(next, guessesLeft - 1, turn + 1);
        value.won += own.won;
        value.guesses += own.guesses;
      }
      return value;
    },
    best(position, guessesLeft, turn = 1) {
      if (guessesLeft === 0) return { won: 0, guesses: 0 };
      const { words } = position;
      // Only a word that fits can win on the last guess, or be of use when it is the only one.
      const legal = guessesLeft === 1 || words.length === 1 ? words : position.legal;
      const key = `${guessesLeft} ${turn} ${words} ${legal === words ? "" : numberOf(legal)}`;
      if (!known.has(key)) {
        const guesses = legal.filter((word) => mayGuess(word, words));
        known.set(key, bestOf(guesses.map((guess) => self.valueOf(position, guess, guessesLeft, turn))));
      }
      return known.get(key);
    },
  };
  return self;
}

export const bestOf = (values) => values.toSorted((a, b) => b.won - a.won || a.guesses - b.guesses)[0];

/** The same value for a plan, from playing it against each word. */
export function playWeighted(plan, words, guessesLeft, weights, counted = new Set(words)) {
  const value = { won: 0, guesses: 0 };
  for (const answer of words) {
    let turn = 1;
    let step = plan;
    for (; step && step.guess !== answer; turn++) step = step.next?.[colour(step.guess, answer)];
    if (!step || turn > guessesLeft) continue;
    value.won += weights.get(answer);
    if (counted.has(answer)) value.guesses += weights.get(answer) * turn;
  }
  return value;
}

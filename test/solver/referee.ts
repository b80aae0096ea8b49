// The plain solver that the real one is held to. It tries every legal guess everywhere and prunes nothing.
// It shares only the colour function and the hard-mode rule with the product, and both have tests of their own.
import { colour } from "../../src/game/colours.ts";
import { isLegal } from "../../src/game/rules.ts";

/** The map's value for the key, which `make` gives the first time. */
function cached(map, key, make) {
  let value = map.get(key);
  if (value === undefined) {
    value = make(key);
    map.set(key, value);
  }
  return value;
}

export function groupsOf(guess, words, colourAgainst = (word) => colour(guess, word)) {
  const groups = new Map();
  for (const word of words) {
    const colours = colourAgainst(word);
    if (groups.has(colours)) groups.get(colours).push(word);
    else groups.set(colours, [word]);
  }
  return groups;
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** The position after a row. Most have one word and never need their legal guesses, so those are found on demand. */
class Next {
  #legal;

  constructor(
    readonly colours,
    readonly words,
    private readonly findLegal,
  ) {}

  get legal() {
    this.#legal ??= this.findLegal(this.colours);
    return this.#legal;
  }
}

/**
 * A position is `{ words, legal }`: its candidates and the guesses that the rule allows. Of those, a word of
 * `answerOnly` may be played only where it is a candidate.
 */
export function referee(rule, answerOnly = new Set()) {
  const playable = ({ words, legal }) => legal.filter((word) => !answerOnly.has(word) || words.includes(word));
  const [known, colourings, legalAfter] = [new Map(), new Map(), new Map()];
  const newMap = () => new Map();

  const [numbers, numbersByText] = [new WeakMap(), new Map()];
  /** The same number for any two lists of the same words, which makes a shorter key than they do. */
  const numberOf = (words) =>
    cached(numbers, words, () => cached(numbersByText, words.join(), () => numbersByText.size));

  function remembered(name, { words, legal }, rows, work) {
    return cached(known, `${name} ${rows} ${words} ${numberOf(legal)}`, work);
  }

  function after({ words, legal }, guess) {
    const [own, colourOf] = [cached(colourings, guess, newMap), (word) => colour(guess, word)];
    const legalWith = (colours) => {
      if (rule === "normal") return legal;
      const rows = [{ guess, colours }];
      return cached(cached(cached(legalAfter, numberOf(legal), newMap), guess, newMap), colours, () =>
        legal.filter((word) => isLegal(word, rows, rule)),
      );
    };
    const positions = [];
    for (const [colours, left] of groupsOf(guess, words, (word) => cached(own, word, colourOf)))
      positions.push(new Next(colours, left, legalWith));
    return positions;
  }

  /** The sum of `worth` over the positions that the guess leaves unsolved. */
  function sumAfter(position, guess, worth) {
    let total = 0;
    for (const next of after(position, guess)) if (next.words[0] !== guess) total += worth(next);
    return total;
  }

  /** With no limit on rows, a guess that tells nothing would be tried for ever. */
  const worthTrying = (position, rows) =>
    playable(position).filter(
      (guess) => rows < Infinity || position.words.includes(guess) || groupsOf(guess, position.words).size > 1,
    );

  const self = {
    after,
    playable,
    numberOf,
    totalOf: (position, guess, rows) =>
      position.words.length + sumAfter(position, guess, (next) => self.total(next, rows - 1)),
    total(position, rows) {
      if (rows === 0) return Infinity;
      if (position.words.length === 1) return 1;
      if (rows === 1) return Infinity;
      return remembered("total", position, rows, () =>
        Math.min(...worthTrying(position, rows).map((guess) => self.totalOf(position, guess, rows))),
      );
    },
    winnableOf: (position, guess, rows) =>
      Number(position.words.includes(guess)) + sumAfter(position, guess, (next) => self.winnable(next, rows - 1)),
    winnable(position, rows) {
      if (rows === 0) return 0;
      if (position.words.length === 1 || rows === 1) return 1;
      return remembered("winnable", position, rows, () =>
        Math.max(...playable(position).map((guess) => self.winnableOf(position, guess, rows))),
      );
    },
    /** The figures of `minimax`, for the best guess or for a given one. */
    minimax(position, rows, guess) {
      for (let worstCase = 1; worstCase <= rows; worstCase++) {
        const total = guess ? self.totalOf(position, guess, worstCase) : self.total(position, worstCase);
        if (total < Infinity) return { worstCase, total, winnable: position.words.length };
      }
      const winnable = guess ? self.winnableOf(position, guess, rows) : self.winnable(position, rows);
      return { worstCase: null, total: null, winnable };
    },
    /** After `depth` guesses: the words left, summed over the candidates, or the most that can be left. */
    leftOf(position, guess, depth, strategy) {
      const values = after(position, guess).map((next) => self.left(next, depth - 1, strategy));
      return strategy === "fewest-left" ? sum(values) : Math.max(...values);
    },
    left(position, depth, strategy) {
      const size = position.words.length;
      if (depth === 0 || size === 1) return strategy === "fewest-left" ? size * size : size;
      return remembered(strategy, position, depth, () =>
        Math.min(...playable(position).map((guess) => self.leftOf(position, guess, depth, strategy))),
      );
    },
  };
  return self;
}

export function positionOf({ board, list, rule }) {
  return {
    words: list.answers.filter((word) => board.every((row) => colour(row.guess, word) === row.colours)),
    legal:
      rule === "strict"
        ? list.answers.filter((word) => isLegal(word, board, rule))
        : list.guesses.filter((word) => isLegal(word, board, rule)),
  };
}

/** The figures of a plan, from playing it against each candidate. It fails on an illegal guess. */
export function playPlan(plan, question) {
  const turns = positionOf(question).words.flatMap((answer) => {
    const rows = [...question.board];
    for (
      let step = plan;
      step && rows.length < question.board.variant.maxGuesses;
      step = step.next?.[rows.at(-1).colours]
    ) {
      if (!isLegal(step.guess, rows, question.rule)) throw new Error(`${step.guess} is illegal`);
      rows.push({ guess: step.guess, colours: colour(step.guess, answer) });
      if (step.guess === answer) return [rows.length - question.board.length];
    }
    return [];
  });
  return { worstCase: Math.max(...turns), total: sum(turns), winnable: turns.length };
}

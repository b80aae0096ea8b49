// The model of chances, which docs/word-lists.md explains. `npm run fit` writes its numbers to model.json.
import type { Day } from "./days.ts";

/** A classic answer, a word added to `likely`, or a word outside it: a plain -ED or -S form, or any other. */
export const KINDS = ["classic", "added", "rare", "pastTense", "plural"] as const;
export type Kind = (typeof KINDS)[number];

export const TRAITS = ["level", "spoken", "written", "capitalised", "defined", "offensive", "plainForm"] as const;
export type Traits = Readonly<Record<(typeof TRAITS)[number], number>>;

/** The trait `level` of a word that no spelling list has. */
export const RAREST_LEVEL = 4;

export interface Model {
  /** The last day whose answer went into the fit. */
  readonly fittedUpTo: Day;
  /** What each trait adds to the logarithm of a word's appeal, for classic answers and for all other words. */
  readonly appeal: { readonly classic: Traits; readonly other: Traits };
  /** The share of days with a word from outside the classic answers is halfway to its ceiling at this puzzle. */
  readonly outside: { readonly midpoint: number; readonly spread: number };
  /** How those days divide among the other kinds. */
  readonly kinds: Readonly<Record<Exclude<Kind, "classic">, number>>;
  readonly repeats: {
    /** The first puzzle that repeated an answer, and the share of repeats since. */
    readonly since: number;
    readonly share: number;
    /** Repeats come mostly from before this puzzle, fading out over about `spread` puzzles. */
    readonly earlyUntil: number;
    readonly spread: number;
    /** What 1,000 days of age are worth to any answer, where being early is worth 1. */
    readonly perAge: number;
  };
}

/** Assumed, not fitted: the share of outside words is still rising, so the history cannot show where it ends. */
const OUTSIDE_CEILING = 0.5;
/** The share of a kind of day that has not been seen yet. */
const LEAST_SHARE = 0.002;

const logistic = (x: number): number => 1 / (1 + Math.exp(-x));

/** The logarithm of how much the editor likes a word, compared with others of its kind. */
export function logAppeal(traits: Traits, coefficients: Traits): number {
  return TRAITS.reduce((sum, trait) => sum + traits[trait] * coefficients[trait], 0);
}

/** The chance that this puzzle's answer is a new word from outside the classic answers. */
export function outsideShare(puzzle: number, { midpoint, spread }: Model["outside"]): number {
  return LEAST_SHARE + OUTSIDE_CEILING * logistic((puzzle - midpoint) / spread);
}

/** The chance that this puzzle's answer has been used before. */
export function repeatShare(puzzle: number, { since, share }: Model["repeats"]): number {
  return puzzle < since ? LEAST_SHARE : share;
}

/** How apt the answer of puzzle `used` is to come back in a later puzzle, compared with other past answers. */
export function repeatPull(used: number, puzzle: number, { earlyUntil, spread, perAge }: Model["repeats"]): number {
  return logistic((earlyUntil - used) / spread) + (perAge * (puzzle - used)) / 1000;
}

import { split } from "../../game/colours.ts";
import { formatBoard } from "../../game/notation.ts";
import { ALL_GREEN, type ListName, type Row, type Rule, type Word } from "../../game/types.ts";
import type { ExactStrategy, Plan, Proof } from "../types.ts";

export interface BookEntry {
  readonly proof: Proof;
  /** For an opener: how many first guesses it is the best of. */
  readonly bestOf?: number;
  /** The plan, as `packPlan` writes it. */
  readonly plan: string;
}

export interface Book {
  /** Of the word lists that the book was made for. */
  readonly listsHash: string;
  readonly entries: Readonly<Record<string, BookEntry>>;
}

export function bookKey(list: ListName, rule: Rule, strategy: ExactStrategy, rows: readonly Row[]): string {
  return `${list} ${rule} ${strategy} ${formatBoard(rows)}`.trimEnd();
}

/** Stands for the commonest candidate, which most steps of a plan guess. */
const COMMONEST = ".";

function openGroups(guess: Word, candidates: readonly Word[]): ReturnType<typeof split> {
  return split(guess, candidates).filter(({ colours }) => colours !== ALL_GREEN);
}

/** A winning plan's guesses, depth first, in the order of `split`. The last word of a branch goes without saying. */
export function packPlan(plan: Plan, candidates: readonly Word[]): string {
  if (candidates.length === 1) return "";
  const rest = openGroups(plan.guess, candidates).map(({ colours, words }) =>
    packPlan(plan.next?.[colours] as Plan, words),
  );
  return (plan.guess === candidates[0] ? COMMONEST : plan.guess) + rest.join("");
}

export function unpackPlan(packed: string, candidates: readonly Word[]): Plan {
  const guesses = packed.matchAll(/\.|[a-z]{5}/g);
  const unpack = (words: readonly Word[]): Plan => {
    if (words.length === 1) return { guess: words[0] as Word };
    const written = guesses.next().value?.[0] ?? COMMONEST;
    const guess = written === COMMONEST ? (words[0] as Word) : written;
    const next = openGroups(guess, words).map((group) => [group.colours, unpack(group.words)]);
    return { guess, next: Object.fromEntries(next) };
  };
  return unpack(candidates);
}

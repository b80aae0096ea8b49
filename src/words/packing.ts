// Each word's kind and appeal ship as one character of each of two strings, in the order of the words.

import { splitWords, type Word } from "../game/types.ts";
import type { Profile } from "./chances.ts";
import { KINDS, type Kind } from "./model.ts";

export interface PackedEntries {
  /** The index in `KINDS`, as a digit. */
  readonly kinds: string;
  /** The logarithm of the appeal, in steps of `STEP` from the character `ZERO`. */
  readonly appeals: string;
}

const STEP = 0.15;
const ZERO = "Z".charCodeAt(0);
const [LOWEST, HIGHEST] = ["#".charCodeAt(0), "~".charCodeAt(0)];

export function packEntries(entries: readonly Profile[]): PackedEntries {
  const codeOf = ({ logAppeal }: Profile): number =>
    Math.min(Math.max(ZERO + Math.round(logAppeal / STEP), LOWEST), HIGHEST);
  return {
    kinds: entries.map(({ kind }) => KINDS.indexOf(kind)).join(""),
    appeals: entries.map((entry) => String.fromCharCode(codeOf(entry))).join(""),
  };
}

export function profileAt({ kinds, appeals }: PackedEntries, index: number): Profile {
  return { kind: KINDS[Number(kinds[index])] as Kind, logAppeal: (appeals.charCodeAt(index) - ZERO) * STEP };
}

/** For each profile, the place of one word that has it, and how many do. */
export function countProfiles({ kinds, appeals }: PackedEntries): [number, number][] {
  const counts = new Map<string, [number, number]>();
  [...kinds].forEach((kind, index) => {
    counts.set(kind + appeals[index], [index, 1 + (counts.get(kind + appeals[index])?.[1] ?? 0)]);
  });
  return [...counts.values()];
}

/** The words of a length other than five. Each list is commonest first. */
export interface LengthWords {
  readonly likely: readonly Word[];
  /** The rest of the dictionary. */
  readonly others: readonly Word[];
  /** Joined without spaces. */
  readonly lastResort: string;
  readonly familiar: readonly Word[];
}

/** A line for each list, without spaces. The last has a digit for each word of the dictionary: 1 if it is familiar. */
export function packLength({ likely, others, lastResort, familiar }: LengthWords): string {
  const known = new Set(familiar);
  const digits = [...likely, ...others].map((word) => Number(known.has(word)));
  return [likely, others, [lastResort], digits].map((line) => line.join("")).join("\n");
}

export function unpackLength(text: string, length: number): LengthWords {
  const lines = text.split("\n");
  const wordsOn = (line: number): Word[] => splitWords(lines[line] ?? "", length);
  const [likely, others, digits = ""] = [wordsOn(0), wordsOn(1), lines[3]];
  if (digits.length !== likely.length + others.length || digits === "") {
    throw new Error(`The words of ${length} letters are damaged`);
  }
  const familiar = [...likely, ...others].filter((_, index) => digits[index] === "1");
  return { likely, others, lastResort: lines[2] ?? "", familiar };
}

// Each word's kind and appeal ship as one character of each of two strings, in the order of the words.
import type { Word } from "../game/types.ts";
import type { ModelWord } from "./chances.ts";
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

export function packEntries(entries: readonly ModelWord[]): PackedEntries {
  const codeOf = ({ logAppeal }: ModelWord): number =>
    Math.min(Math.max(ZERO + Math.round(logAppeal / STEP), LOWEST), HIGHEST);
  return {
    kinds: entries.map(({ kind }) => KINDS.indexOf(kind)).join(""),
    appeals: entries.map((entry) => String.fromCharCode(codeOf(entry))).join(""),
  };
}

export function unpackEntries(words: readonly Word[], { kinds, appeals }: PackedEntries): ModelWord[] {
  return words.map((word, index) => ({
    word,
    kind: KINDS[Number(kinds[index])] as Kind,
    logAppeal: (appeals.charCodeAt(index) - ZERO) * STEP,
  }));
}

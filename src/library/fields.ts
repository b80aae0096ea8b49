// The fields that the library and --json give. They are listed, so that no internal field becomes a promise unnoticed.

export const ADVICE_FIELDS = [
  "status",
  "list",
  "candidates",
  "guess",
  "worstCase",
  "total",
  "winnable",
  "proof",
  "bestOfSome",
  "chance",
  "expected",
  "optimum",
] as const;

export const FAMILIAR_FIELDS = ["guess", "worstCase", "expected", "chance"] as const;

export const REVIEW_FIELDS = ["list", "expected", "skill", "luckScore", "text", "line"] as const;

export const ROW_FIELDS = [
  "guess",
  "colours",
  "before",
  "after",
  "best",
  "bestOnAverage",
  "worstCase",
  "bestWorstCase",
  "cost",
  "luck",
  "grade",
  "gaveUpWin",
  "proof",
  "skill",
  "luckScore",
  "risk",
  "text",
  "warning",
  "ignored",
  "wordsLeft",
] as const;

export const HINT_FIELDS = ["kind", "text", "chance", "holdsFor", "leadsTo", "spoiler"] as const;

/** A deep copy of these fields, so that what a caller does to a result changes nothing in the solver. */
export function copyOf<T, Field extends keyof T>(source: T, fields: readonly Field[]): Pick<T, Field> {
  return structuredClone(Object.fromEntries(fields.map((field) => [field, source[field]]))) as Pick<T, Field>;
}

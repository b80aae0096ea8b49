import { readFileSync } from "node:fs";
import type { Category } from "../src/coach/hints/categories.ts";
import type { WordMeaning } from "../src/coach/types.ts";

export const CLUES_FILE = "data/clues.tsv";

/** The written clues, in the file's order. */
export function readClues(): Map<string, WordMeaning> {
  const lines = readFileSync(new URL(`../${CLUES_FILE}`, import.meta.url), "utf8").split(/\r?\n/);
  const rows = lines.filter((line) => line && !line.startsWith("#")).map((line) => line.split("\t"));
  return new Map(rows.map(([word = "", category, text = ""]) => [word, { text, category: category as Category }]));
}

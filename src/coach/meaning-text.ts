// Reads the text that scripts/generators/meanings.ts writes: a line for each word, with its category and meaning.
import type { Category } from "./hints/categories.ts";
import type { MeaningOf } from "./types.ts";

export function meaningsIn(text: string): MeaningOf {
  let starts: Map<string, number> | undefined;
  return (word) => {
    starts ??= new Map(Array.from(text.matchAll(/^[a-z]+(?=\t)/gm), (match) => [match[0], match.index]));
    const start = starts.get(word);
    if (start === undefined) return null;
    const [, category, meaning = ""] = text.slice(start, text.indexOf("\n", start)).split("\t");
    return { text: meaning, category: category as Category };
  };
}

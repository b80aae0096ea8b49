// The meanings from a copy inside the program, for the command and the library. See also meaning-files.ts.
import { MEANINGS } from "./generated/meanings.ts";
import { meaningsIn } from "./meaning-text.ts";
import type { MeaningOf } from "./types.ts";

const byLength: MeaningOf[] = [];

export const meaningOf: MeaningOf = (word) => {
  const { length } = word;
  byLength[length] ??= meaningsIn((MEANINGS as Record<number, string>)[length] ?? "");
  return byLength[length](word);
};

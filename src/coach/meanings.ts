// The meanings from a copy inside the program, for the command and the library. See also meaning-files.ts.
import { MEANINGS } from "./generated/meanings.ts";
import { meaningsIn } from "./meaning-text.ts";
import type { MeaningOf } from "./types.ts";

const BY_LENGTH = new Map(Object.entries(MEANINGS).map(([length, text]) => [Number(length), meaningsIn(text)]));

export const meaningOf: MeaningOf = (word) => BY_LENGTH.get(word.length)?.(word) ?? null;

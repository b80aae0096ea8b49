// How a variant, a word and a row are checked when they come in a message or from storage.

import * as v from "valibot";
import { ANY_WORD } from "./types.ts";
import { checkVariant, MOST_GUESSES, WORD_LENGTHS } from "./variant.ts";

export const VariantSchema = v.pipe(
  v.object({
    length: v.picklist(WORD_LENGTHS),
    maxGuesses: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_GUESSES)),
  }),
  v.transform(checkVariant),
);

export const WordSchema = v.pipe(v.string(), v.regex(ANY_WORD));

/** Whether its length is the game's is left to `checkBoard`. */
export const RowSchema = v.object({ guess: WordSchema, colours: v.pipe(v.string(), v.regex(/^[gyb]{4,7}$/)) });

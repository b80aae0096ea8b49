import { InputError } from "../../game/errors.ts";
import { checkVariant, WORD_LENGTHS, WORDLE } from "../../game/variant.ts";
import type { Draft } from "../../protocol/draft.ts";
import { asOneEdit, beginGame } from "./edits.ts";
import { attempt, nextRow } from "./progress.ts";

/**
 * What a refused edit would give as the start of a game of another length, or null. It is only ever offered, since a
 * first word of four or six letters is more often a slip.
 */
export function atOtherLength(draft: Draft, edit: (draft: Draft) => Draft): Draft | null {
  if (nextRow(draft) > 0) return null;
  for (const length of WORD_LENGTHS) {
    const game = attempt(() => edit(beginGame(draft, checkVariant({ ...WORDLE, length }), [])));
    if (!(game instanceof InputError) && game.rows.length > 0) return asOneEdit(draft, game);
  }
  return null;
}

import { InputError } from "../../game/errors.ts";
import { spellColours } from "../../game/paste-signs.ts";
import { isColours, isWord } from "../../game/types.ts";
import { type Draft, MAX_TYPED, typedWord } from "../../protocol/draft.ts";
import { addWord, setRow } from "./edits.ts";

const LEADING_SEPARATORS = /^[\s,;:=]+/u;

/** The draft with this text in its field, and nothing made of it yet. */
export function hold(draft: Draft, text: string): Draft {
  return { ...draft, word: text.slice(0, MAX_TYPED), revision: draft.revision + 1 };
}

/**
 * Takes what is complete out of the field. Colours go to the latest word at once. A word stays, so that it can be
 * checked before it is played, until anything is typed after it.
 */
export function takeTyped(draft: Draft): Draft {
  const { length } = draft.variant;
  const signs = [...draft.word.normalize("NFKC").replace(LEADING_SEPARATORS, "").replaceAll("\ufe0f", "")];
  const first = signs.slice(0, length).join("").toLowerCase();
  const rest = signs.slice(length).join("");
  const latest = draft.rows.findLastIndex(({ guess }) => guess !== "");
  const colours = spellColours(first);
  // No word is spelled in colours alone, but XXXXX is more likely a trial of the check than a grey row.
  if (latest >= 0 && isColours(colours, length) && !/^x+$/.test(first)) {
    return takeTyped(hold(setRow(draft, latest, { colours }), rest));
  }
  if (isWord(first, length) && rest !== "") return takeTyped(hold(addWord(draft, first), rest));
  return { ...draft, word: draft.word.replace(LEADING_SEPARATORS, "") };
}

/** Enter, or the Add button. */
export function enter(draft: Draft): Draft {
  const word = typedWord(draft);
  if (word !== "") return hold(addWord(draft, word), "");
  // Enter after colours, or after a space, has nothing left to do.
  if (draft.rows.length > 0) return draft;
  throw new InputError("wrong-length", "Type a word first");
}

import { InputError } from "../../game/errors.ts";
import { spellColours } from "../../game/paste-signs.ts";
import { isColours, isWord } from "../../game/types.ts";
import { WORD_LENGTHS } from "../../game/variant.ts";
import { type Draft, MAX_TYPED, typedWord } from "../../protocol/draft.ts";
import { addWord, setColours } from "./edits.ts";
import { nextRow, nextVariant } from "./progress.ts";

const LEADING_SEPARATORS = /^[\s,;:=]+/u;
const FROM_FIRST_SEPARATOR = /[\s,;:=].*/su;

/** The draft with this text in its field, and nothing made of it yet. */
export function hold(draft: Draft, text: string): Draft {
  return { ...draft, word: text.slice(0, MAX_TYPED), revision: draft.revision + 1 };
}

/**
 * Takes what is complete out of the field. A row of colours goes to the latest word at once. A word stays, so that it
 * can be checked before it is played, until anything is typed after it.
 */
export function takeTyped(draft: Draft): Draft {
  const text = draft.word.normalize("NFKC").replace(LEADING_SEPARATORS, "").replaceAll("\ufe0f", "");
  const split = (at: number): [string, string] => [[...text].slice(0, at).join(""), [...text].slice(at).join("")];
  const latest = draft.rows.findLastIndex(({ guess }) => guess !== "");
  const [signs, afterSigns] = split(draft.variant.length);
  // No word is spelled in colours alone, but XXXXX is more likely a trial of the check than a grey row.
  if (latest >= 0 && isColours(spellColours(signs), draft.variant.length) && !/^x+$/i.test(signs)) {
    return takeTyped(hold(setColours(draft, latest, spellColours(signs)), afterSigns));
  }
  const { length } = nextVariant(draft);
  const [word, rest] = split(length);
  // A game's first word may be a longer one.
  const letters = text.search(/[^a-z]|$/i);
  const mayBeLonger = nextRow(draft) === 0 && letters > length && WORD_LENGTHS.includes(letters);
  if (isWord(word.toLowerCase(), length) && rest !== "" && !mayBeLonger) {
    return takeTyped(hold(addWord(draft, word.toLowerCase()), rest));
  }
  return { ...draft, word: draft.word.replace(LEADING_SEPARATORS, "") };
}

/** Enter, or the Add button. */
export function enter(draft: Draft): Draft {
  // More than a word is left in the field only behind one that will be refused.
  const word = typedWord(draft).replace(FROM_FIRST_SEPARATOR, "");
  if (word !== "") return hold(addWord(draft, word), "");
  // Enter after colours, or after a space, has nothing left to do.
  if (draft.rows.length > 0) return draft;
  throw new InputError("wrong-length", "Type a word first");
}

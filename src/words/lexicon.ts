import { InputError } from "../game/errors.ts";
import type { Word, WordList } from "../game/types.ts";
import { WORDLE } from "../game/variant.ts";
import { hurtfulOfLength } from "./gate.ts";
import { lengthText, loadLengthText } from "./length-module.ts";
import { type BuiltInName, FAMILIAR, LISTS } from "./lists.ts";
import { unpackLength } from "./packing.ts";

/** The built-in words of one length. */
export interface Lexicon {
  readonly length: number;
  readonly likely: WordList;
  readonly all: WordList;
  /** Words that most people know, and that are fit to be advised. */
  readonly familiar: ReadonlySet<Word>;
}

const lexicons = new Map<number, Lexicon>([
  [WORDLE.length, { length: WORDLE.length, likely: LISTS.likely, all: LISTS.all, familiar: FAMILIAR }],
]);

/** In the extension and the web app, a length other than five needs `loadLexicon` first. */
export function lexiconOf(length: number): Lexicon {
  const known = lexicons.get(length);
  if (known) return known;
  const text = lengthText(length);
  if (text === undefined) throw new Error(`The words of ${length} letters have not been loaded`);
  const { likely: answers, others, lastResort, familiar } = unpackLength(text, length);
  const guesses = [...answers, ...others];
  const all: WordList = { name: "all", answers: guesses, guesses, answerOnly: hurtfulOfLength(length), lastResort };
  const likely: WordList = { ...all, name: "likely", answers, wider: all, larger: all };
  const lexicon = { length, likely, all, familiar: new Set(familiar) };
  lexicons.set(length, lexicon);
  return lexicon;
}

export async function loadLexicon(length: number): Promise<void> {
  if (!lexicons.has(length)) await loadLengthText(length);
  lexiconOf(length);
}

export function listNamed(name: BuiltInName, length: number): WordList {
  if (name !== "classic") return lexiconOf(length)[name];
  if (length === WORDLE.length) return LISTS.classic;
  throw new InputError("wrong-length", `The list classic has words of ${WORDLE.length} letters, not ${length}`);
}

export function isFamiliar(word: Word): boolean {
  return lexiconOf(word.length).familiar.has(word);
}

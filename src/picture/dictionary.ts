import { PICTURE_WORDS } from "./generated/words.ts";

let words: string[] | undefined;

/** The five-letter words that may be offered, common ones first. scripts/generators/picture-words.ts packs them. */
export function pictureDictionary(): readonly string[] {
  let word = "";
  words ??= Array.from(PICTURE_WORDS.match(/\d\D+/g) ?? [], (entry) => {
    word = word.slice(0, Number(entry[0])) + entry.slice(1);
    return word;
  });
  return words;
}

export const MASK = "___";
export const GAP = "[…]";

const SUFFIX = /(?:i?e[dsrn]|i?ly|ing|al|[eys])$/;

/** Whether a word of running text gives `word` away: it holds it, or has its stem, as "drying" has that of "dried". */
export function isFormOf(token: string, word: string): boolean {
  const lower = token.toLowerCase();
  if (lower.includes(word) || lower.startsWith(word.slice(0, 4))) return true;
  const stem = word.replace(SUFFIX, "").replace(/(.)\1$/, "$1");
  if (stem.length >= 4) return lower.includes(stem);
  const form = new RegExp(`^${stem}${stem.at(-1)}?(?:[eys]|i?e[dsrn]|y?ing|i?ly)?$`);
  return stem.length >= 2 && lower.length >= 3 && form.test(lower);
}

/** A clue with a blank for `word` and its forms, and a gap for each of `others`, which are not the word to fill in. */
export function masked(text: string, word: string, others: { has(word: string): boolean }): string {
  return text.replace(/[a-z]+/gi, (token) => {
    if (isFormOf(token, word)) return MASK;
    return others.has(token.toLowerCase()) ? GAP : token;
  });
}

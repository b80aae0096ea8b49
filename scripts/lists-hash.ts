import { createHash } from "node:crypto";
import type { MadeWords } from "./words/make.ts";

/** Changes when any built-in list gains, loses or moves a word. */
export function listsHash(words: MadeWords): string {
  return createHash("sha256").update(JSON.stringify(words)).digest("hex");
}

export function requireFreshBook(book: { readonly listsHash: string }, words: MadeWords): void {
  if (book.listsHash !== listsHash(words)) {
    throw new Error("The opening book was made for other word lists. To make it again: npm run book");
  }
}

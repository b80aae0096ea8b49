export type InputFault =
  | "too-large"
  | "wrong-length"
  | "bad-sign"
  | "no-colours"
  | "no-words"
  | "several-games"
  | "too-many-rows"
  | "row-after-win"
  | "impossible-colours"
  | "contradiction"
  | "bad-picture"
  | "no-board"
  | "bad-entry"
  | "empty-list"
  | "bad-option";

/** Input that Lifeline refuses. The message is one line, fit to show, and names the cause. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(
    readonly fault: InputFault,
    message: string,
    /** The board rows at fault, counted from 1. */
    readonly rows: readonly number[] = [],
  ) {
    super(message);
  }
}

const LONGEST_QUOTE = 24;

/** Quotes foreign text for a message: short, on one line, and with invisible signs spelled out. */
export function quote(text: string): string {
  const signs = [...text.slice(0, 4 * LONGEST_QUOTE)];
  const shown = signs
    .slice(0, LONGEST_QUOTE)
    .join("")
    .replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`);
  return `"${shown}${signs.length > LONGEST_QUOTE ? "…" : ""}"`;
}

import { InputError } from "./errors.ts";

/** What the first line of a share says, as in `Wordle 2,015 4/6*`. Both are null without one. */
export interface Header {
  readonly hard: boolean | null;
  /** The puzzle's number, which counts the days since the first. */
  readonly puzzle: number | null;
}

// Signs outside ASCII are put in as strings, which the bundler can escape: see scripts/ascii-only.ts.
const NUMBER = String.raw`\p{Nd}[\p{Nd},.'${"’٬"}\s]*?`;
const SCORE = String.raw`(?:${"🎉"}|:tada:)?\s*[\p{Nd}x]\/\p{Nd}(?!\p{Nd})`;
const HEADER = /* @__PURE__ */ new RegExp(
  String.raw`(?<opening>\*{0,3})#?\b(?<game>wordle|scoredle)\s*(?:#|no\.\s*)?(?<number>${NUMBER})?${SCORE}(?<stars> ?(?:\\?\*)+)?`,
  "giu",
);
const ARCHIVE_LINE = /^\s*archive\b[^\n]*?(?=\n|\bwordle\b)/iu;
const MOST_DIGITS = 5;

/** Reads the header, and gives the text before and after it. With no header, all of the text counts as after it. */
export function splitAtHeader(text: string): Header & { before: string; after: string } {
  const rest = text.replace(ARCHIVE_LINE, "");
  const headers = [...rest.matchAll(HEADER)];
  // Scoredle's copy of a game is often posted with the game's own share.
  const wordles = headers.filter(({ groups }) => groups?.game?.toLowerCase() === "wordle");
  const games = Math.max(wordles.length, headers.length - wordles.length);
  if (games > 1) throw new InputError("several-games", `The text holds ${games} games. Give one at a time`);
  const { opening = "", number, stars = "" } = (wordles[0] ?? headers[0])?.groups ?? {};
  const start = headers[0]?.index ?? 0;
  return {
    // Markdown's bold and italics put as many stars before the line as after it.
    hard: headers.length === 0 ? null : stars.split("*").length - 1 > opening.length,
    puzzle: number === undefined ? null : readNumber(number),
    before: rest.slice(0, start),
    after: rest.slice(start).replace(HEADER, "\n"),
  };
}

function readNumber(text: string): number | null {
  const digits = text.match(/\p{Nd}/gu) ?? [];
  return digits.length > MOST_DIGITS ? null : digits.reduce((sum, digit) => sum * 10 + digitValue(digit), 0);
}

/** Unicode keeps the digits of every script in runs of ten, from zero up. */
function digitValue(digit: string): number {
  const code = digit.codePointAt(0) as number;
  let below = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - below - 1))) below++;
  return below % 10;
}

import { LineReader, type PasteToken, readAsWords } from "./paste-lines.ts";
import { hasSquares, spellColours } from "./paste-signs.ts";
import { tidy } from "./paste-tidy.ts";
import { isAllGreen, type Row } from "./types.ts";

/** A word on a line without its colours, and how many rows came before it. */
interface LooseWord {
  readonly guess: string;
  readonly after: number;
}

/** A name and a colon just before a share's header. */
const SENDER = /(?<=^|\n)[\p{L} ]+: *$/u;

const isWord = ({ kind }: PasteToken): boolean => kind === "word";

/**
 * The rows in the text before and after a share's header, unchecked. A row lacks its `guess` or its `colours` where
 * the text does. Words that stand by themselves go to the rows that have none, in order.
 */
export function findRows(beforeHeader: string, afterHeader: string, length: number): Row[] {
  const [before, after] = [tidy(beforeHeader, length).replace(SENDER, ""), tidy(afterHeader, length)];
  const reader = new LineReader(length, hasSquares(before + after));
  const [above, below] = [readLines(before, reader), readLines(after, reader)];
  if ([...above, ...below].flat().every(isWord)) return pairUp(readAsWords(after));
  // Above a header, words by themselves are a greeting or a name unless the squares are short of words.
  const rows = gather([...above.filter((line) => !line.every(isWord)), ...below]);
  const missing = rows.filter(({ guess }) => guess === "").length;
  const isName = above.flat().length === 1 && missing > 1;
  return missing === 0 || isName ? rows : gather([...above, ...below]);
}

/** Squares stand out from any remark. Typed rows do not, so below the first of them every line must be a row. */
function readLines(text: string, reader: LineReader): PasteToken[][] {
  let belowRow = false;
  return text.split("\n").map((line) => {
    const tokens = reader.read(line);
    belowRow ||= !tokens.every(isWord);
    return tokens.length === 0 && belowRow && !reader.isShare ? readAsWords(line) : tokens;
  });
}

function gather(lines: readonly PasteToken[][]): Row[] {
  const found: Row[] = [];
  const loose: LooseWord[] = [];
  for (const tokens of lines) {
    // All the words and then all the colours, or the other way round, cannot be paired as neighbours.
    const inBlocks = /^(w*|c{2,}w*|w{2,}c{2,})$/.test(tokens.map(({ kind }) => kind[0]).join(""));
    const words = inBlocks ? tokens.filter(isWord) : [];
    loose.push(...words.map(({ text }) => ({ guess: text.toLowerCase(), after: found.length })));
    found.push(...pairUp(tokens.filter((token) => !words.includes(token))));
  }
  const rows = withoutRepeat(found).map((row) => ({ ...row, guess: row.guess || (loose.shift()?.guess ?? "") }));
  const hadAllWords = found.every(({ guess }) => guess !== "");
  for (const { guess, after } of loose.toReversed()) {
    const isRemarkOnWin = hadAllWords && after === found.length && isAllGreen(found.at(-1)?.colours);
    if (!isRemarkOnWin) rows.splice(hadAllWords ? after : found.length, 0, { guess, colours: "" });
  }
  return rows;
}

/** Pairs neighbours, in the order of the line's first two: word then colours, or colours then word. */
function pairUp(tokens: readonly PasteToken[]): Row[] {
  const rows: Row[] = [];
  tokens.forEach(({ kind, text }, at) => {
    const part = kind === "word" ? { guess: text.toLowerCase() } : { colours: spellColours(text) };
    const completes = kind !== tokens[0]?.kind && tokens[at - 1]?.kind === tokens[0]?.kind;
    rows.push({ guess: "", colours: "", ...(completes ? rows.pop() : {}), ...part });
  });
  return rows;
}

/** A share is often followed by the same squares with their words. */
function withoutRepeat(rows: readonly Row[]): readonly Row[] {
  const coloursOf = (some: readonly Row[]): string => some.map(({ colours }) => colours).join();
  const [bare, worded] = [rows.filter(({ guess }) => guess === ""), rows.filter(({ guess }) => guess !== "")];
  return bare.length > 1 && coloursOf(bare) === coloursOf(worded) ? worded : rows;
}

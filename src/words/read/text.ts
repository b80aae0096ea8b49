import { InputError } from "../../game/errors.ts";
import { decodeText } from "./decode.ts";
import { maskDates, tokensOf } from "./tokens.ts";

export const MAX_LIST_BYTES = 2_000_000;

/** A file's bytes, or pasted text. */
export type ListSource = Uint8Array | string;

/** Refuses a file by its size alone, so that an oversized one need not be read. */
export function checkListSize(bytes: number): void {
  if (bytes > MAX_LIST_BYTES) throw new InputError("too-large", "The word list is over the limit of 2 MB");
}

/** The text with plain line ends, plain forms of wide or fancy letters and spaces, and no invisible marks. */
export function plainText(text: string): string {
  return text
    .replace(/\0|\p{Cf}|\p{Variation_Selector}/gu, "")
    .replace(/[¹²³]/g, "*")
    .normalize("NFKC")
    .replace(/\r\n?/g, "\n");
}

/** Leaves only the line ends, so that later lines keep their numbers. */
const blank = (text: string): string => text.replace(/[^\n]/g, "");

/** What is inside Markdown fences, if there are any. */
function fenced(text: string): string {
  const parts = text.split(/^ *(?:```|~~~)[^`\n]*$/m);
  if (parts.length === 1) return text.replaceAll("```", "");
  return parts.map((part, index) => (index % 2 === 1 ? part : blank(part))).join("");
}

/** A quoted string or a link, which may hold a comment's sign, or else a comment. `#812` is a number, and `#N/A` a spreadsheet's cell. */
const COMMENT =
  /("[^"\n]*"|\bhttps?:\/\/[^\s"',;]*)|\/\*[\s\S]*?(?:\*\/|$)|\/\/[^\n]*|#(?!\d|N\/A\b|[A-Z/0]{3,5}[!?][,;\t])[^\n]*/g;

/** `cigar #1 pick` and `#1 of my lists` have comments, while `CIGAR #812` and `#812: CIGAR` have puzzle numbers. */
function withoutNumberedComment(line: string): string {
  const [, before = "", after = ""] = /^([^#"]*)(#\d[^#]*)$/.exec(line) ?? [];
  const kinds = (text: string): string[] => tokensOf(maskDates(text)).map(({ kind }) => kind);
  const prose = kinds(after).filter((kind) => kind === "text").length;
  const isComment = kinds(before).includes("word") ? prose > 0 || kinds(after).includes("word") : prose > 1;
  return isComment ? before : line;
}

/** The part of a file that is its list, with every line in its place. */
export function listText(source: ListSource): string {
  checkListSize(source.length);
  const text = typeof source === "string" ? source : decodeText(source);
  return fenced(plainText(text))
    .replace(COMMENT, (found, kept: string | undefined) => kept ?? blank(found))
    .replace(/^.*#\d.*$/gm, withoutNumberedComment);
}

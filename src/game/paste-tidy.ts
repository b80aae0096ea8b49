import { SQUARE, withNamesAsSquares } from "./paste-signs.ts";
import { withoutOtherColumns } from "./paste-table.ts";

const INVISIBLE = /[\p{Cf}\p{Variation_Selector}]|\u20e3/gu;

/** The same text in plain characters, with one kind of line end. */
export function normalise(text: string): string {
  return text
    .normalize("NFKC")
    .replace(INVISIBLE, "")
    .replace(/\r\n?|[\u2028\u2029]/g, "\n");
}

const TIME = String.raw`\d\d?[:.]\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?`;
const DATE = String.raw`\d{1,4}[./-]\d\d?(?:[./-]\d{1,4})?`;
const STAMP = `(?:${DATE},? ${TIME}|${TIME},? ${DATE})`;
const DASH = "(?:-?>|[-/–—→])";

const everywhere = (pattern: string): RegExp => new RegExp(pattern, "gimu");

/** What chats, forums and people put around a board whose words have that length. Each match becomes a space. */
function clutterFor(length: number): RegExp[] {
  const [word, digits] = [`[a-z]{${length}}`, `[012]{${length}}`];
  return [
    // A message's time and sender, in either order: "[28/12/2026, 08:14] Sarah:" or "Sarah — Today at 8:14 AM".
    everywhere(String.raw`(?:\[${STAMP}\]|^${STAMP} -) [^:\n]{1,40}:(?!\S)`),
    everywhere(String.raw`^[^:\n\d]{1,40}(?:\[(?:${STAMP}|${TIME})\]| ${"—"} (?:${STAMP}|\p{L}+ at ${TIME}|${TIME}))`),
    // Links, and then comments.
    /\b(?:https?:\/\/|www\.|[a-z]+\.(?:com|org|net|co)\b)\S*/gi,
    /(?<!\S)(?:\/\/|# ).*/g,
    // Hashtags and mentions.
    /(?<!\S)[#@]\p{L}\S*/gu,
    // WordleBot's scores, and a title that has no score.
    /\b(?:skill|luck|steps)\W{0,2}\d\d?\b(?: ?\/ ?\d+)?|\b(?:wordle ?bot|wordle|scoredle)\b(?: #?\d[\d,.]*)?/gi,
    // Spoiler marks.
    />!|!<|\[\/?(?:spoiler|details)[^\]\n]*\]|<\/?(?:spoiler|br ?\/?)>/gi,
    // Markdown: fences, rules, quotes, emphasis and tables.
    /^ *(?:```|~~~)\w* *$|^[-_=|: ]+$|^[> ]+|[*`|]/gm,
    // A row's number, as in "1." or "Guess 2:".
    everywhere(String.raw`(?<!\S)(?:(?:guess|row|word|try|turn) ?#?\d\b[.):]?|#?\d[.)](?=\s|\p{L}{${length}}))`),
    // A label before a list of guesses, and dashes, slashes or arrows between them.
    everywhere(String.raw`^(?:my )?(?:guesses|words|path): (?=${word}\W+${word}\b)|(?<=\b${word})${DASH}(?=${word}\b)`),
    // The words left after a row, as in "(107)" or "12 words left". A digit up to 2 for each letter is colours.
    everywhere(
      String.raw`[(\[](?!${digits}[)\]])\d[^)\]\n]*[)\]]|\b(?!${digits}\b)\d+ (?:words? )?(?:left|remaining)\b`,
    ),
  ];
}

/** Takes away the clutter, and makes each word and each row of colours one run of characters. */
export function tidy(text: string, length: number): string {
  const joined = (run: string): string => run.replace(/[ \t,]/g, "");
  const row = `${SQUARE}{${length}}`;
  const spacedSquares = `(?<!${SQUARE})${SQUARE}(?:[ \t,]+${SQUARE}(?!${SQUARE}))+`;
  const spacedLetters = String.raw`(?<![^\s:=])[a-z012](?: [a-z012]){${length - 1}}(?![^\s:=])`;
  const joinedRow = String.raw`(?<=\b[a-z]{${length}})${DASH}?(?=[gybx012]{${length}}\b)`;
  const wordAtSquares = String.raw`(?<=\p{L}{${length}})[-/${"–—→"}>]*(?=${SQUARE})|(?<=${row})(?=\S)(?!${SQUARE})`;
  const rowsRunOn = `(?<!${SQUARE})(?:${row}){2,}(?!${SQUARE})`;
  return clutterFor(length)
    .reduce((rest, clutter) => rest.replace(clutter, " "), withNamesAsSquares(withoutOtherColumns(text)))
    .replace(everywhere(spacedSquares), joined)
    .replace(everywhere(spacedLetters), joined)
    .replace(everywhere(joinedRow), " ")
    .replace(everywhere(wordAtSquares), " ")
    .replace(everywhere(rowsRunOn), (run) => run.replace(everywhere(row), "$& "));
}

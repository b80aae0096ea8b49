// Reads JSON, and the lists of JavaScript and Python. All are rewritten as strict JSON in which each text is replaced
// by its place in the file, so that a repeated key is kept and a mistyped word can be traced to its line.
import { badLine } from "./entry.ts";

export interface Item {
  readonly line: number;
  /** Its key, inside an object. */
  readonly key: string | null;
  /** The text of a string, a number or a name, or else the items between two brackets. */
  readonly value: string | readonly Item[];
}

const PIECE =
  /"""([^"]*)"""|"((?:[^"\\\n]|\\.)*)"|'([^'\n]*)'|`([^`]*)`|[“‘]([^”’\n]*)[”’]|=>|[[\]{}():=\n]|[^\s[\]{}():,;=]+/g;
const JSON_START = /^\s*[[{]/;
const ASSIGNMENT = /^(?:[\w .:<>[\]$]{1,80}=| *export default)\s*(?:[\w. ]{0,30}[[{(]|["'`])/m;
const DEEPEST = 20;

/** Whether the text starts as JSON does, or as a script that assigns a list. */
export const hasBrackets = (text: string): boolean => JSON_START.test(text) || ASSIGNMENT.test(text);

const unescaped = (text: string): string =>
  text.replace(/\\(u[\da-f]{4}|[nrt/])/gi, (code) => JSON.parse(`"${code.toLowerCase()}"`).replace(/\s/, " "));

function parse(json: readonly string[], texts: readonly Item[], line: number): Item {
  const itemOf = (node: object | string, key: string | null): Item => {
    if (typeof node === "string") return { ...(texts[Number(node)] as Item), key };
    const keyAt = (place: string): string | null => (Array.isArray(node) ? null : `${texts[Number(place)]?.value}`);
    const items = Object.entries(node).map(([place, inner]) => itemOf(inner, keyAt(place)));
    return { line: items[0]?.line ?? line, key, value: items };
  };
  const strict = json.join().replace(/(?<=[[{:]),|,(?=[\]}:])/g, "");
  try {
    return itemOf(JSON.parse(strict), null);
  } catch {
    throw badLine(line, "the list that starts here has a bracket or a colon out of place");
  }
}

/** The items outside all brackets. Of a script, they are only the strings, and the brackets with data, that it assigns. */
export function parseItems(text: string): Item[] {
  const isScript = !JSON_START.test(text);
  const [items, texts, json]: [Item[], Item[], string[]] = [[], [], []];
  /** The places in `json` of the open brackets. Any bracket is an array, until a key makes it an object. */
  const open: number[] = [];
  let [line, start, isAssigned, hasData] = [1, 1, false, false];
  for (const [piece, ...quoted] of text.matchAll(PIECE)) {
    const string = quoted.find((inside) => inside !== undefined);
    const inner = open.at(-1);
    if (inner === undefined) start = line;
    if (/^[[{(]$/.test(piece)) open.push(json.push("[") - 1);
    else if (/^[\]})]$/.test(piece)) json.push(json[open.pop() ?? -1] === "{" ? "}" : "]");
    else if (inner !== undefined && (piece === ":" || piece === "=>")) {
      json[inner] = "{";
      json.push(":");
    } else if (string !== undefined || (inner !== undefined && piece !== "\n")) {
      json.push(`"${texts.push({ line, key: null, value: unescaped(string ?? piece) }) - 1}"`);
    } else isAssigned ||= piece === "=" || piece === "default";
    if (open.length > DEEPEST) throw badLine(line, "the brackets are nested too deeply for a list of words");
    hasData ||= string !== undefined || json.at(-1) === ":";
    if (open.length === 0 && json.length > 0) {
      if (!isScript || (isAssigned && hasData)) items.push(parse(json, texts, start));
      [json.length, isAssigned, hasData] = [0, false, false];
    }
    line += piece.split("\n").length - 1;
  }
  if (open.length > 0) throw badLine(start, "a bracket is never closed. Is the file cut short?");
  return items;
}

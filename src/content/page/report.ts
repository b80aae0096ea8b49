import { GAME, KEYBOARD, STATE } from "./markup.ts";

const MOST_LINES = 150;
const DEEPEST = 14;

/** Attributes that say what an element is. Values are kept only for these, and only when they are plain words. */
const STRUCTURAL = new Set(["role", "aria-roledescription", "data-testid", "data-animation", STATE]);
const PLAIN_VALUE = /^[a-z-]{1,24}$/i;
const PLAIN_LABEL = /^(Row \d|Keyboard)$/;

/** Where a player's name is likely to be, and the board is not. */
const LEFT_OUT = "script, style, link, svg, iframe, header, nav, footer, dialog, form";

function describe(element: Element): string {
  const attributes = [...element.attributes].map(({ name, value }) => {
    const plain = name === "aria-label" ? PLAIN_LABEL.test(value) : STRUCTURAL.has(name) && PLAIN_VALUE.test(value);
    return plain ? `[${name}=${value}]` : `[${name}]`;
  });
  const length = element.childElementCount === 0 ? (element.textContent ?? "").trim().length : 0;
  return `${element.localName}${attributes.join("")}${length > 0 ? ` (text of length ${length})` : ""}`;
}

/** An element's outline, in which a run of like children is shown once. */
function outline(element: Element, depth: number): string[] {
  const indent = "  ".repeat(depth);
  const lines = [indent + describe(element)];
  if (depth === DEEPEST || element.matches(KEYBOARD)) return lines;
  const children = [...element.children].filter((child) => !child.matches(LEFT_OUT));
  const outlines = children.map((child) => outline(child, depth + 1).join("\n"));
  for (let start = 0, end = 1; start < outlines.length; start = end++) {
    while (outlines[end] === outlines[start]) end++;
    lines.push(...(outlines[start] as string).split("\n"));
    if (end - start > 1) lines.push(`${indent}  (${end - start} of those)`);
  }
  return lines.slice(0, MOST_LINES);
}

/** The shape of the page, for a bug report. It holds none of the page's text, addresses or storage. */
export function writeReport(puzzle: string, cause: string): string {
  const game = document.querySelector(GAME);
  const root = game ?? document.querySelector("main") ?? document.body ?? document.documentElement;
  return [
    "Lifeline could not read the board.",
    `Cause: ${cause}`,
    `Puzzle: ${puzzle}`,
    `${GAME}: ${game ? "found" : "not found"}`,
    "",
    ...outline(root, 0),
  ].join("\n");
}

import type { JSX } from "preact";

/** Letters and blanks with spaces between them, such as "_ O _ _ Y". */
const SHAPE = /((?<![\w“])(?:[A-Z_] ){3,}[A-Z_](?!\w))/;

/** A hint's first line, and the clues that follow it, each with its chance. */
export function linesOf(hint: string): { lead: string; clues: { chance: string; clue: string }[] } {
  const [lead = "", ...lines] = hint.split("\n");
  const clues = lines.map((line) => line.split(/: (.*)/)).map(([chance = "", clue = ""]) => ({ chance, clue }));
  return { lead, clues };
}

/** A sentence of a hint, with any shape of a word drawn as boxes and read out place by place. */
export function HintText({ text }: { text: string }): JSX.Element {
  return (
    <>{text.split(SHAPE).map((part, index) => (index % 2 ? <Shape key={part} signs={part.split(" ")} /> : part))}</>
  );
}

function Shape({ signs }: { signs: readonly string[] }): JSX.Element {
  return (
    <span class="shape" role="img" aria-label={signs.map((sign) => (sign === "_" ? "blank" : sign)).join(", ")}>
      {signs.map((sign, place) => (
        <span key={place}>{sign === "_" ? "\u00a0" : sign}</span>
      ))}
    </span>
  );
}

// The colours that Lifeline gives to words which came without any.
import { canBeSpelled } from "../../game/board.ts";
import { colour } from "../../game/colours.ts";
import { InputError } from "../../game/errors.ts";
import { type Colours, isAllGreen, type Row, type Word } from "../../game/types.ts";
import { type Draft, withChange } from "../../protocol/draft.ts";
import { attempt, hasEnded } from "./progress.ts";

function tapsFor(colours: Colours): number {
  return [...colours].reduce((taps, each) => taps + "byg".indexOf(each), 0);
}

/** The plainest colours that agree with the rows above, so that a new row is no contradiction before it is coloured. */
export function startingColours(guess: Word, above: readonly Row[]): Colours {
  let choices = canBeSpelled(above) ? [""] : [];
  for (const [place, letter] of [...guess].entries()) {
    const green = above.find(({ colours }) => colours[place] === "g")?.guess[place];
    const signs = green === undefined ? "byg" : green === letter ? "g" : "by";
    choices = [...signs].flatMap((sign) => choices.map((start) => start + sign));
  }
  const plainestFirst = choices.sort((a, b) => tapsFor(a) - tapsFor(b));
  return plainestFirst.find((colours) => canBeSpelled([...above, { guess, colours }])) ?? "b".repeat(guess.length);
}

/** Gives every row its colours from the answer. It refuses an answer that belies colours which the player gave. */
export function colourByAnswer(draft: Draft, answer: Word): Draft {
  const rows = draft.rows.map(({ guess, colours, colouring }, index) => {
    const row = { guess, colours: colour(guess, answer) };
    const isLast = index === draft.rows.length - 1;
    // The last row's taps may be half done.
    const isGiven = isLast ? colouring === undefined : colouring !== "assumed";
    if ((isGiven && row.colours !== colours) || (isAllGreen(row.colours) && !isLast)) {
      throw new InputError("contradiction", `${answer.toUpperCase()} does not fit row ${index + 1}`, [index + 1]);
    }
    return row;
  });
  return withChange(draft, { rows, answer: answer === rows.at(-1)?.guess ? null : answer });
}

/** The draft as a game that its last word won, or null unless that word waits for its colours and could have won. */
export function wonByLastWord(draft: Draft): Draft | null {
  const last = draft.rows.at(-1);
  const isOpen = draft.rows.length === draft.variant.maxGuesses ? last?.colouring : last?.colouring === "assumed";
  if (!last || !isOpen || hasEnded(draft) || draft.rows.some(({ guess }) => guess === "")) return null;
  const won = attempt(() => colourByAnswer(draft, last.guess));
  return won instanceof InputError ? null : won;
}

import type { Help } from "../../coach/types.ts";
import { guessesLeftOn } from "../../game/board.ts";
import { isLegal } from "../../game/rules.ts";
import type { Spoiler } from "../../protocol/messages.ts";
import { typedGuess } from "../../protocol/page-reading.ts";
import { chancesAt } from "./common.ts";
import type { Facts } from "./facts.ts";
import { givenHints, isTrapAhead } from "./hints.ts";

/** With this many candidates or fewer, a word or a figure may give the answer away. */
const FEW = 5;
/** So may a longer list, if one word has this much of the chance. */
const FAVOURITE = 0.5;

export function mayShow(what: Exclude<Spoiler, "letters">, facts: Facts): boolean {
  if (facts.reveals.allowed.includes(what)) return true;
  if (what === "check") return !verdictTells(facts);
  const { length } = facts.context.survey.candidates;
  if (length <= FEW) return length === 0;
  const [greatest = 0] = chancesAt(facts.context).values();
  return greatest < FAVOURITE;
}

/** On the last row a legal word is safe only if it is the answer. On any earlier one, other words can be safe too. */
export function verdictTells({ reading, context: { question } }: Facts): boolean {
  return guessesLeftOn(question.board) === 1 && isLegal(reading.typed, reading.rows, question.rule);
}

/** The help that the screen of a game in play gives. */
export function helpOnShow(facts: Facts): Help {
  const { reading, reveals, settings } = facts;
  const isOpen = (what: "words" | "guess" | "check"): boolean => reveals.shown.includes(what) && mayShow(what, facts);
  return {
    hints: Math.max(reveals.shown.includes("hints") ? givenHints(facts).count : 0, Number(isTrapAhead(facts))),
    count: settings.alwaysCount || reveals.shown.includes("count"),
    words: isOpen("words"),
    guess: isOpen("guess"),
    check: typedGuess(reading) !== "" && (isOpen("check") || (settings.checkAsTyped && !verdictTells(facts))),
  };
}

// How much work is done while no player waits for it. A row after which nothing is asked must cost under two seconds.

import type { GuessToTry } from "../../coach/hints/index.ts";
import type { CoachedCheck, CoachedReview } from "../../coach/types.ts";
import { fittingWords } from "../../game/fitting.ts";
import { QUICKLY_SEARCHED } from "../../solver/index.ts";
import type { Advice, Question } from "../../solver/types.ts";
import type { Allowance } from "../searches/request.ts";

/** The search that starts when a row lands looks for the guarantee, so that it is there when the player asks. */
export const FOR_GUARANTEE: Allowance<Advice> = {
  limitMs: 1200,
  isEnough: ({ proof }) => proof !== "none",
  momentMs: 50,
};

/** Once a panel is open comes the word that the hints lead to, so that the first of them need not wait. */
export const FOR_HINTS: Allowance<GuessToTry> = { limitMs: 250, isSpare: true };

/** The record wants a finished game's scores even if its review is never opened. */
export const FOR_RECORD: Allowance<CoachedReview> = { limitMs: 1100 };

/**
 * After a first row that left many words, a review mostly takes longer than that allowance, so the work
 * would be wasted. Such a game is reviewed when the player opens its review or the record.
 */
export function isQuickToReview({ list, board }: Question): boolean {
  return fittingWords(list.answers, board.slice(0, 1)).length <= QUICKLY_SEARCHED;
}

/** By a setting, the player has asked for a sign on each typed word, and that shows while the panel is closed too. */
export const FOR_SIGN: Allowance<CoachedCheck> = {
  limitMs: 30_000,
  isEnough: ({ tone, verdict }) => tone !== "pending" && verdict !== "checking",
};

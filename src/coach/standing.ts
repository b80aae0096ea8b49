import { guessesLeftOn } from "../game/board.ts";
import type { ListName } from "../game/types.ts";
import { survey } from "../solver/index.ts";
import type { Advice, Question } from "../solver/types.ts";
import type { Standing } from "./types.ts";

const LIST_WORDS: Readonly<Record<ListName, string>> = {
  likely: "a likely word",
  classic: "a classic word",
  all: "in the dictionary",
  custom: "on your list",
  unlisted: "one of the unlisted words",
};

/** The condition of every guarantee. It gives no count away. */
export function ifListed(list: ListName): string {
  return `if the answer is ${LIST_WORDS[list]}`;
}

/**
 * How the game stands. `advice` is that of `minimax` or `average`, and `trap` that of `alternatives`.
 * `modeKnown` is false where the question's rule is only assumed.
 */
export function standingOf(
  question: Question,
  advice: Advice | null,
  trap: boolean | null,
  modeKnown = true,
): Standing {
  const { status, list, candidates } = survey(question);
  if (status === "no-words") return { kind: "unknown", text: "No word that Lifeline knows fits these rows." };
  if (status !== "playing") return { kind: "unknown", text: "The game is over." };
  if (!advice || advice.proof === "none") return { kind: "unknown", text: "Working out how the game stands…" };
  const guessesLeft = guessesLeftOn(question.board);
  const condition = ifListed(list.name);
  // What wins in hard mode wins in normal mode too, but a dead end or a trap there may be none in normal mode.
  const isAssumed = !modeKnown && guessesLeft > 1;
  const mode = question.rule === "normal" ? "normal" : "hard";
  const say = (kind: Standing["kind"], label: string, rest: string, holdsInBoth: boolean): Standing => ({
    kind,
    text: `${label}${isAssumed && !holdsInBoth ? ` in ${mode} mode` : ""}: ${rest}.`,
  });
  if (advice.worstCase === null) {
    const rest = guessesLeft === 1 ? "one guess is left, and more than one word fits" : "no guess makes a win certain";
    return say("luck", "You need some luck", rest, mode === "normal");
  }
  if (trap) return say("trap", "A trap", "too many words look alike. Test letters before you go for the win", false);
  const holdsInBoth = mode === "hard" || candidates.length <= 2;
  if (advice.worstCase < guessesLeft)
    return say("room", "Room to spare", `good play is sure to win, ${condition}`, holdsInBoth);
  if (guessesLeft === 1) return say("tight", "Last guess", `the clues are enough, ${condition}`, true);
  // Only the minimax search rules a shorter win out.
  const isShortest = question.strategy === "minimax" ? advice.proof !== "guarantee" : guessesLeft === 2;
  const label = isShortest ? "No guess to spare" : "On track";
  return say("tight", label, `good play is sure to win, ${condition}`, holdsInBoth);
}

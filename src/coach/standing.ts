import { guessesLeftOn } from "../game/board.ts";
import type { Board, ListName } from "../game/types.ts";
import { survey } from "../solver/index.ts";
import type { Advice, Question } from "../solver/types.ts";
import { blanksIn, deduce } from "./hints/deduce.ts";
import type { Ladder } from "./hints/index.ts";
import { spaced, worded } from "./hints/sentence.ts";
import type { Standing } from "./types.ts";
import { listOf } from "./wording.ts";

const LIST_WORDS: Readonly<Record<ListName, string>> = {
  likely: "a likely word",
  classic: "a classic word",
  all: "in the dictionary",
  custom: "on your list",
  unlisted: "one of the unlisted words",
};

/** For when a word of the full text fits the board. They promise nothing, as they cannot name the conditions. */
const TERSE: Readonly<Record<Standing["kind"], string>> = {
  room: "You are comfortable.",
  tight: "You can win, if you are accurate.",
  trap: "You can win, if you are accurate.",
  luck: "A win is uncertain.",
  unknown: "Calculating…",
};

const MOST_LAYOUTS = 3;

/** The condition of every guarantee. It gives no count away. */
export function ifListed(list: ListName): string {
  return `if the answer is ${LIST_WORDS[list]}`;
}

/** What the searches have found so far. */
export interface Outlook {
  /** By `minimax` or `average`. */
  readonly advice: Advice | null;
  /** That of `alternatives`. It sets only the standing's `kind`. */
  readonly trap?: boolean | null;
  /** False where the question's rule is only assumed. */
  readonly modeKnown?: boolean;
}

/** How the game stands: for a person by the ladder's danger, and for perfect play by the searches. */
export function standingOf(question: Question, { danger, warning }: Ladder, outlook: Outlook): Standing {
  const { status, list, candidates, rarer } = survey(question);
  const fields = { danger: danger.chance, warning: warning !== null };
  if (status === "no-words") return { kind: "unknown", text: nothingFits(question.board), ...fields };
  if (status !== "playing") return { kind: "unknown", text: "The game is over.", ...fields };
  const [kind, byPerfectPlay] = withPerfectPlay(question, outlook);
  const isSafe = danger.cannotLose && guessesLeftOn(question.board) > 1;
  const safe = `You cannot lose from here ${ifListed(list.name)}, as long as each guess is one of those left.`;
  const text =
    warning ?? worded(new Set([...candidates, ...rarer]), isSafe ? safe : byPerfectPlay, TERSE[isSafe ? "room" : kind]);
  return { kind: outlook.trap && kind !== "luck" && kind !== "unknown" ? "trap" : kind, text, ...fields };
}

function withPerfectPlay(question: Question, { advice, modeKnown = true }: Outlook): [Standing["kind"], string] {
  if (!advice || advice.proof === "none") return ["unknown", "Working out how the game stands…"];
  const { list, candidates } = survey(question);
  const guessesLeft = guessesLeftOn(question.board);
  const mode = question.rule === "normal" ? "normal" : "hard";
  // What wins in hard mode wins in normal mode too, but a dead end there may be none in normal mode.
  const inMode = (holdsInBoth: boolean): string =>
    !modeKnown && guessesLeft > 1 && !holdsInBoth ? ` in ${mode} mode` : "";
  if (advice.worstCase === null) {
    const cause = guessesLeft === 1 ? "one row is left, and more than one word fits" : "no play is sure to win";
    return ["luck", `You need some luck${inMode(mode === "normal")}: ${cause}.`];
  }
  const promise = `${inMode(mode === "hard" || candidates.length <= 2)}: good play is sure to win, ${ifListed(list.name)}.`;
  if (advice.worstCase < guessesLeft) return ["room", `Room to spare${promise}`];
  if (guessesLeft === 1) return ["tight", `Last guess: only one word is left, ${ifListed(list.name)}.`];
  // Only the minimax search rules a shorter win out.
  const isShortest = question.strategy === "minimax" ? advice.proof !== "guarantee" : guessesLeft === 2;
  return ["tight", `${isShortest ? "No guess to spare" : "On track"}${promise}`];
}

/** A friend's answer can be a name or any word at all. Then the tiles are all there is to go on. */
function nothingFits(board: Board): string {
  const { layouts, greens } = deduce(board);
  const shapes = layouts.length > 0 && layouts.length <= MOST_LAYOUTS ? layouts : [greens];
  const isEmpty = shapes.some((shape) => blanksIn(shape) === shape.length);
  const forced = isEmpty ? "" : ` The answer has to be ${listOf(shapes.map(spaced), "or")}.`;
  return `No word that Lifeline knows fits these rows.${forced}`;
}

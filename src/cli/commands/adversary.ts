import type { Command } from "commander";
import { counted, spell } from "../../coach/wording.ts";
import { firstRows, isWon, withRow } from "../../game/board.ts";
import { InputError } from "../../game/errors.ts";
import type { Row, Word } from "../../game/types.ts";
import { type CheckedOptions, questionOf } from "../../library/options.ts";
import { within } from "../../library/run.ts";
import { followPlan, type Plan, type Question, reply, solve, survey } from "../../solver/index.ts";
import { mask } from "../../words/gate.ts";
import { adviceOptionsOf, anyWord, type Flags, requireLength, withSolverFlags } from "../flags.ts";
import { printResult, table } from "../output.ts";

interface AdversaryFlags extends Flags {
  readonly perfect?: boolean;
  readonly opener?: Word;
}

interface Game {
  /** The whole game, the rows that were given included. */
  readonly rows: readonly (Row & { readonly left: number })[];
}

function playOut(options: CheckedOptions, start: Question, { perfect, opener }: AdversaryFlags): Game {
  requireLength([opener], start.board.variant, "--opener");
  const { status, list } = survey(start);
  if (status === "no-words") throw new InputError("no-words", `No word on the ${list.name} list fits the board`);
  let question: Question = { ...start, list };
  let inherited: Plan | null = null;
  for (;;) {
    const { guess, plan }: { guess: Word | null; plan: Plan | null } =
      opener && question.board.length === 0
        ? { guess: opener, plan: null }
        : within(options, solve(question, inherited));
    if (guess === null) break;
    const row = { guess, colours: within(options, reply(question, guess, perfect ? "perfect" : "greedy")).colours };
    question = { ...question, board: withRow(question.board, row) };
    inherited = followPlan(plan, [row]);
  }
  const { board } = question;
  return {
    rows: board.map((row, index) => ({
      ...row,
      left: survey({ ...question, board: firstRows(board, index + 1) }).candidates.length,
    })),
  };
}

function describe({ rows }: Game): string {
  const lines = rows.map(({ guess, colours, left }) => [spell(mask(guess)), colours, left]);
  const outcome = isWon(rows) ? `Won in ${counted(rows.length, "guess", "guesses")}.` : "The adversary held out.";
  return `${table([["guess", "colours", "left"], ...lines])}\n${outcome}`;
}

export function addAdversaryCommand(program: Command): void {
  const command = program
    .command("adversary")
    .description("play the strategy against an adversary that picks the colours")
    .argument("[board...]", "the rows to start from")
    .option("--perfect", "the adversary that lasts longest, not the one that leaves the most words")
    .option("--opener <word>", "start an empty board with this word", anyWord);
  withSolverFlags(command).action(async (rows: string[], flags: AdversaryFlags) => {
    const options = adviceOptionsOf(flags);
    await printResult(flags.json, playOut(options, questionOf(options, rows.join(" ")), flags), describe);
  });
}

// The options that every solver command takes.
import { type Command, InvalidArgumentError, Option } from "commander";
import { InputError } from "../game/errors.ts";
import { parseBoard } from "../game/notation.ts";
import { GAME_ROWS, isWord, type Word, type WordList } from "../game/types.ts";
import { type Question, run, STRATEGY_DEPTHS, type StrategyName, type Work } from "../solver/index.ts";
import { BUILT_IN_NAMES, type BuiltInName, LISTS } from "../words/lists.ts";
import { customList } from "../words/read.ts";
import { readListFile } from "./files.ts";

const MOST_ROWS = 30;

export interface CommonOptions {
  readonly list?: BuiltInName;
  readonly answers?: string;
  readonly guesses?: string;
  readonly hard?: boolean;
  readonly strict?: boolean;
  readonly strategy: StrategyName;
  readonly depth: number;
  readonly maxGuesses: number;
  readonly timeLimit: number;
  readonly json: boolean;
}

/** A question but for its board, and the seconds that a board may take: 0 for no limit. */
export interface Terms extends Omit<Question, "board"> {
  readonly timeLimit: number;
}

export function wholeNumber(most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 1 ${most < 1000 ? `to ${most}` : "up"}.`);
  };
}

export function fiveLetters(text: string): Word {
  const word = text.trim().toLowerCase();
  if (!isWord(word)) throw new InvalidArgumentError("A word must be five letters, A to Z.");
  return word;
}

function seconds(text: string): number {
  if (!/^(\d+\.?\d*|\.\d+)$/.test(text))
    throw new InvalidArgumentError("It must be a number of seconds, or 0 for none.");
  return Number(text);
}

export function withCommonOptions(command: Command): Command {
  const lists = new Option("--list <name>", "the word list (default: likely)").choices(BUILT_IN_NAMES);
  return command
    .addOption(lists.conflicts(["answers", "guesses"]))
    .option("--answers <file>", "take the possible answers from a file")
    .option("--guesses <file>", "with --answers, take the other guesses from a file")
    .option("--hard", "hard mode: every guess uses the clues so far")
    .option("--strict", "guess only words that could be the answer")
    .addOption(
      new Option("--strategy <name>", "how to choose").choices(Object.keys(STRATEGY_DEPTHS)).default("minimax"),
    )
    .option("--depth <n>", "moves of look-ahead for smallest-group and fewest-left", wholeNumber(), 1)
    .option("--max-guesses <n>", "rows in the game", wholeNumber(MOST_ROWS), GAME_ROWS)
    .option("--time-limit <seconds>", "for each board; 0 for none", seconds, 10)
    .option("--json", "print one line of JSON for each result", false);
}

function listOf({ list = "likely", answers, guesses }: CommonOptions): WordList {
  if (answers === undefined && guesses !== undefined)
    throw new InputError("bad-option", "--guesses needs --answers too");
  if (answers === undefined) return LISTS[list];
  return customList(readListFile(answers), guesses === undefined ? LISTS.all.guesses : readListFile(guesses));
}

export function termsOf(options: CommonOptions): Terms {
  const { strategy, depth, maxGuesses, timeLimit } = options;
  const depths = STRATEGY_DEPTHS[strategy];
  if (!depths.includes(depth)) {
    const offer = depths.length > 1 ? `takes --depth 1 to ${depths.length}` : "takes no --depth";
    throw new InputError("bad-option", `The strategy ${strategy} ${offer}`);
  }
  const rule = options.strict ? "strict" : options.hard ? "hard" : "normal";
  return { list: listOf(options), rule, strategy, depth, maxGuesses, timeLimit };
}

/** The question for a board given as text. A share header's star turns hard mode on. */
export function questionOf(terms: Terms, text: string): Question {
  const { board, hard } = parseBoard(text, terms.maxGuesses);
  return { ...terms, board, rule: hard && terms.rule === "normal" ? "hard" : terms.rule };
}

/** The work's result when it ends, or when its time is up. */
export function within<T>({ timeLimit }: Pick<Terms, "timeLimit">, work: Work<T>): T {
  const deadline = timeLimit === 0 ? Infinity : performance.now() + timeLimit * 1000;
  return run(work, () => performance.now() >= deadline);
}

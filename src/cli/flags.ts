// The flags that every solver command takes. Each stands for the library's option of the same name.

import { type Command, InvalidArgumentError, Option } from "commander";
import { quote } from "../game/errors.ts";
import { isWord, type Word } from "../game/types.ts";
import { MOST_GUESSES, type Variant, WORD_LENGTHS, WORDLE } from "../game/variant.ts";
import type { InputError, SolverOptions, StrategyName } from "../library/index.ts";
import { type CheckedOptions, checkOptions } from "../library/options.ts";
import { badOption, DEFAULT_TIME_LIMIT, STRATEGY_NAMES } from "../library/schema.ts";
import { type Day, isDay } from "../words/days.ts";
import { gated } from "../words/gate.ts";
import { BUILT_IN_NAMES } from "../words/lists.ts";
import { readWeights, readWordList } from "../words/read.ts";
import { readPastAnswers } from "../words/read-past.ts";
import { type ListReader, readFileWith } from "./files.ts";

type FileFlag = "answers" | "guesses" | "weights" | "past";

export type Flags = Omit<SolverOptions, FileFlag> &
  Partial<Record<FileFlag, string>> & { readonly strategy: StrategyName; readonly json: boolean };

export function wholeNumber(most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(
      `It must be a whole number from 1 ${most < Number.MAX_SAFE_INTEGER ? `to ${most}` : "up"}.`,
    );
  };
}

export function anyWord(text: string): Word {
  const word = text.trim().toLowerCase();
  if (!WORD_LENGTHS.some((length) => isWord(word, length)))
    throw new InvalidArgumentError("A word must be four to seven letters, A to Z.");
  return word;
}

/** Refuses words that were given in flags or in a file, unless they have the game's length. */
export function requireLength(words: readonly (Word | undefined)[], { length }: Variant, source: string): void {
  const odd = words.find((each) => each !== undefined && each.length !== length);
  if (odd) throw badOption(`${source}: ${quote(odd)} has ${odd.length} letters, and the game's words have ${length}`);
}

export function day(text: string): Day {
  if (!isDay(text)) throw new InvalidArgumentError("It must be a day that exists, written YYYY-MM-DD.");
  return text;
}

function seconds(text: string): number {
  if (!/^(\d+\.?\d*|\.\d+)$/.test(text))
    throw new InvalidArgumentError("It must be a number of seconds, or 0 for none.");
  return Number(text);
}

export function withSolverFlags(command: Command): Command {
  const lists = new Option("--list <name>", "the word list (default: likely)").choices(BUILT_IN_NAMES);
  return command
    .addOption(lists.conflicts(["answers", "guesses", "weights"]))
    .option("--length <n>", "letters in a word, 4 to 7, where no board or file tells (default: 5)", wholeNumber())
    .option("--answers <file>", "take the possible answers from a file")
    .option("--guesses <file>", "with --answers or --weights, take the other guesses from a file")
    .option("--weights <file>", "words, each with a positive number; they are the answers unless --answers is given")
    .option("--past <file>", "answers of earlier puzzles, which become less likely")
    .option("--date <YYYY-MM-DD>", "the puzzle's day (default: today)", day)
    .option("--hard", "hard mode: every guess uses the clues so far")
    .option("--strict", "guess only words that could be the answer")
    .addOption(new Option("--strategy <name>", "how to choose").choices(STRATEGY_NAMES).default("minimax"))
    .option("--everyday", "advise a familiar word where one is nearly as good as the best")
    .option("--depth <n>", "moves of look-ahead for smallest-group and fewest-left", wholeNumber(MOST_GUESSES), 1)
    .option("--max-guesses <n>", "guesses that the game allows", wholeNumber(MOST_GUESSES), WORDLE.maxGuesses)
    .option("--time-limit <seconds>", "for each board; 0 for none", seconds, DEFAULT_TIME_LIMIT)
    .option("--json", "print one line of JSON for each result", false);
}

/** The library's options for these flags, with the files read. */
export function optionsOf(flags: Flags): SolverOptions {
  const { list, length, date, hard, strict, strategy, everyday, depth, maxGuesses, timeLimit, threads } = flags;
  if (flags.guesses !== undefined && (flags.answers ?? flags.weights) === undefined)
    throw badOption("--guesses needs --answers or --weights too");
  const read = <T>(path: string | undefined, reader: ListReader<T>): T | undefined =>
    path === undefined ? undefined : readFileWith(path, reader);
  return {
    ...{ list, length, date, hard, strict, strategy, everyday, depth, maxGuesses, timeLimit, threads },
    answers: read(flags.answers, readWordList),
    guesses: read(flags.guesses, readWordList),
    weights: read(flags.weights, readWeights),
    past: read(flags.past, readPastAnswers),
  };
}

/** The checked options of a command that advises. Its JSON is exact, and its text offers no hurtful word. */
export function adviceOptionsOf(flags: Flags): CheckedOptions {
  const options = checkOptions(optionsOf(flags));
  return flags.json ? options : { ...options, list: gated(options.list) };
}

/** The error's message, with each `optionName` of the library written as its --flag-name. */
export function withFlagNames({ fault, message }: InputError): string {
  if (fault !== "bad-option") return message;
  return message.replace(/`(\w+)`/g, (_, name: string) => `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`);
}

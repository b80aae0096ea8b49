import { type Command, Option } from "commander";
import { counted } from "../../coach/wording.ts";
import type { Word } from "../../game/types.ts";
import { type CheckedOptions, checkOptions } from "../../library/options.ts";
import { badOption } from "../../library/schema.ts";
import type { Day } from "../../words/days.ts";
import { mask } from "../../words/gate.ts";
import { listNamed } from "../../words/lexicon.ts";
import { BUILT_IN_NAMES, type BuiltInName } from "../../words/lists.ts";
import { readPastAnswers } from "../../words/read-past.ts";
import { readFileWith, readListFile } from "../files.ts";
import { anyWord, day, type Flags, optionsOf, requireLength, wholeNumber, withSolverFlags } from "../flags.ts";
import { printResult, table, warn } from "../output.ts";
import { Progress } from "../progress.ts";
import { type Replay, replay } from "../replay.ts";
import { replayDays } from "../replay-days.ts";

interface ReplayFlags extends Flags {
  readonly opener?: Word;
  readonly only?: string;
  readonly play?: BuiltInName;
  readonly days?: string;
  readonly from?: Day;
  readonly stale?: number;
}

const MOST_STALE_DAYS = 36_500;
const BAR_WIDTH = 40;

function describe({ games, total, histogram, lost }: Replay): string {
  const won = games - lost.length;
  const most = Math.max(...Object.values(histogram));
  const bars = Object.entries(histogram).map(([guesses, count]) => [
    guesses,
    count,
    "█".repeat(Math.ceil((BAR_WIDTH * count) / most)),
  ]);
  const average = won > 0 ? `, in ${counted(total, "guess", "guesses")}: ${(total / won).toFixed(4)} on average` : "";
  return [
    table([["guesses", "games", ""], ...bars]),
    `Won ${won.toLocaleString("en-US")} of ${counted(games, "game")}${average}.`,
    lost.length > 0 ? `Lost: ${lost.map(mask).join(" ")}` : "Lost none.",
  ].join("\n");
}

function answersToPlay({ only, play }: ReplayFlags, { list, variant }: CheckedOptions): readonly Word[] {
  if (only !== undefined) return readListFile(only);
  return (play === undefined ? list : listNamed(play, variant.length)).answers;
}

function progressOver(games: readonly unknown[]): (count: number) => void {
  const progress = new Progress("Games", games.length);
  return (count) => progress.advance(count);
}

function playDays(path: string, flags: ReplayFlags): Promise<Replay> {
  const { from = "", stale = 0, opener } = flags;
  const entries = readFileWith(path, readPastAnswers);
  const history = entries.flatMap(({ word, date }) => (date === null ? [] : { word, date }));
  const puzzles = history.filter(({ date }) => date >= from);
  if (history.length === 0) throw badOption(`${path}: no answer has a date or a puzzle number, which --days needs`);
  if (puzzles.length === 0) throw badOption(`${path}: no answer is dated ${from} or later`);
  if (history.length < entries.length)
    warn(`${path}: left out ${counted(entries.length - history.length, "answer")} with no date`);
  const options = optionsOf(flags);
  const { variant } = checkOptions(options);
  requireLength([history[0]?.word], variant, path);
  requireLength([opener], variant, "--opener");
  return replayDays({ options, history, staleDays: stale, opener }, puzzles, progressOver(puzzles));
}

function playAnswers(flags: ReplayFlags): Replay {
  for (const flag of ["from", "stale"] as const) if (flag in flags) throw badOption(`--${flag} needs --days too`);
  const options = checkOptions(optionsOf(flags));
  const answers = answersToPlay(flags, options);
  requireLength(answers, options.variant, flags.only ?? "--play");
  requireLength([flags.opener], options.variant, "--opener");
  return replay(options, answers, flags.opener, progressOver(answers));
}

export function addReplayCommand(program: Command): void {
  const play = new Option("--play <list>", "play the answers of this built-in list, whichever list advises");
  const days = new Option("--days <file>", "play each dated answer, knowing only the answers before it");
  const command = program
    .command("replay")
    .description("play every answer by Lifeline's own advice")
    .option("--opener <word>", "start each game with this word", anyWord)
    .option("--only <file>", "play only the answers in this file")
    .addOption(play.choices(BUILT_IN_NAMES).conflicts("only"))
    .addOption(days.conflicts(["only", "play", "date"]))
    .option("--from <YYYY-MM-DD>", "with --days, the first day to play", day)
    .option(
      "--stale <days>",
      "with --days, do not know the answers of this many days before each",
      wholeNumber(MOST_STALE_DAYS),
    );
  withSolverFlags(command).action(async (flags: ReplayFlags) => {
    const result = flags.days === undefined ? playAnswers(flags) : await playDays(flags.days, flags);
    await printResult(flags.json, result, describe);
  });
}

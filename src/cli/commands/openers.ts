import type { Command } from "commander";
import { spell } from "../../coach/wording.ts";
import type { Word } from "../../game/types.ts";
import type { CheckedOptions } from "../../library/options.ts";
import { isClassic, isExact, rankByLetters } from "../../solver/index.ts";
import { mask } from "../../words/gate.ts";
import { adviceOptionsOf, anyWord, type Flags, requireLength, wholeNumber, withSolverFlags } from "../flags.ts";
import { promisingOpeners, rankByLookAhead, rankByOdds, rankExactly } from "../opener-ranking.ts";
import { finePercent, printResult, table } from "../output.ts";

interface OpenersFlags extends Flags {
  readonly top?: number;
  readonly words?: readonly Word[];
  readonly shortlist?: number;
}

type Opener = { readonly word: Word };

function wordsToRank(options: CheckedOptions, { words, shortlist }: OpenersFlags): readonly Word[] {
  requireLength(words ?? [], options.variant, "--words");
  if (words) return [...new Set(words)];
  const { list, rule, strategy, everyday } = options;
  const mayLead = (word: Word): boolean => !list.answerOnly?.has(word);
  if (!shortlist && isClassic(strategy)) return (rule === "strict" ? list.answers : list.guesses).filter(mayLead);
  return promisingOpeners(options)
    .filter((word) => everyday?.has(word) ?? mayLead(word))
    .slice(0, shortlist);
}

async function rank(
  options: CheckedOptions,
  words: readonly Word[],
  top: number | undefined,
): Promise<readonly Opener[]> {
  const { strategy } = options;
  if (strategy === "odds") return (await rankByOdds(options, words)).slice(0, top);
  if (strategy === "letter-frequency") return rankByLetters(words, options.list.answers).slice(0, top);
  if (!isExact(strategy)) return (await rankByLookAhead(options, strategy, words)).slice(0, top);
  return (await rankExactly(options, strategy, words, top)).map(({ guess, ...figures }) => ({
    word: guess,
    ...figures,
  }));
}

function cell(name: string, value: string | number | null): string | number | null {
  if (typeof value !== "number") return value;
  if (name === "chance") return finePercent(value);
  return name === "average" || name === "expected" ? value.toFixed(3) : value;
}

function describe({ openers }: { openers: readonly Opener[] }): string {
  const rows = openers.map(({ word, ...figures }, index) => [
    index + 1,
    spell(mask(word)),
    ...Object.entries<string | number | null>(figures).map(([name, value]) => cell(name, value)),
  ]);
  return table([["rank", ...Object.keys(openers[0] ?? {})], ...rows]);
}

export function addOpenersCommand(program: Command): void {
  const command = program
    .command("openers")
    .description("rank first guesses")
    .option("--top <n>", "give only the best n", wholeNumber())
    .option("--words <a,b>", "rank only these", (text) =>
      text
        .split(/[\s,]+/)
        .filter((word, at) => word || at === 0)
        .map(anyWord),
    )
    .option("--shortlist <n>", "rank only the n that split the answers into the most groups", wholeNumber());
  withSolverFlags(command).action(async (flags: OpenersFlags) => {
    const options = adviceOptionsOf(flags);
    const openers = await rank(options, wordsToRank(options, flags), flags.top);
    await printResult(flags.json, { openers }, describe);
  });
}

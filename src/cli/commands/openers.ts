import type { Command } from "commander";
import type { Word } from "../../game/types.ts";
import { isExact } from "../../solver/index.ts";
import { rankByLetters } from "../../solver/openers.ts";
import { promisingOpeners, rankByLookAhead, rankExactly } from "../opener-ranking.ts";
import { printResult, table } from "../output.ts";
import { type CommonOptions, fiveLetters, type Terms, termsOf, wholeNumber, withCommonOptions } from "../terms.ts";

interface OpenersOptions extends CommonOptions {
  readonly top?: number;
  readonly words?: readonly Word[];
  readonly shortlist?: number;
}

type Opener = { readonly word: Word };

function wordsToRank(terms: Terms, { words, shortlist }: OpenersOptions): readonly Word[] {
  if (words) return [...new Set(words)];
  if (shortlist || isExact(terms.strategy)) return promisingOpeners(terms).slice(0, shortlist);
  return terms.rule === "strict" ? terms.list.answers : terms.list.guesses;
}

async function rank(terms: Terms, words: readonly Word[], top: number | undefined): Promise<readonly Opener[]> {
  const { strategy } = terms;
  if (strategy === "letter-frequency") return rankByLetters(words, terms.list.answers).slice(0, top);
  if (!isExact(strategy)) return (await rankByLookAhead(terms, strategy, words)).slice(0, top);
  return (await rankExactly(terms, strategy, words, top)).map(({ guess, ...figures }) => ({ word: guess, ...figures }));
}

function describe({ openers }: { openers: readonly Opener[] }): string {
  const rows = openers.map(({ word, ...figures }, index) => [
    index + 1,
    word.toUpperCase(),
    ...Object.entries<string | number | null>(figures).map(([name, value]) =>
      name === "average" ? Number(value).toFixed(3) : value,
    ),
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
        .map(fiveLetters),
    )
    .option("--shortlist <n>", "rank only the n that split the answers into the most groups", wholeNumber());
  withCommonOptions(command).action(async (options: OpenersOptions) => {
    const terms = termsOf(options);
    const openers = await rank(terms, wordsToRank(terms, options), options.top);
    await printResult(options.json, { openers }, describe);
  });
}

import { InputError } from "../game/errors.ts";
import { fittingWords } from "../game/fitting.ts";
import { parseBoard, readPasted } from "../game/notation.ts";
import { lengthOf, type Row, usualLength, type Weights, type Word, type WordList } from "../game/types.ts";
import { checkVariant, type Variant, WORD_LENGTHS, WORDLE } from "../game/variant.ts";
import { isClassic, type Question, STRATEGY_DEPTHS } from "../solver/types.ts";
import { customList } from "../words/custom.ts";
import { localDay } from "../words/days.ts";
import { lexiconOf, listNamed } from "../words/lexicon.ts";
import { discountPast, friendWeights, type Knowledge, weightsFor } from "../words/weights.ts";
import { badOption, type ParsedOptions, parseOptions } from "./schema.ts";
import type { SolverOptions } from "./types.ts";

/** A question but for its board, and the seconds that a board may take: 0 for no limit. */
export interface CheckedOptions extends Omit<Question, "board" | "threads"> {
  readonly variant: Variant;
  readonly timeLimit: number;
  /** The threads that one slow search may use, the calling one included. Without it, just that one. */
  readonly threadCount?: number;
  /** Kept for a board whose length is not that of `variant`. */
  readonly knowledge?: Knowledge;
}

/** Checks what a user chose, and looks up the word lists and weights that it stands for. */
export function checkOptions(options: SolverOptions): CheckedOptions {
  const parsed = parseOptions(options);
  const { strategy, depth, maxGuesses, timeLimit, everyday } = parsed;
  const depths = STRATEGY_DEPTHS[strategy];
  if (!depths.includes(depth)) {
    const offer = depths.length > 1 ? `takes \`depth\` 1 to ${depths.length}` : "takes no `depth`";
    throw badOption(`The strategy ${strategy} ${offer}`);
  }
  if (everyday && isClassic(strategy)) throw badOption("`everyday` needs the strategy minimax, average or odds");
  const list = listOf(parsed);
  const length = lengthOf(list);
  const knowledge = { past: parsed.past, date: parsed.date ?? localDay() };
  return {
    list,
    rule: parsed.strict ? "strict" : parsed.hard ? "hard" : "normal",
    strategy,
    depth,
    variant: checkVariant({ length, maxGuesses }),
    timeLimit,
    threadCount: parsed.threads,
    knowledge,
    weights: weigh(list, knowledge, parsed.weights),
    // Otherwise a replay's figures would change with the date, for a user who said nothing about chances.
    preferLikely: everyday || parsed.weights !== undefined || parsed.past.length > 0,
    everyday: everyday ? lexiconOf(length).familiar : undefined,
  };
}

function listOf({ list, length, answers, guesses, weights }: ParsedOptions): WordList {
  const own = answers ?? (weights && [...weights].sort(([, a], [, b]) => b - a).map(([word]) => word));
  const name = answers ? "answers" : "weights";
  if (own && list) throw badOption(`\`list\` cannot be used with \`${name}\``);
  if (!own && guesses) throw badOption("`guesses` needs `answers` or `weights` too");
  if (!own) return listNamed(list ?? "likely", length);
  const ownLength = usualLength(own);
  for (const [other, [word] = []] of Object.entries({ guesses, weights: weights?.keys() })) {
    if (word && word.length !== ownLength) {
      throw badOption(`\`${name}\` has words of ${ownLength} letters, and \`${other}\` of ${word.length}`);
    }
  }
  return customList(own, guesses ?? lexiconOf(ownLength).all.guesses);
}

function weigh(list: WordList, knowledge: Knowledge, weights?: ReadonlyMap<Word, number>): Weights {
  const length = lengthOf(list);
  if (list.name !== "custom") return length === WORDLE.length ? weightsFor(knowledge) : friendWeights(length);
  // An answer without a weight is possible all the same, so it counts as the least likely of those that have one.
  const lightest = weights ? Math.min(...weights.values()) : 1;
  return discountPast(new Map(list.answers.map((word) => [word, weights?.get(word) ?? lightest])), knowledge);
}

/** The same list for all boards that have these rows, with fewer answers to go through. */
export function narrowed(list: WordList, rows: readonly Row[]): WordList {
  const answers = fittingWords(list.answers, rows);
  return { ...list, answers, wider: list.wider && narrowed(list.wider, rows) };
}

/** The question for a board given as text. A share header's star turns hard mode on. */
export function questionOf(options: CheckedOptions, text: string): Question {
  if (typeof text !== "string") throw new InputError("bad-sign", "The board must be text, such as raise:bbbbb");
  const [first] = readPasted(text).rows;
  // A first row whose word and colours differ in length is a slip, which `parseBoard` names.
  const length = first?.guess.length === first?.colours.length ? (first?.guess.length ?? 0) : 0;
  const fitted = WORD_LENGTHS.includes(length) ? atLength(options, length) : options;
  const { board, hard } = parseBoard(text, fitted.variant);
  return { ...fitted, board, rule: hard && options.rule === "normal" ? "hard" : options.rule };
}

/** The options for a board of this length. A built-in list follows the board, and one's own must match it. */
export function atLength(options: CheckedOptions, length: number): CheckedOptions {
  const { list: given, variant, everyday, knowledge = { past: [], date: localDay() } } = options;
  if (length === variant.length) return options;
  if (given.name !== "likely" && given.name !== "all") {
    throw new InputError("wrong-length", `The board has words of ${length} letters, and the list of ${variant.length}`);
  }
  const list = listNamed(given.name, length);
  return {
    ...options,
    list,
    variant: checkVariant({ ...variant, length }),
    weights: weigh(list, knowledge),
    everyday: everyday && lexiconOf(length).familiar,
  };
}

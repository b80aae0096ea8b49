import { fits } from "../game/colours.ts";
import { InputError } from "../game/errors.ts";
import { parseBoard } from "../game/notation.ts";
import type { Row, Word, WordList } from "../game/types.ts";
import { checkVariant, type Variant, WORDLE } from "../game/variant.ts";
import { isClassic, type Question, STRATEGY_DEPTHS } from "../solver/types.ts";
import { customList } from "../words/custom.ts";
import { localDay } from "../words/days.ts";
import { FAMILIAR, LISTS } from "../words/lists.ts";
import { discountPast, weightsFor } from "../words/weights.ts";
import { badOption, type ParsedOptions, parseOptions } from "./schema.ts";
import type { SolverOptions } from "./types.ts";

/** A question but for its board, and the seconds that a board may take: 0 for no limit. */
export interface CheckedOptions extends Omit<Question, "board"> {
  readonly variant: Variant;
  readonly timeLimit: number;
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
  return {
    list,
    rule: parsed.strict ? "strict" : parsed.hard ? "hard" : "normal",
    strategy,
    depth,
    variant: checkVariant({ ...WORDLE, maxGuesses }),
    timeLimit,
    weights: weigh(parsed, list),
    // Otherwise a replay's figures would change with the date, for a user who said nothing about chances.
    preferLikely: everyday || parsed.weights !== undefined || parsed.past.length > 0,
    everyday: everyday ? FAMILIAR : undefined,
  };
}

function listOf({ list, answers, guesses, weights }: ParsedOptions): WordList {
  const own = answers ?? (weights && [...weights].sort(([, a], [, b]) => b - a).map(([word]) => word));
  if (own && list) throw badOption(`\`list\` cannot be used with \`${answers ? "answers" : "weights"}\``);
  if (own) return customList(own, guesses ?? LISTS.all.guesses);
  if (guesses) throw badOption("`guesses` needs `answers` or `weights` too");
  return LISTS[list ?? "likely"];
}

function weigh({ weights, past, date = localDay() }: ParsedOptions, list: WordList): Map<Word, number> {
  if (list.name !== "custom") return weightsFor({ past, date });
  // An answer without a weight is possible all the same, so it counts as the least likely of those that have one.
  const lightest = weights ? Math.min(...weights.values()) : 1;
  return discountPast(new Map(list.answers.map((word) => [word, weights?.get(word) ?? lightest])), { past, date });
}

/** The same list for all boards that have these rows, with fewer answers to go through. */
export function narrowed(list: WordList, rows: readonly Row[]): WordList {
  const answers = list.answers.filter((word) => fits(word, rows));
  return { ...list, answers, wider: list.wider && narrowed(list.wider, rows) };
}

/** The question for a board given as text. A share header's star turns hard mode on. */
export function questionOf(options: CheckedOptions, text: string): Question {
  if (typeof text !== "string") throw new InputError("bad-sign", "The board must be text, such as raise:bbbbb");
  const { board, hard } = parseBoard(text, options.variant);
  return { ...options, board, rule: hard && options.rule === "normal" ? "hard" : options.rule };
}

// Checks each option by itself. Messages put an option's name in backticks, which the command line turns into its flag.

import * as v from "valibot";
import { InputError, quote } from "../game/errors.ts";
import { isWord, usualLength, wordOfLength } from "../game/types.ts";
import { MOST_GUESSES, WORD_LENGTHS, WORDLE } from "../game/variant.ts";
import { STRATEGY_DEPTHS, type StrategyName } from "../solver/types.ts";
import { MAX_LIST_WORDS } from "../words/custom.ts";
import { isDay } from "../words/days.ts";
import { BUILT_IN_NAMES } from "../words/lists.ts";

export const DEFAULT_TIME_LIMIT = 10;
export const MOST_THREADS = 64;
export const STRATEGY_NAMES = Object.keys(STRATEGY_DEPTHS) as StrategyName[];

const WORD = "a word of 4 to 7 letters, A to Z";
const LENGTH = "4, 5, 6 or 7";
const DAY = "a day that exists, written YYYY-MM-DD";
const LIST_SIZE = `from 1 to ${MAX_LIST_WORDS.toLocaleString("en-US")} words`;

const word = v.pipe(
  v.string(WORD),
  v.trim(),
  v.toLowerCase(),
  v.check((word) => WORD_LENGTHS.some((length) => isWord(word, length)), WORD),
);
const day = v.pipe(v.string(DAY), v.check(isDay, DAY));
const flag = v.optional(v.boolean("true or false"), false);
const oneOf = <Name extends string>(names: readonly Name[]): v.GenericSchema<Name> =>
  v.picklist(names, `one of ${names.join(", ")}`);
const numberThat = (isRight: (value: number) => boolean, what: string): v.GenericSchema<number> =>
  v.pipe(v.number(what), v.check(isRight, what));
const wholeNumber = (most: number): v.GenericSchema<number> =>
  numberThat((value) => Number.isInteger(value) && value >= 1 && value <= most, `a whole number from 1 to ${most}`);

/** Refuses the first word whose length is not that of most. */
const oneLength = <List extends string[] | Map<string, number>>(): v.RawCheckAction<List> =>
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    const { value } = dataset;
    const all = Array.isArray(value) ? value : [...value.keys()];
    const length = usualLength(all);
    const at = all.findIndex((one) => one.length !== length);
    const key = Array.isArray(value) ? at : all[at];
    const path: [v.UnknownPathItem] = [{ type: "unknown", origin: "value", input: value, key, value: all[at] }];
    if (at >= 0) addIssue({ message: wordOfLength(length), input: all[at], path });
  });

const words = v.pipe(
  v.array(word, "an array of words"),
  oneLength<string[]>(),
  v.transform((given) => [...new Set(given)]),
  v.minLength(1, LIST_SIZE),
  v.maxLength(MAX_LIST_WORDS, LIST_SIZE),
);

const isPlainObject = (value: unknown): value is object => Object.prototype.toString.call(value) === "[object Object]";

const weights = v.pipe(
  v.unknown(),
  v.transform((given) => (isPlainObject(given) ? new Map(Object.entries(given)) : given)),
  v.map(
    word,
    numberThat((value) => value > 0 && Number.isFinite(value), "a number above zero"),
    "an object or a Map from words to numbers",
  ),
  oneLength<Map<string, number>>(),
  v.minSize(1, LIST_SIZE),
  v.maxSize(MAX_LIST_WORDS, LIST_SIZE),
);

const pastAnswer = v.pipe(
  v.unknown(),
  v.transform((given) => (typeof given === "string" ? { word: given } : given)),
  v.object(
    { word: v.pipe(word, v.length(WORDLE.length, wordOfLength(WORDLE.length))), date: v.nullish(day, null) },
    "a word, or an object with a word and a date",
  ),
);

const OPTIONS = v.object({
  length: v.optional(
    numberThat((value) => WORD_LENGTHS.includes(value), LENGTH),
    WORDLE.length,
  ),
  list: v.optional(oneOf(BUILT_IN_NAMES)),
  answers: v.optional(words),
  guesses: v.optional(words),
  weights: v.optional(weights),
  past: v.optional(v.array(pastAnswer, "an array of past answers"), []),
  date: v.optional(day),
  hard: flag,
  strict: flag,
  strategy: v.optional(oneOf(STRATEGY_NAMES), "minimax"),
  everyday: flag,
  depth: v.optional(wholeNumber(MOST_GUESSES), 1),
  maxGuesses: v.optional(wholeNumber(MOST_GUESSES), WORDLE.maxGuesses),
  timeLimit: v.optional(
    numberThat((value) => value >= 0, "a number of seconds, or 0 for none"),
    DEFAULT_TIME_LIMIT,
  ),
  threads: v.optional(wholeNumber(MOST_THREADS), 1),
});

export type ParsedOptions = v.InferOutput<typeof OPTIONS>;

export function badOption(message: string): InputError {
  return new InputError("bad-option", message);
}

/** The options with their defaults, or an `InputError` that names the first one at fault. */
export function parseOptions(options: unknown): ParsedOptions {
  if (!isPlainObject(options)) throw badOption("The options must be an object");
  const unknown = Object.keys(options).find((name) => !Object.hasOwn(OPTIONS.entries, name));
  if (unknown !== undefined) {
    throw badOption(`There is no option ${quote(unknown)}. Choose from ${Object.keys(OPTIONS.entries).join(", ")}`);
  }
  const result = v.safeParse(OPTIONS, options, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], message, input }] = result.issues;
  const [name, ...inside] = path.map(({ key }) => key);
  const place = inside.map((key) => `[${typeof key === "number" ? key : quote(String(key))}]`).join("");
  const given = typeof input === "string" ? `, not ${quote(input)}` : typeof input === "number" ? `, not ${input}` : "";
  throw badOption(`\`${name}\`${place} must be ${message}${given}`);
}

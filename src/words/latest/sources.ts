// The public lists that Get the latest words downloads, and how each is read. They are kept by volunteers.
import * as v from "valibot";
import type { Word } from "../../game/types.ts";
import { type Day, FIRST_DAY, isDay } from "../days.ts";

/** The only site that Lifeline ever contacts. */
export const LATEST_SITE = "https://raw.githubusercontent.com";

/** Answers by their day. */
export type Answers = ReadonlyMap<Day, Word>;

export interface ListAddress<T> {
  /** What the player is told it is. */
  readonly name: string;
  readonly address: string;
  /** Throws an `Error` that completes a sentence about the list. It never quotes the text, which may spoil today's game. */
  read(text: string): T;
}

const DAMAGED = "is cut short or damaged";
const DatedSchema = v.object({ results: v.array(v.object({ date: v.string(), word: v.string() })) });

function answersOf(rows: readonly (readonly [date: string, word: string])[]): Answers {
  const good = rows.filter(([date, word]) => isDay(date) && date >= FIRST_DAY && /^[a-z]{5}$/i.test(word));
  if (good.length === 0 || good.length < 0.99 * rows.length) throw new Error(DAMAGED);
  return new Map(good.map(([date, word]) => [date, word.toLowerCase()]));
}

export const ACCEPTED_WORDS: ListAddress<Word[]> = {
  name: "The list of accepted words",
  address: `${LATEST_SITE}/tabatkins/wordle-list/main/words`,
  read(text): Word[] {
    const words = text.trim().toLowerCase().split(/\s+/);
    if (!words.every((word) => /^[a-z]{5}$/.test(word))) throw new Error(DAMAGED);
    return [...new Set(words)].sort();
  },
};

/** Both lists number the puzzles wrongly, so only their dates are read. */
export const PAST_ANSWERS: readonly ListAddress<Answers>[] = [
  {
    name: "The first list of past answers",
    address: `${LATEST_SITE}/willray73-sys/wordle-words/main/public/used_dated.json`,
    read(text): Answers {
      const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), DatedSchema), text);
      if (!parsed.success) throw new Error(DAMAGED);
      return answersOf(parsed.output.results.map(({ date, word }) => [date, word]));
    },
  },
  {
    name: "The second list of past answers",
    address: `${LATEST_SITE}/ramkrishna3245/wordle-answers/main/data/wordle-answers.csv`,
    read(text): Answers {
      const [heading = [], ...rows] = text
        .trim()
        .split(/\r?\n/)
        .map((line) => line.split(","));
      if (rows.at(-1)?.length !== heading.length) throw new Error(DAMAGED);
      return answersOf(rows.map(([date = "", word = ""]) => [date, word]));
    },
  },
];

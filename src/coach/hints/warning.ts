// The warning of a trap. It names the family of look-alike words and the way out, and no word.
import { copiesOf } from "../../game/rules.ts";
import type { Word } from "../../game/types.ts";
import { chanceOfAny } from "../chances.ts";
import { lettersOf, upper } from "../wording.ts";
import { BLANK, matches } from "./deduce.ts";
import type { HintFacts } from "./facts.ts";
import { type Family, familiesAmong } from "./family.ts";
import { spaced, type Wording, worded } from "./sentence.ts";

const SMALLEST_FAMILY = 3;
const MOST_LETTERS = 3;

export interface TrapWarning {
  readonly text: string;
  /** Whether it says which letters to test, so that no hint need say it again. */
  readonly namesLetters: boolean;
}

/** `words` are the likely words that fit. `modeKnown` is false where hard mode is only assumed. */
export function trapWarning(facts: HintFacts, words: readonly Word[], modeKnown: boolean): TrapWarning {
  const { tiles, chances, guess, guessesLeft, rule } = facts;
  const family = worstFamily(words, facts);
  const members = family?.members ?? words;
  const open = lettersThatDiffer(members);
  const isMember = members.includes(guess ?? "");
  // A member has the family's known letters anyway, so it tests only those that are new.
  const isTested = (letter: string): boolean => !!guess?.includes(letter) && !(isMember && tiles.tried.has(letter));
  const tested = open.filter(isTested).slice(0, MOST_LETTERS);
  const namesLetters = tested.length >= 2;
  const letters = lettersOf(namesLetters ? tested : open.slice(0, MOST_LETTERS), "and");
  const isLockedIn = !family || matches(tiles.greens, family.pattern);

  function wayOut(): Wording {
    if (namesLetters && isMember) return [`Pick one that has ${letters}.`, `Go for one containing ${letters}.`];
    if (!isMember) {
      const when = rule === "hard" && !isLockedIn ? "before you lock it in" : "before you try them one by one";
      return namesLetters
        ? [`Test ${letters} ${when}.`, `Try ${letters} together, beforehand.`]
        : [`Test new letters ${when}.`, "Try something different beforehand."];
    }
    if (!modeKnown && isLockedIn && open.length >= 2) {
      return [
        `If you are not in hard mode, test ${open.length > 2 ? "some of " : ""}${letters} in one word.`,
        `If permitted, try ${letters} together.`,
      ];
    }
    return ["List them all before you pick one.", "Consider all the possibilities."];
  }

  const count = members.length;
  const [plain, terse] = family ? likeness(family.pattern) : ["still fit", "are possible"];
  const rows = isLockedIn ? `, with ${guessesLeft} rows to go` : "";
  const trap = worded(
    chances,
    `Careful: ${count} likely words ${plain}${rows}.`,
    `Be cautious: ${count} candidates ${terse}.`,
  );
  return { text: `${trap} ${worded(chances, ...wayOut())}`, namesLetters };
}

/** The family that threatens most: one that differs in one place, or else a much larger one that differs in two. */
function worstFamily(words: readonly Word[], { chances, guessesLeft }: HintFacts): Family | null {
  const threatOf = ({ members }: Family): number => (members.length - 1) * chanceOfAny(members, chances);
  const [close, loose] = ([1, 2] as const).map((blanks) =>
    familiesAmong(words, blanks)
      .filter(({ members }) => members.length >= SMALLEST_FAMILY)
      .sort((a, b) => threatOf(b) - threatOf(a))
      .at(0),
  );
  const size = close?.members.length ?? 0;
  return (size > guessesLeft || 2 * size > (loose?.members.length ?? 0) ? close : loose) ?? null;
}

/** The letters that the words have different numbers of, those that most of them have first. */
function lettersThatDiffer(words: readonly Word[]): string[] {
  const countAboveLeast = (letter: string): number => {
    const copies = words.map((word) => copiesOf(letter, word));
    const least = copies.reduce((a, b) => Math.min(a, b));
    return copies.filter((count) => count > least).length;
  };
  return [...new Set(words.join(""))]
    .map((letter) => ({ letter, count: countAboveLeast(letter) }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .map(({ letter }) => letter);
}

function likeness(pattern: string): Wording {
  const ending = `end in ${upper(pattern.replaceAll(BLANK, ""))}`;
  return /^_+[a-z]+$/.test(pattern) ? [ending, ending] : [`look like ${spaced(pattern)}`, `fit ${spaced(pattern)}`];
}

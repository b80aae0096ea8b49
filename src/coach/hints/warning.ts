// The warning of a trap. It names the family of look-alike words and the way out, and no word.
import { copiesOf } from "../../game/rules.ts";
import type { Word } from "../../game/types.ts";
import { chanceOfAny } from "../chances.ts";
import { lettersOf, upper } from "../wording.ts";
import { BLANK, matches } from "./deduce.ts";
import type { HintFacts } from "./facts.ts";
import { type Family, familiesAmong } from "./family.ts";
import { lettersToTest } from "./guess-ladder.ts";
import { spaced, type Wording, worded } from "./sentence.ts";

const SMALLEST_FAMILY = 3;
const MOST_LETTERS = 3;

export interface TrapWarning {
  readonly text: string;
  /** Whether it says which letters to test, so that no hint need say it again. */
  readonly namesLetters: boolean;
}

interface WarningTerms {
  /** False where hard mode is only assumed. */
  readonly modeKnown: boolean;
  /** The hints' own count of the words, which leaves out long shots, or 0. Beside it the warning gives no other. */
  readonly counted: number;
}

/** `words` are the likely words that fit. */
export function trapWarning(
  facts: HintFacts,
  words: readonly Word[],
  { modeKnown, counted }: WarningTerms,
): TrapWarning {
  const { tiles, chances, guess, guessesLeft, rule } = facts;
  const family = worstFamily(words, facts);
  const members = family?.members ?? words;
  const open = lettersThatDiffer(members);
  const isMember = members.includes(guess ?? "");
  const isLockedIn = !family || matches(tiles.greens, family.pattern);
  const inGuess = open.filter((letter) => guess?.includes(letter));
  const untried = inGuess.filter((letter) => !tiles.tried.has(letter) && !family?.pattern.includes(letter));
  // Failing new letters of the family, a test word may try a known one in another place, or split the other words.
  const choices = isMember || !guess ? [untried] : [untried, isLockedIn ? inGuess : [], lettersToTest(facts, guess)];
  const tested = choices.find(({ length }) => length >= 2)?.slice(0, MOST_LETTERS);
  const letters = lettersOf(tested ?? open.slice(0, MOST_LETTERS), "and");

  function wayOut(): Wording {
    if (tested && isMember) return [`Pick one that has ${letters}.`, `Go for one containing ${letters}.`];
    if (tested?.some((letter) => !open.includes(letter))) {
      return [`Narrow it down first by testing ${letters}.`, `Try ${letters} now.`];
    }
    if (tested) return [`Test ${letters} now, or you may have to try them one by one.`, `Try ${letters} now.`];
    if (!isMember) return ["Play a word outside that family first.", "Try something different beforehand."];
    if (!modeKnown && isLockedIn && open.length >= 2) {
      const some = open.length > 2 ? "some of " : "";
      return [`If you are not in hard mode, test ${some}${letters} in one word.`, `If permitted, try ${letters}.`];
    }
    const cause = rule !== "normal" && isLockedIn ? "Hard mode allows no good test" : "No test does better";
    return [`${cause}, so try the most common one first.`, "Try the commonest one."];
  }

  const [plain, terse] = family ? likeness(family.pattern) : ["look alike", "are lookalikes"];
  if (isMember && counted > 0 && counted <= guessesLeft) {
    // There is a row for each of the likely words, so the danger lies in the long shots.
    const text = `Careful: some rare words also ${plain}. Try the everyday ones first.`;
    return { text: worded(chances, text, `Be cautious: unfamiliar candidates ${terse} too.`), namesLetters: false };
  }
  const count = counted > 0 ? null : members.length;
  const rows = isLockedIn ? `, with ${guessesLeft} rows to go` : "";
  const trap = worded(
    chances,
    `Careful: ${count ? `${count} of the words left` : "too many words"} ${plain}${rows}.`,
    `Be cautious: ${count ?? "numerous"} candidates ${terse}.`,
  );
  return { text: `${trap} ${worded(chances, ...wayOut())}`, namesLetters: tested !== undefined };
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

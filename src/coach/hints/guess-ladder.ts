// The hints that lead to a good guess: the letters to test, the guess's shape, and its clue.
import type { Sayable } from "../../words/gate.ts";
import { chanceOfAny } from "../chances.ts";
import { GAP, masked } from "../mask.ts";
import { lettersOf } from "../wording.ts";
import { BLANK, blanksIn, patternOf } from "./deduce.ts";
import type { HintFacts } from "./facts.ts";
import { quoted, spaced, worded } from "./sentence.ts";
import type { CoachHint, HintKind } from "./types.ts";

const MOST_LETTERS = 3;
const COMMONEST = "aeilnorst";
/** A letter is worth testing if the chance that the answer has it is at least this far from 0 and from 1. */
const LEAST_DOUBT = 0.05;
/** A shape leaves the player at least this many letters to find. */
const FEWEST_BLANKS = 2;
/** The clue to a guess that is this likely to be the answer waits for "Show anyway". */
const SPOILING_CHANCE = 0.25;
/** A clue of this many words or fewer cannot spare one, so letters take its place if one of them fits the board. */
const SHORT_CLUE = 9;

export function guessLadder(facts: HintFacts, guess: Sayable): CoachHint[] {
  const { chances, meaningOf } = facts;
  const chance = chances.get(guess) ?? 0;
  const canWin = facts.candidates.includes(guess);
  const hints: CoachHint[] = [];
  const add = (kind: HintKind, plain: string, terse: string, spoiler = false): void => {
    const leadsTo = kind === "test-letters" ? null : [guess];
    hints.push({ kind, text: worded(chances, plain, terse), chance: null, holdsFor: null, leadsTo, spoiler });
  };

  const tested = lettersToTest(facts, guess);
  const letters = lettersOf(tested, "and");
  // Anyone would try the commonest letters in a word that fits, so then the shape comes first, and shows one more.
  const isCommon = canWin && tested.every((letter) => COMMONEST.includes(letter));
  const shape = shapeOf(facts, guess, tested, Math.ceil(guess.length / 2) - Number(isCommon));
  const isObvious = isCommon && shape !== null;
  if (tested.length > 0 && !isObvious) {
    const dropsKnown = [...facts.tiles.known].some((letter) => !guess.includes(letter));
    const asTest = dropsKnown ? "even if you have to drop letters you know" : "even in a word that is unlikely to win";
    const terse = `Try ${letters}, ${canWin ? "in a possible solution" : "as an experiment"}.`;
    add("test-letters", `Test ${letters} next, ${canWin ? "in a word that fits your rows" : asTest}.`, terse);
  }

  if (shape) {
    const asFirst = "To narrow it down most, try a word with";
    const lead = isObvious ? asFirst : canWin ? "A strong word to try has" : "A strong test word has";
    add("shape", `${lead} the pattern ${spaced(shape)}.`, `Try ${spaced(shape)}${canWin ? "" : ", as an experiment"}.`);
  }

  const meaning = meaningOf(guess);
  const text = meaning && masked(meaning.text, guess, chances);
  if (text && !(text.includes(GAP) && text.split(" ").length <= SHORT_CLUE)) {
    const clue = quoted(text);
    const caveat = canWin
      ? "It is a good try, not a sure win."
      : `It is a test, ${chance > 0 ? "and unlikely to win" : "not the answer"}.`;
    add("meaning", `Try the word for ${clue}. ${caveat}`, `Try ${clue}, as an experiment.`, chance >= SPOILING_CHANCE);
  } else {
    const hidden = Math.max(0, (shape ?? facts.tiles.greens).lastIndexOf(BLANK));
    const most = spaced(patternOf(guess, (place) => place !== hidden));
    add("reveal", `The word to try is ${most}.`, `Try ${most}.`, chance >= SPOILING_CHANCE);
  }
  return hints;
}

/** The untried letters of the guess that divide the words most evenly. */
export function lettersToTest({ tiles, chances }: HintFacts, guess: Sayable): string[] {
  const words = [...chances.keys()];
  const doubtOf = (letter: string): number => {
    const having = words.filter((word) => word.includes(letter));
    return 0.5 - Math.abs(0.5 - chanceOfAny(having, chances));
  };
  return [...new Set(guess)]
    .filter((letter) => !tiles.tried.has(letter))
    .map((letter) => ({ letter, doubt: doubtOf(letter) }))
    .filter(({ doubt }) => doubt >= LEAST_DOUBT)
    .sort((a, b) => b.doubt - a.doubt)
    .slice(0, MOST_LETTERS)
    .map(({ letter }) => letter);
}

/**
 * The greens that the guess keeps, and at least one more of its places: where it puts a yellow letter, its first letter,
 * or a letter that no hint has named. Null if that would leave too little to find.
 */
function shapeOf({ tiles }: HintFacts, guess: Sayable, named: readonly string[], mostBlanks: number): string | null {
  const kept = patternOf(guess, (place) => tiles.greens[place] === guess[place]);
  const blanks = Math.min(blanksIn(kept) - 1, Math.max(FEWEST_BLANKS, mostBlanks));
  if (blanks < FEWEST_BLANKS) return null;
  const worthOf = (letter: string, place: number): number =>
    (place === 0 ? 3 : 0) + (tiles.known.includes(letter) ? 2 : 0) + (named.includes(letter) ? 0 : 1);
  const hidden = [...guess]
    .map((letter, place) => ({ place, worth: worthOf(letter, place) }))
    .filter(({ place }) => kept[place] === BLANK)
    .sort((a, b) => a.worth - b.worth)
    .slice(0, blanks);
  return patternOf(guess, (place) => hidden.every((each) => each.place !== place));
}

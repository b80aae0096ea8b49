import type { Word } from "../../game/types.ts";
import { chancesOf, survey } from "../../solver/index.ts";
import type { Question } from "../../solver/types.ts";
import { chanceOfAny, weighedProblem } from "../chances.ts";
import { masked } from "../mask.ts";
import type { Chances, CoachHint, HintKind, MeaningOf } from "../types.ts";
import { oddsPhrase, upper } from "../wording.ts";
import { ALMOST_SURELY, chooseFacts, PROBABLY } from "./choose.ts";
import { deduce } from "./deduce.ts";
import { letterAt, placeName } from "./fact.ts";
import { forcedHint } from "./forced.ts";
import { testLettersSentence } from "./test-letters.ts";

const ONE_OF_MANY = 0.1;

/** The sentence with the word for its chance. It has none only if it is true of every word that fits. */
function hedged(sentence: string, chance: number, isOfAll: boolean): string {
  if (isOfAll) return sentence.replace("~ ", "");
  return sentence.replace("~", chance >= ALMOST_SURELY ? "almost surely" : "probably");
}

/** Every hint for the board, mildest first. There are none once the game is over, or if no word fits. */
export function hintsFor(question: Question, meaningOf: MeaningOf = () => null): CoachHint[] {
  if (survey(question).status !== "playing") return [];
  const problem = weighedProblem(question);
  const chances = chancesOf(problem);
  const tiles = deduce(question.board);
  const hints: CoachHint[] = [];
  const forced = forcedHint(tiles);
  if (forced)
    hints.push({ kind: "forced", text: forced.text, chance: 1, holdsFor: [...chances.keys()], spoiler: false });
  const { facts, open } = chooseFacts(tiles, chances, forced);
  for (const { kind, sentence, chance, holdsFor } of facts) {
    const text = hedged(sentence, chance, holdsFor.length === chances.size);
    hints.push({ kind, text, chance, holdsFor, spoiler: false });
  }
  const toTest = testLettersSentence(problem, tiles, chances);
  if (toTest) hints.push({ kind: "test-letters", text: toTest, chance: null, holdsFor: null, spoiler: false });
  // The word behind the last hints agrees with those before, so that the hints never contradict each other.
  const agreeing = [...chances.keys()].filter((each) => facts.every(({ holds }) => holds(each)));
  const first = agreeing[0] as Word;
  const isOneOfMany = (chances.get(first) ?? 0) < ONE_OF_MANY;
  const word = (isOneOfMany && agreeing.slice(0, 5).find(meaningOf)) || first;
  return [...hints, ...spoilers(word, chances, open, meaningOf(word))];
}

/** The word's first open letter and its meaning. A letter that would complete the word is a last resort. */
function spoilers(word: Word, chances: Chances, open: readonly number[], meaning: string | null): CoachHint[] {
  const words = [...chances.keys()];
  const own = chances.get(word) ?? 0;
  // Among many words the likeliest is still unlikely. It is then offered as a word to play, not as the answer.
  const subject = own < ONE_OF_MANY ? "One possible word" : word === words[0] ? "The likeliest word" : "A likely word";
  const spoiler = (kind: HintKind, holdsFor: Word[], ifSure: string, ifNot: string): CoachHint => {
    const chance = chanceOfAny(holdsFor, chances);
    const text = chance >= PROBABLY ? hedged(ifSure, chance, holdsFor.length === words.length) : ifNot;
    return { kind, text, chance, holdsFor, spoiler: true };
  };
  const letterCount = meaning ? Math.min(1, open.length - 1) : 2;
  const hints = open.slice(0, Math.max(0, letterCount)).map((place) => {
    const letter = upper(word[place] as string);
    const holdsFor = words.filter((other) => other[place] === word[place]);
    const odds = oddsPhrase(chanceOfAny(holdsFor, chances));
    const ifNot = `${subject} has ${letter} as its ${placeName(place)} (a chance of ${odds} that the answer does).`;
    return spoiler("reveal", holdsFor, letterAt(place, letter), ifNot);
  });
  if (!meaning) return hints;
  const clue = masked(meaning, word, chances).replace(/[^.…]$/, "$&.");
  const lead = `${subject} (a chance of ${oddsPhrase(own)}) has this meaning`;
  return [...hints, spoiler("meaning", [word], `It ~ has this meaning: ${clue}`, `${lead}: ${clue}`)];
}

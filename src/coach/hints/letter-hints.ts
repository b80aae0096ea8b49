// With few words left, what their spellings have in common that the player may be missing.
import type { Word } from "../../game/types.ts";
import { chanceOfAny } from "../chances.ts";
import { listOf } from "../wording.ts";
import { blanksIn, matches, patternOf } from "./deduce.ts";
import type { HintFacts } from "./facts.ts";
import { type Clause, missingClause } from "./missing.ts";
import { hedge, spaced, worded } from "./sentence.ts";
import type { CoachHint } from "./types.ts";

const MOST_LAYOUTS = 2;
/** A layout is a hint by itself only if it places this many yellow letters, which the tiles allow in this many ways. */
const HARD_TO_SEE = { letters: 2, layouts: 4 };

/** Where the yellow letters go, and what else is easily missed. A layout that a player would soon see joins the latter. */
export function letterHints(facts: HintFacts, words: readonly Word[]): CoachHint[] {
  const { greens, layouts, known } = facts.tiles;
  const patterns = patternsOf(facts, words);
  const missing = missingClause(facts.tiles, words);
  if (patterns.length === 0) return missing ? [claim(facts, [missing], null)] : [];
  const shapes = listOf(patterns.map(spaced), "or");
  const holds = (word: Word): boolean => patterns.some((pattern) => matches(word, pattern));
  const kind = layouts.every(holds) ? "forced" : "place";
  const layout: Clause = { kind, holds, wording: [`look like ${shapes}`, `resemble ${shapes}`] };
  const yellows = known.length - (greens.length - blanksIn(greens));
  const isHardToSee =
    greens.length - known.length > 1 && yellows >= HARD_TO_SEE.letters && layouts.length >= HARD_TO_SEE.layouts;
  if (isHardToSee) return [claim(facts, [layout], words), ...(missing ? [claim(facts, [missing], null)] : [])];
  if (missing) return [claim(facts, [layout, missing], words)];
  return kind === "forced" && yellows < HARD_TO_SEE.letters ? [] : [claim(facts, [layout], words)];
}

function claim({ chances }: HintFacts, clauses: [Clause, ...Clause[]], leadsTo: readonly Word[] | null): CoachHint {
  const holdsFor = [...chances.keys()].filter((word) => clauses.every(({ holds }) => holds(word)));
  const chance = chanceOfAny(holdsFor, chances);
  const isForced = clauses.every(({ kind }) => kind === "forced");
  const text = `It ${isForced ? "has to" : hedge(chance, chances)} ${clauses.map(({ wording }) => worded(chances, ...wording)).join(", and ")}.`;
  return { kind: clauses[0].kind, text, chance, holdsFor, leadsTo, spoiler: false };
}

/** The one or two patterns that these words have, or what all of theirs share. None if that is only the greens. */
function patternsOf({ tiles: { greens, layouts } }: HintFacts, words: readonly Word[]): string[] {
  const used = [...new Set(words.flatMap((word) => layouts.find((layout) => matches(word, layout)) ?? []))];
  const [first = greens] = used;
  const shared = patternOf(first, (place) => used.every((layout) => layout[place] === first[place]));
  if (blanksIn(first) > 0) return (used.length <= MOST_LAYOUTS ? used : [shared]).filter((each) => each !== greens);
  // All the letters are known, so only one more is placed. With two to go, even that would spell the word.
  const next = [...shared].findIndex((letter, place) => greens[place] !== letter);
  if (next < 0 || blanksIn(greens) <= 2) return [];
  return [patternOf(shared, (place) => place === next || greens[place] === shared[place])];
}

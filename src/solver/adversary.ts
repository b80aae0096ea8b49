import { type Group, split } from "../game/colours.ts";
import { ALL_GREEN, type Word } from "../game/types.ts";
import { winningGuess } from "./exact.ts";
import { type Position, withPosition } from "./position.ts";
import { rowsLeft, setupAfter, setupOf } from "./survey.ts";
import type { Adversary, Question, Reply, Work } from "./types.ts";
import { report, type Steps } from "./work.ts";

/**
 * The colours that an adversary gives the guess, on a board with at least one candidate. The greedy one leaves the
 * most candidates, and the perfect one the longest worst case. Both give five greens only when they must.
 */
export function reply(question: Question, guess: Word, adversary: Adversary): Work<Reply> {
  const setup = setupOf(question);
  const groups = split(guess, setup.candidates).filter(({ colours }) => colours !== ALL_GREEN);
  const rows = rowsLeft(question) - 1;
  let chosen: Group | undefined = groups[0];

  function* findLongest(): Steps<void> {
    let longest = 0;
    // Groups come largest first, so a later one must last strictly longer. Guessing n words in turn takes n rows.
    for (const group of groups) {
      if (longest > rows || group.words.length <= longest) return;
      const least = longest;
      longest = yield* withPosition(setupAfter(setup, guess, group), (position) =>
        worstCaseFrom(position, least, rows),
      );
      if (longest > least) chosen = group;
    }
  }

  function* work(): Steps<void> {
    if (adversary === "perfect") yield* findLongest();
  }
  return report(work(), () => ({ colours: chosen?.colours ?? ALL_GREEN, left: chosen?.words.length ?? 1 }));
}

/** The position's worst case or `least`, whichever is more. No certain win counts as one more than `rows`. */
function* worstCaseFrom(position: Position, least: number, rows: number): Steps<number> {
  let limit = least;
  while (limit <= rows && (yield* winningGuess(position, limit)) === null) limit++;
  return limit;
}

import { type Group, split } from "../game/colours.ts";
import { allGreen, isAllGreen, type Word } from "../game/types.ts";
import { winningGuess } from "./exact.ts";
import { type Position, withPosition } from "./position.ts";
import { problemOf } from "./survey.ts";
import type { Adversary, Question, Reply, Work } from "./types.ts";
import { report, type Steps } from "./work.ts";

/**
 * The colours that an adversary gives the guess, on a board with at least one candidate. The greedy one leaves the
 * most candidates, and the perfect one the longest worst case. Both give all greens only when they must.
 */
export function reply(question: Question, guess: Word, adversary: Adversary): Work<Reply> {
  const problem = problemOf(question).unweighted();
  const groups = split(guess, problem.candidates).filter(({ colours }) => !isAllGreen(colours));
  const guessesLeft = problem.guessesLeft - 1;
  let chosen: Group | undefined = groups[0];

  function* findLongest(): Steps<void> {
    let longest = 0;
    // Groups come largest first, so a later one must last strictly longer. Guessing n words in turn takes n guesses.
    for (const group of groups) {
      if (longest > guessesLeft || group.words.length <= longest) return;
      const least = longest;
      longest = yield* withPosition(problem.after(guess, group), (position) => worstCaseFrom(position, least));
      if (longest > least) chosen = group;
    }
  }

  function* work(): Steps<void> {
    if (adversary === "perfect") yield* findLongest();
  }
  return report(work(), () => ({
    colours: chosen?.colours ?? allGreen(guess.length),
    left: chosen?.words.length ?? 1,
  }));
}

/** The position's worst case or `least`, whichever is more. No certain win counts as one more than the guesses left. */
function* worstCaseFrom(position: Position, least: number): Steps<number> {
  let limit = least;
  while (limit <= position.problem.guessesLeft && (yield* winningGuess(position, limit)) === null) limit++;
  return limit;
}

// The strategy `odds`: the greatest chance of a win, and then the fewest guesses on average, by weight.
import type { Word } from "../../game/types.ts";
import type { BestSoFar, KnownPlans } from "../best-so-far.ts";
import type { BookStrategy } from "../book/format.ts";
import { lookUp } from "../book/index.ts";
import { oddsOf } from "../chances.ts";
import { familiarShortlist } from "../everyday.ts";
import { winningPlan } from "../exact.ts";
import { bareGuess, type RatedPlan, ratePlan, recheck, withProof } from "../plan.ts";
import { type Position, withPosition } from "../position.ts";
import type { Problem } from "../problem.ts";
import type { Odds, Plan, Proof, Question, Work } from "../types.ts";
import { report, type Steps } from "../work.ts";
import { withOddsBoard } from "./board.ts";
import { Leaders } from "./leaders.ts";
import { hasTooManyWords, protectedPart } from "./protected.ts";
import { Scale } from "./scale.ts";
import { OddsSearch } from "./search.ts";

/** With more words than this, a certain win over the candidates is looked for first, as that is found sooner. */
const MOST_WITHOUT_GUARANTEE = 100;
/**
 * With rarer words, the search ends after this many slices, each of a few milliseconds, proved or not. Counting slices,
 * and not time, gives the same advice on every machine. The larger number is for a board in normal mode that can be
 * proved. In hard mode more work saves no guesses.
 */
export const ODDS_SLICES = { forProof: 1500, otherwise: 280 };

const SAFEST: readonly BookStrategy[] = ["minimax", "everyday minimax"];
const QUICKEST: readonly BookStrategy[] = ["average", "everyday average"];

export function adviseByOdds(
  problem: Problem,
  { everyday, familiarMargin }: Pick<Question, "everyday" | "familiarMargin">,
  { inherited, earlier }: KnownPlans,
): Work<BestSoFar> {
  const isTooLarge = hasTooManyWords(problem);
  const scale = new Scale(protectedPart(problem));
  const leaders = new Leaders(scale, everyday, familiarMargin);
  // The book knows nothing of today's weights. Its plans are a guarantee to start from, and good words to try first.
  // In hard mode the opener with the least cost walks into families of rarer words, which its search leaves out. The
  // one with the least worst case keeps a guess spare for them, and so has the greater chance.
  const keepsSpare = isTooLarge && problem.rule === "hard" && lookUp(problem, "minimax") !== null;
  const booked = (keepsSpare ? SAFEST : [...SAFEST, ...QUICKEST]).map(
    (strategy) => lookUp(problem, strategy)?.plan ?? null,
  );
  const known = [inherited, earlier, ...booked].filter((plan): plan is Plan => recheck(plan, problem) !== null);
  const search = new OddsSearch(leaders, everyday, new Set(known.map(({ guess }) => guess)));
  const likeliest = scale.words[0] as Word;
  const isObvious = problem.guessesLeft === 1 || scale.words.length === 1;
  let rated: RatedPlan = bareGuess(likeliest);

  function* work(): Steps<void> {
    if (isObvious || keepsSpare) return;
    if (!leaders.best && scale.words.length > MOST_WITHOUT_GUARANTEE) {
      const win = yield* withPosition(problem, (position) => quickWin(position, everyday));
      if (win) leaders.offer(win.plan);
    }
    const steps = withOddsBoard(scale, (board) => search.run(board));
    const most = isTooLarge || problem.rule !== "normal" ? ODDS_SLICES.otherwise : ODDS_SLICES.forProof;
    yield* problem.rarer.length > 0 ? limited(steps, most, () => search.hasPlan) : steps;
  }

  for (const plan of isObvious ? obviousGuesses(scale, everyday).map((guess) => ({ guess })) : known)
    leaders.offer(plan);

  return report(work(), () => {
    const plan = leaders.advised?.plan;
    if (plan && plan !== rated.plan) rated = ratePlan(plan, problem, "none");
    const isProved = isObvious || (search.isProved && !isTooLarge);
    const proof: Proof = isProved ? "full" : rated.rating.worstCase === null ? "none" : "guarantee";
    return {
      shown: withProof(rated, proof),
      optimum: leaders.best?.plan.guess ?? likeliest,
      progress: search.progress,
      bestOfSome: problem.played.length === 0 && !isProved && (search.hasPlan || keepsSpare),
    };
  });
}

/** The odds of the best plan found that starts with `word`, which may be any five letters. They only ever improve. */
export function rateByOdds(problem: Problem, word: Word): Work<Odds> {
  let odds = oddsOf({ guess: word }, problem, word);

  function* work(): Steps<void> {
    if (problem.guessesLeft < 2) return;
    const steps = withOddsBoard(new Scale(protectedPart(problem)), function* (board) {
      for (const width of [1, 8, Infinity]) {
        board.setBeamWidth(width);
        odds = oddsOf(yield* board.planFor(word), problem, word);
      }
    });
    yield* problem.rarer.length > 0 ? limited(steps, ODDS_SLICES.otherwise, () => true) : steps;
  }
  return report(work(), () => odds);
}

/** A certain win over the candidates. With everyday words, one of a few familiar ones if that can be. */
function* quickWin(position: Position, everyday: ReadonlySet<Word> | undefined): Steps<RatedPlan | null> {
  const find = (among?: Word[]): Steps<RatedPlan | null> => winningPlan(position, "average", () => {}, { among });
  return (everyday && (yield* find(yield* familiarShortlist(position, everyday)))) ?? (yield* find());
}

/** With one word or one guess left: the likeliest word, and a familiar one that is as likely. */
function obviousGuesses({ words, weights }: Scale, everyday: ReadonlySet<Word> | undefined): Word[] {
  const familiar = words.find((word, index) => weights[index] === weights[0] && everyday?.has(word));
  return [words[0] as Word, ...(familiar ? [familiar] : [])];
}

/** Runs the steps until they end, or have had `most` slices and `mayStop`. */
function* limited(steps: Steps<void>, most: number, mayStop: () => boolean): Steps<void> {
  try {
    for (let slices = 0; (slices < most || !mayStop()) && !steps.next().done; slices++) yield;
  } finally {
    steps.return();
  }
}

import { hardModeBreach, ignoredClues } from "../game/clues.ts";
import type { Word } from "../game/types.ts";
import { Checker, MOST_SEARCHED_OPENING, oddsOf, Problem, report, type Steps, survey } from "../solver/index.ts";
import type { Question, Work } from "../solver/types.ts";
import { levelled, weighedProblem } from "./chances.ts";
import { type CheckFacts, describeCheck } from "./check-text.ts";
import { type Appraisal, appraise, appraiseOpener, compare, MINDED_RISK } from "./forecast/appraise.ts";
import { EXCELLENT, FINE, longShotRegret, regretAfterSearch } from "./scores.ts";
import type { CoachedCheck, Quality } from "./types.ts";

/** The problem with one more word that fits, as rare as the rarest. */
function including(problem: Problem, word: Word): Problem {
  if (problem.words.includes(word)) return problem;
  const weights = new Map(problem.words.map((other) => [other, problem.weightOf(other)]));
  weights.set(word, problem.weights?.get(word) ?? [...weights.values()].reduce((a, b) => Math.min(a, b), 1));
  return Problem.of({ ...problem, rarer: [...problem.rarer, word], weights });
}

/** Judges any five letters as the next guess: how good it is and how risky, then the solver's verdict and figures. */
export function coachCheck(question: Question, word: Word): Work<CoachedCheck> {
  const { status, list } = survey(question);
  const checker = new Checker(question, word);
  const ignored = ignoredClues(word, question.board);
  const fits = ignored.length === 0;
  const known = list.guesses.includes(word);
  const weighed = weighedProblem(question);
  const problem = fits && known ? including(weighed, word) : weighed;
  let judged: CheckFacts["judged"] = null;

  /** `asLikely` is the appraisal of a word that fits as if it were as likely as any: rarity alone is no fault. */
  function judge(appraisal: Appraisal, asLikely: Appraisal): void {
    const regret = regretAfterSearch(appraisal.regret, checker.searched, problem, question.everyday);
    const { plan } = checker;
    const risk = Math.min(appraisal.played.loss, plan ? 1 - (oddsOf(plan, problem, word).chance ?? 0) : 1);
    const isExcused = (fits && problem.guessesLeft === 1) || Math.min(regret, asLikely.regret) <= EXCELLENT;
    const isRisky = !isExcused && risk - appraisal.best.loss >= MINDED_RISK;
    const isFine = isExcused || Math.min(regret, asLikely.regret) <= FINE;
    const quality: Quality =
      regret <= EXCELLENT && longShotRegret(appraisal, problem) === 0 ? "excellent" : isFine ? "fine" : "wasteful";
    judged = { quality, risk, leastRisk: Math.min(risk, appraisal.best.loss), isRisky };
  }

  function* work(): Steps<void> {
    if (status !== "playing" || checker.verdict === "illegal") return;
    const isOpening = question.board.length === 0 && problem.candidates.length > MOST_SEARCHED_OPENING;
    const appraisal = yield* (isOpening ? appraiseOpener : appraise)(problem, word);
    const isRare = fits && known && !problem.candidates.includes(word) && !isOpening;
    const asLikely = isRare ? yield* compare(levelled(problem, [word]), word) : appraisal;
    judge(appraisal, asLikely);
    yield* checker.search(() => judge(appraisal, asLikely));
    if (isOpening || appraisal.regret <= EXCELLENT) return;
    yield* checker.compareWithBest();
    judge(appraisal, asLikely);
  }

  const breach = question.rule === "hard" ? hardModeBreach(word, question.board) : null;
  return report(work(), () => {
    const { verdict, rating } = checker;
    const facts = {
      word,
      verdict,
      fits,
      known,
      breach,
      status,
      list: list.name,
      guessesLeft: problem.guessesLeft,
      judged,
    };
    return {
      verdict,
      rating,
      fits,
      known,
      ignored,
      quality: judged?.quality ?? null,
      risk: judged?.risk ?? null,
      ...describeCheck(facts),
    };
  });
}

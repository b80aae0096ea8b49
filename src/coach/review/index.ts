import { isWon } from "../../game/board.ts";
import { ignoredClues } from "../../game/clues.ts";
import type { Row } from "../../game/types.ts";
import type { Problem } from "../../solver/index.ts";
import { likeliestFirst, oddsOf, Reviewer, report, type Steps } from "../../solver/index.ts";
import type { ExactReviewRow, Question, Work } from "../../solver/types.ts";
import { levelled } from "../chances.ts";
import { type Appraisal, appraise, appraiseOpener } from "../forecast/appraise.ts";
import { gameLuckOf, longShotRegret, luckOf, regretAfterSearch, skillOf } from "../scores.ts";
import type { CoachedReview, RowReport } from "../types.ts";
import { gameText } from "./game-text.ts";
import { lifelineLine } from "./line.ts";
import { isWarned, rowText } from "./row-text.ts";
import { habitOf, isOpener, type RowVerdict } from "./verdict.ts";

const MOST_WORDS_LEFT = 60;
const UNGRADED = { skill: null, luckScore: null, risk: null, text: "", warning: false, slip: null };

type Graded = Pick<RowReport, keyof typeof UNGRADED>;

function gradesOf(verdict: RowVerdict): Graded {
  const habit = habitOf(verdict);
  return {
    skill: isOpener(verdict) ? null : skillOf(verdict.regret),
    luckScore: verdict.luck?.score ?? null,
    risk: verdict.risk,
    text: rowText(verdict),
    warning: isWarned(verdict),
    // The cost of a risk is in the skill, but no single row is said to waste more than the one guess that it is.
    slip: habit && { habit, cost: Math.min(1, verdict.regret) },
  };
}

function summaryOf(verdicts: readonly RowVerdict[]): Pick<CoachedReview, "skill" | "luckScore" | "text"> {
  const skills = verdicts.slice(1).map(({ regret }) => skillOf(regret));
  const saved = verdicts.reduce((sum, { luck }) => sum + (luck?.guesses ?? 0), 0);
  return {
    skill: skills.length > 0 ? Math.round(skills.reduce((a, b) => a + b) / skills.length) : null,
    luckScore: verdicts.length > 0 ? gameLuckOf(saved) : null,
    text: gameText(verdicts),
  };
}

/** Reviews a game, finished or not. It is `graded` after a bounded amount of work, and then goes on refining. */
export function coachReview(question: Question): Work<CoachedReview> {
  const reviewer = new Reviewer(question);
  const problems = reviewer.problems.map((problem) => (problem.weights ? problem : levelled(problem)));
  const end = problems.at(-1) as Problem;
  const facts = question.board.map((row, index) => {
    const next = problems[index + 1] as Problem;
    const listed = new Set(isWon([row]) ? [] : next.candidates);
    const wordsLeft = likeliestFirst(next).filter((word) => listed.has(word));
    return {
      ignored: ignoredClues(row.guess, question.board.slice(0, index)),
      wordsLeft: wordsLeft.slice(0, MOST_WORDS_LEFT),
    };
  });
  // By row. Rows at the end have none if no known word was left.
  const appraisals: (Appraisal | undefined)[] = [];
  const verdicts: RowVerdict[] = [];
  const grades: Graded[] = [];
  let summary: ReturnType<typeof summaryOf> | null = null;
  let line: Row[] | null = null;

  function verdictOn(appraisal: Appraisal, index: number): RowVerdict {
    const [problem, row] = [problems[index] as Problem, question.board[index] as Row];
    const searched = reviewer.searched(index);
    const regret = regretAfterSearch(appraisal.regret, searched, problem, question.everyday);
    const byPlan = searched ? 1 - (oddsOf(searched.played.plan, problem, row.guess).chance ?? 0) : 1;
    return {
      ...appraisal,
      row,
      problem,
      after: (problems[index + 1] as Problem).candidates.length,
      regret: Math.max(regret, isWon([row]) ? 0 : longShotRegret(appraisal, problem)),
      risk: Math.min(appraisal.played.loss, byPlan),
      luck: luckOf(appraisal.played, row.colours),
    };
  }

  function grade(index: number): void {
    const appraisal = appraisals[index];
    if (!appraisal) return;
    const verdict = verdictOn(appraisal, index);
    verdicts[index] = verdict;
    grades[index] = gradesOf(verdict);
  }

  function* work(): Steps<void> {
    for (const [index, problem] of [...problems.entries()].reverse()) {
      yield* reviewer.searchBriefly(index);
      const guess = question.board[index]?.guess;
      if (guess === undefined || problem.words.length === 0) continue;
      appraisals[index] = yield* index === 0 ? appraiseOpener(problem, guess, true) : appraise(problem, guess);
      yield;
      grade(index);
      yield;
    }
    const answer = isWon(question.board) ? question.board.at(-1)?.guess : end.words.length === 1 ? end.words[0] : null;
    // Lifeline could never have played a word that it does not know.
    if (answer && question.list.guesses.includes(answer)) line = yield* lifelineLine(verdicts, end, answer);
    summary = summaryOf(verdicts);
    yield* reviewer.refine((index) => {
      grade(index);
      summary = summaryOf(verdicts);
    });
  }

  return report(work(), () => {
    const review = reviewer.current();
    const unknown = summary ? { ...UNGRADED, text: "No word that Lifeline knows was left." } : UNGRADED;
    const rows = facts.map((fact, index) => ({
      ...(review.rows[index] as ExactReviewRow),
      ...fact,
      ...(grades[index] ?? unknown),
    }));
    return {
      ...review,
      ...(summary ?? { skill: null, luckScore: null, text: "" }),
      rows,
      line,
      graded: summary !== null,
    };
  });
}

import { firstRows, isWon } from "../../game/board.ts";
import { ignoredClues } from "../../game/clues.ts";
import { breaksHardMode } from "../../game/rules.ts";
import type { Row } from "../../game/types.ts";
import { likeliestFirst, mapWork, report, review, run, type Steps } from "../../solver/index.ts";
import type { ExactReview, ExactReviewRow, Question, Work } from "../../solver/types.ts";
import { weighedProblem } from "../chances.ts";
import { gradeGuess } from "../grade.ts";
import { gameLuckOf, luckOf, skillOf } from "../scores.ts";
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

/** Reviews a game, finished or not. Each row is graded as the check would have, and then the exact figures follow. */
export function* coachReview(asked: Question): Work<CoachedReview> {
  const { board } = asked;
  const question: Question = asked.rule === "hard" && breaksHardMode(board) ? { ...asked, rule: "normal" } : asked;
  const after = (rows: number): Question => ({ ...question, board: firstRows(board, rows) });
  const facts = board.map((row, index) => {
    const next = weighedProblem(after(index + 1));
    const listed = new Set(isWon([row]) ? [] : next.candidates);
    const wordsLeft = likeliestFirst(next).filter((word) => listed.has(word));
    return { ignored: ignoredClues(row.guess, board.slice(0, index)), wordsLeft: wordsLeft.slice(0, MOST_WORDS_LEFT) };
  });
  const unsearched = run(review(question), () => true);
  let grades: Graded[] = [];
  let summary: ReturnType<typeof summaryOf> | null = null;
  let line: Row[] | null = null;

  function* grading(): Steps<void> {
    const verdicts: RowVerdict[] = [];
    for (const [index, row] of board.entries()) {
      if (weighedProblem(after(index)).words.length === 0) break;
      const grade = yield* gradeGuess(after(index), row.guess);
      const left = (unsearched.rows[index] as ExactReviewRow).after;
      verdicts.push({ ...grade, row, after: left, luck: luckOf(grade.played, row.colours) });
    }
    const { words } = weighedProblem(question);
    const answer = isWon(board) ? board.at(-1)?.guess : words.length === 1 ? words[0] : null;
    // Lifeline could never have played a word that it does not know.
    if (answer && question.list.guesses.includes(answer)) line = yield* lifelineLine(question, verdicts, answer);
    grades = verdicts.map(gradesOf);
    summary = summaryOf(verdicts);
  }

  const withGrades = (exact: ExactReview): CoachedReview => {
    const unknown = summary ? { ...UNGRADED, text: "No word that Lifeline knows was left." } : UNGRADED;
    const rows = facts.map((fact, index) => ({
      ...(exact.rows[index] as ExactReviewRow),
      ...fact,
      ...(grades[index] ?? unknown),
    }));
    return {
      ...exact,
      ...(summary ?? { skill: null, luckScore: null, text: "" }),
      rows,
      line,
      graded: summary !== null,
    };
  };
  yield* report(grading(), () => withGrades(unsearched));
  return yield* mapWork(review(question), withGrades);
}

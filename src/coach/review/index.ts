import { firstRows, guessesLeftOn, isWon } from "../../game/board.ts";
import { ignoredClues } from "../../game/clues.ts";
import { fits } from "../../game/colours.ts";
import { breaksHardMode } from "../../game/rules.ts";
import type { Row, Word } from "../../game/types.ts";
import {
  likeliestFirst,
  type Problem,
  report,
  type Steps,
  stakeOf,
  survey,
  weighedProblem,
} from "../../solver/index.ts";
import type { Question, Work } from "../../solver/types.ts";
import { knownWords } from "../familiar.ts";
import { gradeGuess } from "../grade.ts";
import { gameLuckOf, guessSkill, luckOf, rowWeight, TOP_SCORE } from "../scores.ts";
import type { CoachedReview, RowReport } from "../types.ts";
import { askedAt } from "./asked.ts";
import { gameText } from "./game-text.ts";
import { lifelineLine } from "./line.ts";
import { rowText } from "./row-text.ts";
import { splitsOf } from "./splits.ts";
import { habitOf, isOpener, isUnknownAnswer, type RowVerdict } from "./verdict.ts";

const MOST_WORDS_LEFT = 60;
const UNGRADED = { skill: null, luckScore: null, risk: null, text: "", warning: false, slip: null };

/** The board before a row, or after the last. */
interface Stage {
  readonly question: Question;
  readonly problem: Problem;
  /** Tells the list in use from the others. It changes when its last word is ruled out. */
  readonly list: string;
}

function gradesOf(verdict: RowVerdict): Partial<RowReport> {
  const habit = habitOf(verdict);
  return {
    skill: isOpener(verdict) ? null : guessSkill(verdict),
    luckScore: verdict.luck?.score ?? null,
    risk: verdict.risk,
    text: rowText(verdict),
    warning: verdict.isRisky,
    // The cost of a risk is in the skill, but no single row is said to waste more than the one guess that it is.
    slip: habit && { habit, cost: Math.min(1, verdict.regret) },
    forced: verdict.weight === 0 && !isOpener(verdict),
    splits: splitsOf(verdict),
  };
}

/** With no real choice in it, a game that was won has been played as well as can be, and one that was lost shows nothing. */
function gameSkillOf(verdicts: readonly RowVerdict[], isLost: boolean): number | null {
  const weight = verdicts.reduce((sum, verdict) => sum + verdict.weight, 0);
  if (weight === 0) return verdicts.length > 1 && !isLost ? TOP_SCORE : null;
  return Math.round(verdicts.reduce((sum, verdict) => sum + verdict.weight * guessSkill(verdict), 0) / weight);
}

/**
 * Reviews a game, finished or not. Each row is graded as the check would have graded it, on what the player could know
 * then. `answer` is that of a game that was not won. It decides what is said of the rows, and none of their scores.
 */
export function coachReview(asked: Question, answer: Word | null = null): Work<CoachedReview> {
  const { board } = asked;
  const game: Question = asked.rule === "hard" && breaksHardMode(board) ? { ...asked, rule: "normal" } : asked;
  const stages = Array.from({ length: board.length + 1 }, (_, rows): Stage => {
    const question = askedAt(game, firstRows(board, rows));
    const { list, widened } = survey(question);
    return { question, problem: weighedProblem(question), list: `${list.name} ${widened}` };
  });
  const around = (index: number): [Stage, Stage] => stages.slice(index, index + 2) as [Stage, Stage];
  const known = isWon(board) ? board.at(-1)?.guess : answer !== null && fits(answer, board) ? answer : undefined;
  const answers = known ? [known] : (stages.at(-1) as Stage).problem.words;
  const rows = board.map((row, index): RowReport => {
    const [{ problem: before }, { problem: after, list }] = around(index);
    const listed = new Set(isWon([row]) ? [] : after.candidates);
    return {
      ...row,
      ...UNGRADED,
      before: before.candidates.length,
      after: isWon([row]) ? 1 : listed.size,
      rare: listed.size > 0 && list !== stages[0]?.list,
      ignored: ignoredClues(row.guess, board.slice(0, index)),
      wordsLeft: likeliestFirst(after)
        .filter((word) => listed.has(word))
        .slice(0, MOST_WORDS_LEFT),
    };
  });
  let review: CoachedReview = { skill: null, luckScore: null, text: "", rows, line: null, graded: false };

  function* verdictOn(row: Row, index: number): Steps<RowVerdict> {
    const [before, next] = around(index);
    const judged = yield* gradeGuess(before.question, row.guess);
    const isExempt = isUnknownAnswer({ ...judged, row });
    const grade = isExempt ? { ...judged, regret: 0, isRisky: false, kind: null } : judged;
    const weight = index === 0 || isExempt ? 0 : rowWeight(grade, yield* stakeOf(before.problem, knownWords(game)));
    const { after, rare } = rows[index] as RowReport;
    const turnsRare = rare === true && next.list !== before.list;
    return { ...grade, row, after, turnsRare, weight, answers, luck: luckOf(grade.played, row.colours) };
  }

  function* work(): Steps<void> {
    const verdicts: RowVerdict[] = [];
    for (const [index, row] of board.entries()) if (rows[index]?.before) verdicts.push(yield* verdictOn(row, index));
    const isLost = !isWon(board) && guessesLeftOn(board) === 0;
    const [only] = answers.length === 1 ? answers : [];
    // Lifeline could never have played a word that it does not know.
    const isPlayable = only !== undefined && stages.some(({ problem }) => problem.words.includes(only));
    const saved = verdicts.reduce((sum, { luck }) => sum + (luck?.guesses ?? 0), 0);
    review = {
      skill: gameSkillOf(verdicts, isLost),
      luckScore: verdicts.length > 0 ? gameLuckOf(saved) : null,
      text: gameText(verdicts, isLost),
      rows: rows.map((row, index) => {
        const verdict = verdicts[index];
        return { ...row, ...(verdict ? gradesOf(verdict) : { text: "No word that Lifeline knows was left." }) };
      }),
      line: isPlayable ? yield* lifelineLine(game, verdicts, only) : null,
      graded: true,
    };
  }
  return report(work(), () => review);
}

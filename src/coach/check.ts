import { hardModeBreach, ignoredClues } from "../game/clues.ts";
import { isLegal } from "../game/rules.ts";
import type { Word } from "../game/types.ts";
import { checkGuess, mapWork, report, type Steps, survey } from "../solver/index.ts";
import type { GuessCheck, Question, Work } from "../solver/types.ts";
import { describeCheck } from "./check-text.ts";
import { type GuessGrade, gradeGuess } from "./grade.ts";
import { qualityOf } from "./scores.ts";
import type { CoachedCheck } from "./types.ts";

/** Judges any letters as the next guess: how good it is and how risky, then the solver's verdict and figures. */
export function* coachCheck(question: Question, word: Word): Work<CoachedCheck> {
  const { board, rule } = question;
  const { status, list } = survey(question);
  const ignored = ignoredClues(word, board);
  const [fits, known] = [ignored.length === 0, list.guesses.includes(word)];
  const breach = rule === "hard" ? hardModeBreach(word, board) : null;
  const checked = ({ verdict, rating }: GuessCheck, grade: GuessGrade | null): CoachedCheck => ({
    ...{ verdict, rating, fits, known, ignored, quality: grade && qualityOf(grade), risk: grade?.risk ?? null },
    ...describeCheck({ word, verdict, fits, known, breach, status, list: list.name, grade }),
  });
  let grade: GuessGrade | null = null;
  function* grading(): Steps<void> {
    grade = yield* gradeGuess(question, word, (soFar) => {
      grade = soFar;
    });
  }
  if (status === "playing" && isLegal(word, board, rule))
    yield* report(grading(), () => checked({ verdict: "checking", rating: null }, grade));
  return yield* mapWork(checkGuess(question, word), (check) => checked(check, grade));
}

import { withRow } from "../game/board.ts";
import { split } from "../game/colours.ts";
import { isAllGreen, type Word } from "../game/types.ts";
import { type CheckedOptions, narrowed, questionOf } from "../library/options.ts";
import { within } from "../library/run.ts";
import { followPlan, type Plan, type Question, solve } from "../solver/index.ts";

export interface Replay {
  readonly games: number;
  /** The guesses of the games that were won. */
  readonly total: number;
  /** The games won, by the guesses they took. */
  readonly histogram: Readonly<Record<number, number>>;
  readonly lost: readonly Word[];
}

/** Plays each answer by the advice of every row. An answer may be there twice, or be missing from the list. Games that
 * are alike so far share their searches. */
export function replay(
  options: CheckedOptions,
  answers: readonly Word[],
  opener?: Word,
  onGames: (count: number) => void = () => {},
): Replay {
  const histogram: Record<number, number> = {};
  const lost: Word[] = [];
  let total = 0;

  function play(question: Question, hidden: readonly Word[], inherited: Plan | null): void {
    const turn = question.board.length + 1;
    const { guess, plan } =
      opener && turn === 1 ? { guess: opener, plan: null } : within(options, solve(question, inherited));
    if (guess === null) {
      lost.push(...hidden);
      onGames(hidden.length);
      return;
    }
    // Small groups go first, so that there is progress to show from the start.
    for (const { colours, words } of split(guess, hidden).reverse()) {
      const row = { guess, colours };
      if (isAllGreen(colours)) {
        histogram[turn] = (histogram[turn] ?? 0) + words.length;
        total += turn * words.length;
        onGames(words.length);
      } else {
        play(
          { ...question, board: withRow(question.board, row), list: narrowed(question.list, [row]) },
          words,
          followPlan(plan, [row]),
        );
      }
    }
  }

  play(questionOf(options, ""), answers, null);
  return { games: answers.length, total, histogram, lost: lost.sort() };
}

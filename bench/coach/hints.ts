// The trap warning and the two ladders, on a real player's games and on simulated ones. docs/hints.md has the figures.
import { gradeGuess } from "../../src/coach/grade.ts";
import { dangerOf } from "../../src/coach/hints/danger.ts";
import { findGuessToTry } from "../../src/coach/hints/index.ts";
import { ladderFor } from "../../src/coach/index.ts";
import { meaningOf } from "../../src/coach/meanings.ts";
import { skillOf } from "../../src/coach/scores.ts";
import type { CoachHint } from "../../src/coach/types.ts";
import type { Word } from "../../src/game/types.ts";
import { type Question, run, survey } from "../../src/solver/index.ts";
import { FAMILIAR } from "../../src/words/lists.ts";
import { isAtAGlance } from "../../test/coach/read-hint.ts";
import { PLAYER_GAMES, type PlayedGame, playerGames, simulatedGames } from "./player.ts";
import { type Puzzle, percent } from "./puzzles.ts";

const hintsOn = (question: Question): readonly CoachHint[] =>
  ladderFor(question, run(findGuessToTry(question)).guess, meaningOf).hints;

function regretOf(question: Question, word: Word): number {
  const steps = gradeGuess(question, word);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value.regret;
  }
}

const share = (flags: readonly boolean[]): string => {
  const count = flags.filter(Boolean).length;
  return `${count} of ${flags.length} (${percent(count, flags.length)})`;
};

/** The row after which each game was first warned of. */
const warnings = new WeakMap<PlayedGame, number>();

function warningFigures(games: readonly PlayedGame[]): Record<string, string> {
  for (const game of games.filter((each) => !warnings.has(each))) {
    warnings.set(game, game.boards.findIndex((board) => dangerOf(board).isWarned) + 1 || Number.POSITIVE_INFINITY);
  }
  const by = (row: number) => (game: PlayedGame) => (warnings.get(game) as number) <= row;
  return {
    "Losses warned of by row 3": share(games.filter(({ isLost }) => isLost).map(by(3))),
    "Games warned of by row 3": share(games.map(by(3))),
    "Games warned of at all": share(games.map(by(6))),
  };
}

function ladderFigures(games: readonly PlayedGame[]): Record<string, string> {
  const clued: boolean[] = [];
  const familiar: boolean[] = [];
  const skills: number[] = [];
  for (const { answer, boards } of games) {
    for (const board of boards) {
      const count = survey(board).candidates.length;
      if (count > 4 && count <= 10) continue;
      const words = hintsOn(board).flatMap(({ kind, leadsTo }) => (kind === "meaning" && leadsTo) || []);
      if (count <= 4) clued.push(words.includes(answer));
      else {
        familiar.push(FAMILIAR.has(words[0] ?? ""));
        skills.push(words[0] ? skillOf(regretOf(board, words[0])) : 0);
      }
    }
  }
  return {
    "Four likely words or fewer: the answer has a clue": share(clued),
    "More than ten: the clued word is familiar": share(familiar),
    "More than ten: its mean skill": (skills.reduce((a, b) => a + b, 0) / skills.length).toFixed(1),
  };
}

/** Each puzzle is played `openers` times by the simulated player. */
export function measureHints(puzzles: Iterable<Puzzle>, openers: number): void {
  const simulated = simulatedGames(puzzles, openers);
  const real = playerGames();
  if (real.length === 0) console.warn(`The real player's games are skipped, as ${PLAYER_GAMES} is absent`);
  const half = Math.floor(real.length / 2);
  console.table({
    "Real player, earlier half (fitted on)": warningFigures(real.slice(0, half)),
    "Real player, later half": warningFigures(real.slice(half)),
    "Real player, all games": warningFigures(real),
    "Simulated player": warningFigures(simulated),
  });
  console.table(ladderFigures(real));
  const boards = simulated.filter((_, index) => index % openers === 0).flatMap((game) => game.boards);
  const glances = boards.map((question) => isAtAGlance(hintsOn(question)[0], question.board));
  console.log(`First hints that the tiles show at a glance, in one game of each puzzle: ${share(glances)}`);
}

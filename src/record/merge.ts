// What becomes of two accounts of one game.
import { mergeHelp } from "../coach/help.ts";
import { hasSameRows, needsReview, type RecordedGame } from "./format.ts";

/** What a review depends on, besides the rows. */
type Basis = Pick<RecordedGame, "mode" | "answer">;

/** The game with that mode and answer. A review that was made for others is dropped. */
export function withBasis(
  game: RecordedGame,
  { mode = game.mode, answer = game.answer }: Partial<Basis>,
): RecordedGame {
  return mode === game.mode && answer === game.answer ? game : { ...game, mode, answer, report: null };
}

/** The game with the other's review, if it needs one and that one is of the same game and no older. */
export function withReviewOf(game: RecordedGame, other: RecordedGame): RecordedGame {
  const { report, reviewVersion } = other;
  const isOfGame = hasSameRows(game, other) && game.mode === other.mode && game.answer === other.answer;
  const isBetter = report !== null && (game.report === null || (needsReview(game) && !needsReview(other)));
  return isOfGame && isBetter ? { ...game, report, reviewVersion } : game;
}

/** What was known first stands, and the other account fills its gaps. */
export function mergeGames(first: RecordedGame, other: RecordedGame): RecordedGame {
  const mode = first.mode === "unknown" ? other.mode : first.mode;
  return {
    ...withReviewOf(withBasis(first, { mode, answer: first.answer ?? other.answer }), other),
    origin: first.origin === "hand" ? other.origin : first.origin,
    help: mergeHelp(first.help, other.help),
  };
}

/** Whether two boards differ only as by a slip of the finger: in one row's colours, or in two letters of its word. */
export function differsBySlip(a: RecordedGame, b: RecordedGame): boolean {
  if (a.rows.length !== b.rows.length || a.rows.length < 2) return false;
  const pairs = a.rows.map((row, index) => [row, b.rows[index] ?? row] as const);
  const [pair, ...more] = pairs.filter(([x, y]) => x.guess !== y.guess || x.colours !== y.colours);
  if (!pair || more.length > 0) return false;
  return [...pair[0].guess].filter((letter, place) => letter !== pair[1].guess[place]).length <= 2;
}

import { formatBoard, formatSquares, parseBoard } from "../../src/game/notation.ts";
import { EMPTY_DRAFT } from "../../src/protocol/draft.ts";
import { paste } from "../../src/ui/manual/pasting.ts";
import { enter, hold, takeTyped } from "../../src/ui/manual/typing.ts";
import { puzzleOf } from "../../src/words/days.ts";

export const GAME = "crane:bbbbb moist:bbybg light:bgggg fight:ggggg";
export const THREE_ROWS = GAME.slice(0, 35);

/** Presses the keys one at a time. */
export const type = (keys: string, draft = EMPTY_DRAFT) =>
  [...keys].reduce((now, key) => (key === "\n" ? enter(now) : takeTyped(hold(now, now.word + key))), draft);
export const pasted = (text: string, draft = EMPTY_DRAFT) => paste(draft, text).draft;
export const board = (draft) => formatBoard(draft.rows);

/** A game's squares under the header of that day. */
export function shareOf(game: string, day: string) {
  const rows = parseBoard(game).board;
  return [`Wordle ${puzzleOf(day)} ${rows.length}/6\n`, ...rows.map(({ colours }) => formatSquares(colours))].join(
    "\n",
  );
}

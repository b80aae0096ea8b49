// Which game a board belongs to.

import { formatBoard } from "../../game/notation.ts";
import { type BoardReading, OTHER_PUZZLE } from "../../protocol/page-reading.ts";
import { isFinished, kindOf } from "./game-kind.ts";
import { owedAfter } from "./promises.ts";
import { EMPTY_STATE, type State } from "./state.ts";

function goesOn(state: State, { rows }: BoardReading): boolean {
  return formatBoard(rows.slice(0, state.rows.length)) === formatBoard(state.rows);
}

/** Whether the board is finished on another site, where none of it was seen being played. It may be anyone's, and today's. */
export function isStrangersBoard(state: State, reading: BoardReading): boolean {
  const isOwn = state.rows.length > 0 && goesOn(state, reading) && !state.game.isHeld;
  return reading.puzzle === OTHER_PUZZLE && isFinished(reading) && !isOwn;
}

/** Any other board hides everything. One that goes on from the last is owed what was promised there. */
export function withBoard(state: State, reading: BoardReading): State {
  const { rows, puzzle } = reading;
  const id = [puzzle, reading.day].join(" ");
  const isByHand = kindOf(reading) === "manual";
  const isNext = id === state.game.id && goesOn(state, reading);
  if (isNext && rows.length === state.rows.length) return state;
  const fresh = { answer: null, isHeld: isStrangersBoard(state, reading) };
  // By hand, a board with other rows or another day has been mended. On a page it is a new game.
  if (isNext || (isByHand && rows.length > 0 && state.game.id.startsWith(`${puzzle} `))) {
    const owed = isNext ? owedAfter([...state.told.promises, ...state.owed], rows.slice(state.rows.length)) : [];
    return { ...EMPTY_STATE, game: { ...state.game, ...fresh, id }, lastGame: state.lastGame, rows, owed };
  }
  const isBack = rows.length > 0 && id === state.lastGame?.id;
  const game = (isBack && state.lastGame) || { ...startOf(state, reading), ...fresh, id };
  return { ...EMPTY_STATE, game, lastGame: isByHand ? state.game : null, rows };
}

/** By hand, what was chosen and asked on the empty board holds for the game that follows. */
function startOf({ game, rows }: State, reading: BoardReading): State["game"] {
  if (kindOf(reading) !== "manual" || rows.length > 0) return EMPTY_STATE.game;
  const correction = reading.hardMode === null ? game.correction : null;
  // The count of an empty board is the same for every puzzle, and a setting may show it unasked.
  return { ...EMPTY_STATE.game, safest: game.safest, correction, help: { ...game.help, count: false } };
}

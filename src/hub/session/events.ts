// How a session's state changes. Each function is pure, and returns the state itself if nothing changes.

import { mergeHelp } from "../../coach/help.ts";
import type { Help } from "../../coach/types.ts";
import type { Word } from "../../game/types.ts";
import type { BoardAction } from "../../protocol/messages.ts";
import type { BoardReading } from "../../protocol/page-reading.ts";
import { typedGuess } from "../../protocol/page-reading.ts";
import type { Settings } from "../../protocol/settings.ts";
import { canBeAnswerOfLoss } from "../../record/edits.ts";
import type { RecordedGame } from "../../record/format.ts";
import { isSameHelp } from "../help-log.ts";
import { isFinished } from "./game-kind.ts";
import { withBoard } from "./identity.ts";
import { correct, correctionFor } from "./mode.ts";
import { type Promised, withPromise } from "./promises.ts";
import type { Reveals, State } from "./state.ts";

/** The board has been read, or the settings have changed. */
export function onReading(before: State, reading: BoardReading, settings: Settings): State {
  const state = withTyped(withBoard(before, reading), typedGuess(reading));
  const wasFinished = state.rows === before.rows && isFinished(reading);
  const correction = correctionFor(reading, state.game.correction, settings, wasFinished);
  return correction === state.game.correction ? state : { ...state, game: { ...state.game, correction } };
}

/** The record has the finished game, with the mode and the answer that any tab gave it. */
export function onRecorded(
  state: State,
  { mode, answer }: RecordedGame,
  reading: BoardReading,
  settings: Settings,
): State {
  const { game } = state;
  const isSameMode = mode === "unknown" || game.correction?.hard === (mode === "hard");
  if (isSameMode && answer === game.answer) return state;
  const correction = isSameMode ? game.correction : correct(mode === "hard", reading, settings);
  return { ...state, game: { ...game, correction, answer } };
}

/** The board has been read or edited in a private window. */
export function onPrivateUse(state: State): State {
  return state.game.isPrivate ? state : { ...state, game: { ...state.game, isPrivate: true } };
}

export function onAction(state: State, action: BoardAction, reading: BoardReading, settings: Settings): State {
  const { game, reveals } = state;
  const revealing = (change: Partial<Reveals>): State => ({ ...state, reveals: { ...reveals, ...change } });
  switch (action.type) {
    case "reveal": {
      const hints = action.what === "hints" && action.shown ? Math.max(1, reveals.hints) : reveals.hints;
      return revealing({ shown: toggled(reveals.shown, action.what, action.shown), hints });
    }
    case "hints":
      return revealing({ shown: toggled(reveals.shown, "hints", action.count > 0), hints: action.count });
    case "allow":
      return revealing({ allowed: toggled(reveals.allowed, action.what, true) });
    case "unfold":
      return revealing({ unfolded: toggled(reveals.unfolded, action.id, action.shown) });
    case "safest":
      return { ...state, game: { ...game, safest: action.on } };
    case "refused":
      return { ...state, game: { ...game, refused: toggled(game.refused, action.word, true) } };
    case "mode":
      return { ...state, game: { ...game, correction: correct(action.hard, reading, settings) } };
    case "answer": {
      const isPossible = action.word === null || (isFinished(reading) && canBeAnswerOfLoss(action.word, reading.rows));
      return isPossible ? { ...state, game: { ...game, answer: action.word } } : state;
    }
    case "claim":
      return { ...state, game: { ...game, isHeld: false } };
    case "resume":
      return state;
  }
}

/** Help is on show. Its `hints` are those of the present board. `logged` is what any tab has shown of this puzzle. */
export function onHelp(state: State, shown: Help, logged: Help): State {
  const { game, told } = state;
  const before = mergeHelp(game.help, logged);
  const hints = Math.max(told.hints, shown.hints);
  const help = mergeHelp(before, { ...shown, hints: before.hints + hints - told.hints });
  return isSameHelp(help, game.help) ? state : { ...state, game: { ...game, help }, told: { ...told, hints } };
}

export function onPromise(state: State, promise: Promised): State {
  const promises = withPromise(state.told.promises, promise);
  return promises === state.told.promises ? state : { ...state, told: { ...state.told, promises } };
}

/** The player has had time to read this best guess. */
export function onGuessRead(state: State, guess: Word): State {
  const { guesses } = state.told;
  if (guesses.at(-1) === guess) return state;
  return { ...state, told: { ...state.told, guesses: [...guesses.slice(-1), guess] } };
}

/** A check is asked for one word: typing another hides it. */
function withTyped(state: State, checked: Word): State {
  const { reveals } = state;
  if (reveals.checked === checked) return state;
  const lasts = (name: string): boolean => name !== "check" && name !== "figures";
  const [shown, allowed] = [reveals.shown.filter(lasts), reveals.allowed.filter(lasts)];
  return { ...state, reveals: { ...reveals, checked, shown, allowed } };
}

function toggled<T>(items: readonly T[], item: T, present: boolean): T[] {
  const others = items.filter((each) => each !== item);
  return present ? [...others, item] : others;
}

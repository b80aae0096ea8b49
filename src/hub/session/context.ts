import type { MeaningOf } from "../../coach/index.ts";
import { isWon } from "../../game/board.ts";
import { formatBoard } from "../../game/notation.ts";
import type { Board } from "../../game/types.ts";
import type { BoardReading } from "../../protocol/page-reading.ts";
import type { Mode } from "../../protocol/view.ts";
import { adviceKey, problemOf, survey } from "../../solver/index.ts";
import type { Question, StrategyName, Survey } from "../../solver/types.ts";
import { without } from "../../words/custom.ts";
import type { Day } from "../../words/days.ts";
import { lexiconOf } from "../../words/lexicon.ts";
import type { Choices } from "../preferences.ts";
import { isModeFixed, modeOf } from "./mode.ts";
import { type Inherited, inherit } from "./promises.ts";
import type { State } from "./state.ts";
import { listFor, weightsOn } from "./vocabulary.ts";

/** The ways in which a search's question may differ from the context's own. */
export type Variation = Partial<Pick<Question, "board" | "strategy" | "depth" | "rule" | "familiarMargin">>;

/** A question as a search needs it. */
export interface SearchInput {
  readonly question: Question;
  readonly cacheKey: string;
  /** What was promised on an earlier row, as far as it holds for this question. */
  readonly inherited: Inherited | null;
}

/** A checked board with all that the player has chosen for it. */
export interface GameContext {
  /** By the chosen strategy. Where the mode is unknown its rule is hard, since such a guess is legal in both modes. */
  readonly question: Question;
  readonly survey: Survey;
  readonly mode: Mode;
  /** Whether the player has no say in the mode. */
  readonly modeLocked: boolean;
  /** Whether the rarer words are counted in at the player's wish. */
  readonly safest: boolean;
  inputFor(variation: Variation): SearchInput;
  /** What it was made from. While these stay the same, so does the context. */
  readonly inputs: readonly unknown[];
}

export interface ContextInputs {
  readonly reading: BoardReading;
  readonly state: State;
  readonly choices: Choices;
  readonly today: Day;
  /** No part of the context, but what is worked out from it must be worked out again once the meanings are loaded. */
  readonly meaningOf: MeaningOf;
}

export function contextOf(
  board: Board,
  { reading, state, choices, today, meaningOf }: ContextInputs,
  last: GameContext | null,
): GameContext {
  const { game, owed } = state;
  const { settings } = choices;
  const mode = modeOf(reading, game.correction, settings);
  const { length, maxGuesses } = board.variant;
  const inputs = [
    formatBoard(board),
    game.id,
    game.safest,
    game.refused,
    owed,
    mode,
    length,
    maxGuesses,
    choices,
    meaningOf,
  ];
  if (last?.inputs.every((input, index) => input === inputs[index])) return last;

  // A review looks back over the whole game, on the list that the player chose, however safely it was played.
  const isOver = isWon(board) || board.length >= maxGuesses;
  const list = without(listFor(choices, length, isOver ? [] : board), game.refused);
  const wider = game.safest && !isOver ? list.wider : undefined;
  const [strategy, depth = 1] = settings.strategy.split(":");
  const question: Question = {
    board,
    list: wider ?? list,
    rule: mode === "normal" ? "normal" : "hard",
    strategy: strategy as StrategyName,
    depth: Number(depth),
    weights: weightsOn(reading, choices, today),
    preferLikely: true,
    everyday: settings.everyday ? lexiconOf(length).familiar : undefined,
  };
  const found = survey(question);
  const variations = new Map<string, SearchInput>();
  const inputFor = (variation: Variation): SearchInput => {
    const varied = { ...question, ...variation };
    const name = [varied.board.length, varied.strategy, varied.depth, varied.rule, varied.familiarMargin].join();
    const input = variations.get(name) ?? {
      question: varied,
      cacheKey: adviceKey(varied),
      inherited:
        varied.board === board && owed.length > 0 ? inherit(owed, problemOf(varied, found), varied.strategy) : null,
    };
    variations.set(name, input);
    return input;
  };
  return {
    question,
    survey: found,
    mode,
    modeLocked: isModeFixed(reading),
    safest: !!wider,
    inputFor,
    inputs,
  };
}

// The module's exports. src/solver/engine.ts is their only caller.

import { RESTRICTIONS } from "./answer-only";
import { INBOX } from "./inbox";
import { allocate } from "./memory";
import { OUTBOX } from "./outbox";
import { IDS_IN, WORD_IN } from "./root";
import { MOVES_IN } from "./stage";
import { DICTIONARY } from "./words";

export { nodeCount } from "./host";
export { readInbox } from "./inbox";
export { setLimits } from "./limits";
export * from "./odds/index";
export { emptyOutbox } from "./outbox";
export { addPlayedRow, clearBoard, forgetSearch, openBoard } from "./root";
export {
  findBetter,
  foundValue,
  guessAt,
  keepMoves,
  listOpenMoves,
  lookAhead,
  measureEveryWord,
  openStage,
  openStageAmong,
  restartMoves,
  setIncumbent,
  stageProgress,
  tracePlan,
  tryWord,
} from "./stage";
export { setDictionary } from "./words";

export const dictionaryIn: usize = DICTIONARY;
export const restrictionsIn: usize = RESTRICTIONS;
export const idsIn: usize = IDS_IN;
export const movesIn: usize = MOVES_IN;
export const wordIn: usize = WORD_IN;
export const inbox: usize = INBOX;
export const outbox: usize = OUTBOX;
/** Room for the call stack of a paused search. */
export const pausedStackBytes: usize = 1 << 17;
export const pausedStack: usize = allocate(pausedStackBytes);

import type { Rule, Word } from "../game/types.ts";
import { kernelModule } from "./kernel-module.ts";
import * as constants from "./kernels/constants.ts";
import type { Steps } from "./work.ts";

/** The numbers by which the kernels know each rule and each objective. */
export const RULE_IDS: Readonly<Record<Rule, number>> = {
  normal: constants.NORMAL,
  hard: constants.HARD,
  strict: constants.STRICT,
};
export const OBJECTIVE_IDS = {
  total: constants.TOTAL,
  losses: constants.LOSSES,
  pairs: constants.PAIRS,
  largest: constants.LARGEST,
} as const;

/** Limits that trade time against memory. They change no value. */
export interface Limits {
  /** The work between two pauses, in rough processor cycles. */
  readonly sliceWork: number;
  /** The transposition table is emptied when its entries take more than this. */
  readonly memoBytes: number;
  /** A larger table of colours is not kept: its colours are worked out again for each scan. */
  readonly tableCells: number;
  /** How long a search waits before it invests in a reduced pool, labels, cores or a message to other threads. */
  readonly patience: number;
}

const DEFAULT_LIMITS: Limits = {
  // About a millisecond.
  sliceWork: 2_500_000,
  memoBytes: constants.MOST_MEMO_BYTES,
  tableCells: 24 << 20,
  // A node reduces its pool once it has done a few times the work that reducing takes.
  patience: 1000,
};
let limits = DEFAULT_LIMITS;

/** Sets the limits for the boards that are opened from now on. Any that is left out has its default. */
export function useLimits(changed: Partial<Limits>): void {
  limits = { ...DEFAULT_LIMITS, ...changed };
}

export function limitsInUse(): Limits {
  return limits;
}

/** A number of slices to wait that is `usual` at the default patience, and in proportion to it otherwise. At least 1. */
export function slicesToWait(usual: number): number {
  return Math.max(1, Math.round((usual * limits.patience) / DEFAULT_LIMITS.patience));
}

/** The exports of src/solver/kernels/index.ts, and those that Asyncify adds. */
export interface Kernels {
  readonly memory: WebAssembly.Memory;
  readonly dictionaryIn: WebAssembly.Global;
  readonly restrictionsIn: WebAssembly.Global;
  readonly idsIn: WebAssembly.Global;
  readonly movesIn: WebAssembly.Global;
  readonly wordIn: WebAssembly.Global;
  readonly inbox: WebAssembly.Global;
  readonly outbox: WebAssembly.Global;
  readonly pausedStack: WebAssembly.Global;
  readonly pausedStackBytes: WebAssembly.Global;
  readonly foundValue: WebAssembly.Global;
  setDictionary(size: number): void;
  setLimits(sliceWork: number, memoBytes: number, tableCells: number, patience: number): void;
  clearBoard(rule: number): void;
  addPlayedRow(code: number): void;
  openBoard(size: number): void;
  forgetSearch(): void;
  openStage(objective: number, guessesLeft: number): void;
  openStageAmong(objective: number, guessesLeft: number, count: number): void;
  stageProgress(): number;
  restartMoves(): void;
  listOpenMoves(): number;
  keepMoves(count: number): void;
  guessAt(index: number): number;
  findBetter(bound: number, rival: number): number;
  setIncumbent(bound: number, rival: number): void;
  tryWord(beta: number): number;
  lookAhead(objective: number, depth: number, beta: number): number;
  measureEveryWord(objective: number): number;
  tracePlan(): void;
  nodeCount(): number;
  emptyOutbox(): number;
  readInbox(bytes: number): void;
  asyncify_start_unwind(stack: number): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(stack: number): void;
  asyncify_stop_rewind(): void;
}

/** WebAssembly memory never shrinks and is slow to be collected, so finished engines are used again. */
const idle: Engine[] = [];

/** One instance of the kernels. It serves one board at a time. */
export class Engine {
  readonly kernels: Kernels;
  /** Called for each step of a plan that is being traced. */
  onStep: (level: number, code: number, guess: number) => void = () => {};
  private dictionary: readonly Word[] = [];
  private paused = false;

  private constructor(private readonly length: number) {
    const instance = new WebAssembly.Instance(kernelModule(length), {
      host: {
        pause: () => this.pause(),
        reportStep: (level: number, code: number, guess: number) => this.onStep(level, code, guess),
      },
    });
    this.kernels = instance.exports as unknown as Kernels;
  }

  static borrow(dictionary: readonly Word[]): Engine {
    const { length } = dictionary[0] as Word;
    const spare = idle.findLastIndex((engine) => engine.length === length);
    // An engine for another length makes way, so that there are never more than have been in use at once.
    const [last] = idle.splice(spare, 1);
    const engine = last?.length === length ? last : new Engine(length);
    engine.kernels.setLimits(limits.sliceWork, limits.memoBytes, limits.tableCells, limits.patience);
    if (engine.dictionary !== dictionary) {
      engine.writeWords(engine.kernels.dictionaryIn.value, dictionary);
      engine.kernels.setDictionary(dictionary.length);
      engine.dictionary = dictionary;
    }
    return engine;
  }

  giveBack(): void {
    idle.push(this);
  }

  writeWord(word: Word): void {
    this.writeWords(this.kernels.wordIn.value, [word]);
  }

  writeIds(ids: readonly number[]): void {
    new Uint16Array(this.kernels.memory.buffer, this.kernels.idsIn.value, ids.length).set(ids);
  }

  /** The ranks of the stage's moves that are not yet ruled out, ascending. The search may be paused. */
  openMoves(): Int32Array {
    const { memory, movesIn, listOpenMoves } = this.kernels;
    return new Int32Array(memory.buffer, movesIn.value, listOpenMoves()).slice();
  }

  /** Limits the stage to the moves with these ranks, which ascend. The search may be paused. */
  keepMoves(ranks: Int32Array): void {
    new Int32Array(this.kernels.memory.buffer, this.kernels.movesIn.value, ranks.length).set(ranks);
    this.kernels.keepMoves(ranks.length);
  }

  /** What the search has proved since the last call, for other engines that have the same board open. */
  takeFindings(): Uint8Array {
    const { memory, outbox, emptyOutbox } = this.kernels;
    return new Uint8Array(memory.buffer, outbox.value, emptyOutbox()).slice();
  }

  addFindings(findings: Uint8Array): void {
    const { memory, inbox, readInbox } = this.kernels;
    new Uint8Array(memory.buffer).set(findings, inbox.value);
    readInbox(findings.length);
  }

  /** Makes one call to the kernels, and yields each time they pause. */
  *call<T>(entry: () => T): Steps<T> {
    // An earlier call may have been dropped while it was paused.
    this.paused = false;
    let result = entry();
    while (this.paused) {
      this.kernels.asyncify_stop_unwind();
      yield;
      this.kernels.asyncify_start_rewind(this.kernels.pausedStack.value);
      result = entry();
    }
    return result;
  }

  /** The kernels call this once to pause, and once more when they are back where they were. */
  private pause(): void {
    this.paused = !this.paused;
    if (!this.paused) {
      this.kernels.asyncify_stop_rewind();
      return;
    }
    const stack: number = this.kernels.pausedStack.value;
    new Uint32Array(this.kernels.memory.buffer, stack, 2).set([stack + 8, stack + this.kernels.pausedStackBytes.value]);
    this.kernels.asyncify_start_unwind(stack);
  }

  private writeWords(address: number, words: readonly Word[]): void {
    const bytes = new Uint8Array(this.kernels.memory.buffer, address, words.length * constants.WORD_BYTES);
    new TextEncoder().encodeInto(words.join(" ".repeat(constants.WORD_BYTES - this.length)), bytes);
  }
}

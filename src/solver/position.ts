import { decodeColours, encodeColours } from "../game/colours.ts";
import type { Colours, Word } from "../game/types.ts";
import { Engine, OBJECTIVE_IDS, RULE_IDS } from "./engine.ts";
import { ANSWER_ONLY, AVOIDED, ENDLESS, LIKELIEST_ONLY, NEVER } from "./kernels/constants.ts";
import type { Problem } from "./problem.ts";
import type { Plan } from "./types.ts";
import type { Steps } from "./work.ts";

export { ENDLESS, NEVER };

/** What a search minimises. Each has a module in kernels/objectives. */
export type Objective = keyof typeof OBJECTIVE_IDS;

export interface Found {
  readonly guess: Word;
  readonly value: number;
}

/** One search of the board. Without `among`, the first guess may be any that can be best. */
export interface Stage {
  readonly objective: Objective;
  readonly limit: number;
  readonly among?: readonly Word[] | undefined;
}

interface GrowingPlan {
  guess: Word;
  next?: Record<Colours, GrowingPlan>;
}

let nodesSoFar = 0;

/** The guesses tried by all searches that have ended. It is the same on every machine. */
export function nodesSearched(): number {
  return nodesSoFar;
}

/** Opens the problem's candidates in the kernels for the time that `use` runs. */
export function* withPosition<T>(
  problem: Problem,
  use: (position: Position) => Steps<T>,
  unlikely?: ReadonlySet<Word>,
): Steps<T> {
  return yield* whileOpen(new Position(problem.unweighted()), use, unlikely);
}

export function* whileOpen<T>(
  position: Position,
  use: (position: Position) => Steps<T>,
  unlikely?: ReadonlySet<Word>,
): Steps<T> {
  try {
    yield* position.open(unlikely);
    return yield* use(position);
  } finally {
    position.close();
  }
}

/** A problem that is open in the kernels. It is searched in stages, each for one objective and one limit on guesses. */
export class Position {
  protected openStage: Stage | null = null;

  constructor(
    readonly problem: Problem,
    readonly engine: Engine = Engine.borrow(problem.dictionary),
  ) {}

  /** The same open board with another number of guesses left. What was learnt of it is shared. */
  within(guessesLeft: number): Position {
    return new Position(this.problem.within(guessesLeft), this.engine);
  }

  /** An answer-only word that is `unlikely` may be guessed only where it is the first candidate. */
  *open(unlikely?: ReadonlySet<Word>): Steps<void> {
    const { engine, problem } = this;
    const { memory, restrictionsIn } = engine.kernels;
    const restrictions = new Uint8Array(memory.buffer, restrictionsIn.value, problem.dictionary.length).fill(0);
    for (const word of problem.answerOnly) {
      const id = problem.idOf(word);
      if (id !== undefined) restrictions[id] = unlikely?.has(word) ? LIKELIEST_ONLY : ANSWER_ONLY;
    }
    for (const word of problem.avoided) restrictions[problem.idOf(word) as number] = AVOIDED;
    engine.kernels.clearBoard(RULE_IDS[problem.rule]);
    for (const row of problem.rule === "hard" ? problem.played : []) {
      engine.writeWord(row.guess);
      engine.kernels.addPlayedRow(encodeColours(row.colours));
    }
    this.writeIds(problem.candidates);
    yield* engine.call(() => engine.kernels.openBoard(problem.candidates.length));
  }

  /** Whether what the kernels have learnt is the same on every run. It is, unless other threads may have had a part. */
  get isRepeatable(): boolean {
    return true;
  }

  /** Forgets all that the kernels have learnt, and starts the stage again. */
  *reopen(): Steps<void> {
    const { objective, limit, among } = this.openStage as Stage;
    nodesSoFar += this.engine.kernels.nodeCount();
    yield* this.engine.call(this.engine.kernels.forgetSearch);
    yield* this.stage(objective, limit, among);
  }

  close(): void {
    nodesSoFar += this.engine.kernels.nodeCount();
    this.engine.giveBack();
  }

  /** Starts to go through the guesses afresh: all that can be best, or else every legal one of the words `among`. */
  *stage(objective: Objective, limit: number, among?: readonly Word[]): Steps<void> {
    const { kernels } = this.engine;
    const [id, guesses] = [OBJECTIVE_IDS[objective], Math.min(limit, ENDLESS)];
    this.openStage = { objective, limit, among };
    if (among) this.writeIds(among);
    yield* this.engine.call(() =>
      among ? kernels.openStageAmong(id, guesses, among.length) : kernels.openStage(id, guesses),
    );
  }

  /** The share of this stage's guesses that is settled. */
  get progress(): number {
    return this.engine.kernels.stageProgress();
  }

  /** The guess of each of this stage's moves, in order. A candidate may be there twice. */
  moves(): Word[] {
    const { guessAt } = this.engine.kernels;
    const words: Word[] = [];
    for (let id = guessAt(0); id >= 0; id = guessAt(words.length)) words.push(this.problem.dictionary[id] as Word);
    return words;
  }

  /** The first guesses that this stage tries: those that make the most groups. */
  promising(count: number, isWanted: (word: Word) => boolean = () => true): Word[] {
    const words = new Set<Word>();
    for (let index = 0; words.size < count; index++) {
      const word = this.problem.dictionary[this.engine.kernels.guessAt(index)];
      if (word === undefined) break;
      if (isWanted(word)) words.add(word);
    }
    return [...words];
  }

  /** The stage's next guess with a value under `bound`, or equal to it and preferred to `rival`. */
  *findBetter(bound: number, rival: Word | null = null): Steps<Found | null> {
    const { kernels } = this.engine;
    const rivalId = this.idOfRival(rival);
    const guess = this.problem.dictionary[yield* this.engine.call(() => kernels.findBetter(bound, rivalId))];
    return guess === undefined ? null : { guess, value: kernels.foundValue.value };
  }

  /** Gives a paused `findBetter` a lower bound or a better rival. The move that it is trying keeps the old ones. */
  setIncumbent(bound: number, rival: Word | null): void {
    this.engine.kernels.setIncumbent(bound, this.idOfRival(rival));
  }

  /** The value of any five letters in this stage if that is under `bound`, and otherwise a number that is not. */
  *valueOf(guess: Word, bound: number = NEVER): Steps<number> {
    this.engine.writeWord(guess);
    return yield* this.engine.call(() => this.engine.kernels.tryWord(bound));
  }

  /** The same for a classic strategy's measure after `depth` guesses. It needs no stage. */
  *lookAhead(guess: Word, objective: Objective, depth: number, bound: number): Steps<number> {
    this.engine.writeWord(guess);
    return yield* this.engine.call(() => this.engine.kernels.lookAhead(OBJECTIVE_IDS[objective], depth, bound));
  }

  /** That measure after one guess, for each word of the dictionary, legal or not. */
  *measureDictionary(objective: Objective): Steps<Int32Array> {
    const { kernels } = this.engine;
    const address = yield* this.engine.call(() => kernels.measureEveryWord(OBJECTIVE_IDS[objective]));
    return new Int32Array(kernels.memory.buffer, address, this.problem.dictionary.length).slice();
  }

  /** A plan that reaches the value of `guess` in this stage, which must be under `NEVER`. */
  *planFor(guess: Word, trace: () => void = this.engine.kernels.tracePlan): Steps<Plan> {
    const path: GrowingPlan[] = [{ guess }];
    this.engine.onStep = (level, code, id): void => {
      const parent = path[level - 1] as GrowingPlan;
      path[level] = { guess: this.problem.dictionary[id] as Word };
      parent.next ??= {};
      parent.next[decodeColours(code, guess.length)] = path[level];
    };
    this.engine.writeWord(guess);
    yield* this.engine.call(trace);
    return path[0] as Plan;
  }

  private idOfRival(rival: Word | null): number {
    return rival === null ? -1 : (this.problem.idOf(rival) ?? -1);
  }

  private writeIds(words: readonly Word[]): void {
    this.engine.writeIds(words.map((word) => this.problem.idOf(word) as number));
  }
}

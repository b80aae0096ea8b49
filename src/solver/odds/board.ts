// A weighted board in the kernels.
import type { Word } from "../../game/types.ts";
import type { Kernels } from "../engine.ts";
import { ENDLESS, type Position, withPosition } from "../position.ts";
import { Problem } from "../problem.ts";
import type { Plan } from "../types.ts";
import type { Steps } from "../work.ts";
import type { Scale, Value } from "./scale.ts";

/** The exports of kernels/odds/index.ts. */
interface OddsKernels extends Kernels {
  readonly weightsIn: WebAssembly.Global;
  openOdds(counted: number, guessesLeft: number): void;
  setBeamWidth(width: number): void;
  beamCuts(): number;
  certainGuess(): number;
  boundFirstGuesses(): number;
  isWordUnder(lost: number, cost: number): number;
  traceOddsPlan(): void;
}

/** A legal first guess, and the least cost that it can have if it loses no word. */
export interface FirstGuess {
  readonly word: Word;
  readonly leastCost: number;
}

const WIDEST_BEAM = 2 ** 31 - 1;

/** Opens the board for the time that `use` runs. It needs at least two guesses left. */
export function withOddsBoard<T>(scale: Scale, use: (board: OddsBoard) => Steps<T>): Steps<T> {
  const { problem, words, counted } = scale;
  function* open(position: Position): Steps<T> {
    const board = new OddsBoard(position);
    yield* board.open(scale);
    return yield* use(board);
  }
  const unlikely = new Set([...problem.rarer, ...words.slice(counted)]);
  return withPosition(Problem.of({ ...problem, candidates: words, rarer: [] }), open, unlikely);
}

export class OddsBoard {
  private readonly kernels: OddsKernels;

  constructor(private readonly position: Position) {
    this.kernels = position.engine.kernels as OddsKernels;
  }

  *open({ weights, counted, problem }: Scale): Steps<void> {
    const { kernels } = this;
    new Float64Array(kernels.memory.buffer, kernels.weightsIn.value, weights.length).set(weights);
    yield* this.position.engine.call(() => kernels.openOdds(counted, Math.min(problem.guessesLeft, ENDLESS - 1)));
  }

  get size(): number {
    return this.position.problem.candidates.length;
  }

  /** Lets each later position try only this many guesses. */
  setBeamWidth(width: number): void {
    this.kernels.setBeamWidth(Math.min(width, WIDEST_BEAM));
  }

  /** Rises each time the beam leaves a guess out. What is found while it stays the same is proved. */
  get beamCuts(): number {
    return this.kernels.beamCuts();
  }

  /** A guess after which every word can be won, or null if none is found within the beam. */
  *certainGuess(): Steps<Word | null> {
    return this.position.problem.dictionary[yield* this.position.engine.call(this.kernels.certainGuess)] ?? null;
  }

  /** Every legal first guess, the most promising first. */
  *firstGuesses(): Steps<FirstGuess[]> {
    const { dictionary } = this.position.problem;
    const address = yield* this.position.engine.call(this.kernels.boundFirstGuesses);
    const bounds = new Float64Array(this.kernels.memory.buffer, address, dictionary.length);
    return dictionary
      .map((word, id) => ({ word, leastCost: bounds[id] as number }))
      .filter(({ leastCost }) => leastCost < Infinity)
      .sort((a, b) => a.leastCost - b.leastCost);
  }

  /** Whether the guess has a value under `beta`. */
  *isUnder(guess: Word, beta: Value): Steps<boolean> {
    const { engine } = this.position;
    engine.writeWord(guess);
    return (yield* engine.call(() => this.kernels.isWordUnder(beta.lost, beta.cost))) === 1;
  }

  /** The best plan that starts with `guess`, within the beam. */
  planFor(guess: Word): Steps<Plan> {
    return this.position.planFor(guess, this.kernels.traceOddsPlan);
  }
}

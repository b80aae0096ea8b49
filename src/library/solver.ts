import { fullReview } from "../coach/index.ts";
import { InputError, quote } from "../game/errors.ts";
import { formatBoard } from "../game/notation.ts";
import type { Variant } from "../game/variant.ts";
import { chances, loadKernels, type Question, solveWithFamiliar, ThreadPool } from "../solver/index.ts";
import { lexiconOf } from "../words/lexicon.ts";
import { SolverError } from "./errors.ts";
import { ADVICE_FIELDS, copyOf, FAMILIAR_FIELDS, REVIEW_FIELDS, ROW_FIELDS } from "./fields.ts";
import { hintsWithStanding } from "./hints.ts";
import { type CheckedOptions, checkOptions, narrowed, questionOf } from "./options.ts";
import { inSlices } from "./run.ts";
import { badOption } from "./schema.ts";
import { startInlineThread } from "./threads.ts";
import type { CallOptions, Hints, Review, Solution, Solver, SolverOptions } from "./types.ts";

/** Checks the options and gets the solver ready. It rejects with an `InputError` or a `SolverError`. */
export async function createSolver(options: SolverOptions = {}): Promise<Solver> {
  return solverWith(checkOptions(options));
}

export async function solverWith(checked: CheckedOptions): Promise<Solver> {
  await prepare(checked.variant);
  return {
    solve: async (board = "", call = {}) => solveBoard(checked, board, signalOf(call)),
    review: async (board, call = {}) => reviewGame(checked, board, signalOf(call)),
    hints: async (board, call = {}) => giveHints(checked, board, signalOf(call)),
  };
}

async function prepare({ length }: Variant): Promise<void> {
  await loadKernels(length).catch((cause: Error) => {
    throw new SolverError(`The solver's WebAssembly cannot be loaded: ${cause.message}`, { cause });
  });
}

/** The question for a board, once the kernels for its length are ready. */
async function ask(options: CheckedOptions, board: string): Promise<Question> {
  const question = questionOf(options, board);
  await prepare(question.board.variant);
  return question;
}

function signalOf(call: CallOptions): AbortSignal | undefined {
  const isObject = typeof call === "object" && call !== null && !(call instanceof AbortSignal);
  if (!isObject || (call.signal !== undefined && typeof call.signal?.throwIfAborted !== "function"))
    throw badOption("The second argument must be { signal }, with an AbortSignal");
  for (const key of Object.keys(call)) if (key !== "signal") warnOfIgnored(key);
  return call.signal;
}

const warnedOf = new Set<string>();

/** Programs may rely on such a call, so it cannot be refused. Each key is warned of once. */
function warnOfIgnored(key: string): void {
  if (warnedOf.has(key)) return;
  warnedOf.add(key);
  console.warn(`Lifeline ignores ${quote(key)} in a call, which takes only { signal }. Give options to createSolver.`);
}

async function solveBoard(options: CheckedOptions, board: string, signal?: AbortSignal): Promise<Solution> {
  const start = performance.now();
  const asked = await ask(options, board);
  // The search and the chances each go through the list, which on an easy board is most of the work.
  const question = { ...asked, list: narrowed(asked.list, asked.board), preferLikely: true };
  const { familiar } = lexiconOf(question.board.variant.length);
  const threads = new ThreadPool(startInlineThread, (options.threadCount ?? 1) - 1);
  const advice = await inSlices(options, () => solveWithFamiliar({ ...question, threads }, familiar), signal);
  return {
    board: formatBoard(question.board),
    rule: question.rule,
    ...copyOf(advice, ADVICE_FIELDS),
    familiar: advice.familiar && copyOf(advice.familiar, FAMILIAR_FIELDS),
    chances: Object.fromEntries(chances(question)),
    widened: advice.list !== options.list.name,
    ms: Math.round((performance.now() - start) * 10) / 10,
  };
}

async function reviewGame(options: CheckedOptions, board: string, signal?: AbortSignal): Promise<Review> {
  const question = await ask(options, board);
  if (question.board.length === 0) throw new InputError("no-words", "There are no rows to review");
  // Each row is a board of its own.
  const timeLimit = options.timeLimit * question.board.length;
  const review = await inSlices({ timeLimit }, () => fullReview(question), signal);
  return { ...copyOf(review, REVIEW_FIELDS), rows: review.rows.map((row) => copyOf(row, ROW_FIELDS)) };
}

async function giveHints(options: CheckedOptions, board: string, signal?: AbortSignal): Promise<Hints> {
  const question = await ask(options, board);
  return inSlices(options, () => hintsWithStanding(question), signal);
}

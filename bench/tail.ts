// Times the exact search on its slowest boards, beside the checkout named by --baseline. See docs/threads.md.
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { type BenchBoard, benchBoards, randomBoards, WARM_UP } from "./boards.ts";
import { solverOf } from "./checkout.ts";
import { clockTimer, simulatedTimer, type Timer, type Timing } from "./timers.ts";

const { values } = parseArgs({
  options: {
    baseline: { type: "string" },
    boards: { type: "string", default: "slow" },
    half: { type: "string" },
    cap: { type: "string" },
    threads: { type: "string", default: `${availableParallelism()}` },
    predict: { type: "string" },
    runs: { type: "string", default: "1" },
  },
});
const SETS: Readonly<Record<string, () => BenchBoard[]>> = {
  slow: () => benchBoards("slow").filter(({ isUnfinished }) => !isUnfinished),
  slowest: () => benchBoards("slow").filter(({ isUnfinished }) => isUnfinished),
  usual: () => benchBoards("benchmark"),
  random: () => randomBoards(300),
};
const boards = SETS[values.boards]?.();
if (!boards) throw new Error(`--boards takes one of ${Object.keys(SETS).join(", ")}`);
if (![undefined, "1", "2"].includes(values.half)) throw new Error("--half takes 1 or 2, for every other board");
const isRandom = values.boards === "random";
const cap = Number(values.cap ?? (isRandom ? 1 : 60));
if (!(cap > 0)) throw new Error("--cap takes the seconds after which a board is given up");
const runs = Number(values.runs);
if (!(Number.isInteger(runs) && runs > 0)) throw new Error("--runs takes how often each board is timed");
const counts = `${values.threads},${values.predict ?? 1}`;
if (!/^[1-9]\d*(,[1-9]\d*)+$/.test(counts)) throw new Error("--threads and --predict take numbers, such as 2 or 1,2");

/** The columns of the table. The first is the one that the others are compared with. */
const timers = new Map<string, Timer>();
if (boards[0]) {
  const own = await solverOf(fileURLToPath(new URL("..", import.meta.url)), boards[0]);
  if (values.baseline) timers.set("baseline", clockTimer(await solverOf(values.baseline, boards[0]), 1));
  for (const count of values.threads.split(",")) timers.set(`threads: ${count}`, clockTimer(own, Number(count)));
  for (const count of values.predict?.split(",") ?? [])
    timers.set(`predicted: ${count}`, simulatedTimer(own, Number(count)));
}

function printRow(name: string, cells: readonly (string | number)[]): void {
  console.log(name.padEnd(24) + cells.map((cell) => `${cell}`.padStart(14)).join(""));
}

const inSeconds = (times: readonly number[]): string[] => times.map((seconds) => seconds.toFixed(2));
const isProved = ({ advice }: Timing): boolean => advice.proof === "full";
const valuesOf = ({ advice }: Timing): string => `${advice.worstCase} ${advice.total}`;

/** The values must be the same in every column, and this checkout's whole advice for any number of threads. */
function checkResults(board: BenchBoard, timings: readonly Timing[]): void {
  const proved = timings.filter(isProved).map(valuesOf);
  const own = timings.slice(values.baseline ? 1 : 0).filter(isProved);
  if (new Set([...proved, ...(board.reference ? [board.reference] : [])]).size > 1) {
    console.error(`The values of ${board.board} differ: ${proved.join(" and ")}. Reference: ${board.reference}.`);
    process.exitCode = 1;
  } else if (own.some(({ advice }) => !isDeepStrictEqual(advice, own[0]?.advice))) {
    console.error(`The advice for ${board.board} depends on the number of threads.`);
    process.exitCode = 1;
  }
}

async function timeBoard(board: BenchBoard, limit: number): Promise<Timing[]> {
  const timings: Timing[] = [];
  for (const timer of timers.values()) timings.push(await timer(board, limit));
  return timings;
}

/** Each column's least time, which is the one that other work on the machine has disturbed least. */
async function quickestOfRuns(board: BenchBoard): Promise<Timing[]> {
  const quickest: Timing[] = [];
  for (let run = 0; run < runs; run++) {
    const timings = await timeBoard(board, cap);
    checkResults(board, timings);
    for (const [column, timing] of timings.entries())
      if (timing.seconds < (quickest[column]?.seconds ?? Infinity)) quickest[column] = timing;
  }
  return quickest;
}

printRow("Seconds", ["worst total", ...timers.keys()]);
for (const mode of ["normal", "hard"]) {
  const own = boards
    .filter((board) => board.mode === mode)
    .filter((_, index) => !values.half || (index % 2) + 1 === Number(values.half));
  for (const board of WARM_UP) if (own[0]) await timeBoard({ ...own[0], board }, 0.3);
  const results: Timing[][] = [];
  for (const board of own) {
    const timings = await quickestOfRuns(board);
    const proved = timings.find(isProved);
    if (!isRandom || !timings.every(isProved)) {
      const times = inSeconds(timings.map(({ seconds }) => seconds));
      printRow(`${mode} ${board.board}`, [proved ? valuesOf(proved) : "not proved", ...times]);
    }
    results.push(timings);
  }
  const columns = [...timers].map((_, index) => results.map((timings) => timings[index] as Timing));
  const sums = columns.map((column) => column.reduce((sum, { seconds }) => sum + seconds, 0));
  printRow(`${mode}, all ${own.length}`, ["", ...inSeconds(sums)]);
  printRow("  times as fast", ["", ...sums.map((sum) => ((sums[0] as number) / sum).toFixed(2))]);
  printRow(`  not proved in ${cap} s`, ["", ...columns.map((column) => column.filter((one) => !isProved(one)).length)]);
}

// Times the exact search on first-row boards, beside the peer named in LIFELINE_PEER and the checkout named by
// --baseline. See docs/figures.md.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { type BenchBoard, benchBoards } from "./boards.ts";
import { checkCheckout } from "./checkout.ts";
import type { Measurement } from "./one-board.ts";

const { unfinished = false, baseline } = parseArgs({
  options: { unfinished: { type: "boolean" }, baseline: { type: "string" } },
}).values;
const peer = process.env.LIFELINE_PEER && !unfinished ? resolve(process.env.LIFELINE_PEER) : null;
if (peer && !existsSync(peer)) throw new Error(`LIFELINE_PEER names ${peer}, and there is no such file`);
if (baseline) checkCheckout(baseline);

function runCheckout(folder: string, board: BenchBoard): Measurement {
  const script = resolve(folder, "bench/one-board.ts");
  return JSON.parse(
    execFileSync(process.execPath, [...process.execArgv, script, JSON.stringify(board)], { encoding: "utf8" }),
  );
}

/** The peer is told the worst case, so it has only the total to find. */
function runPeer(
  program: string,
  { mode, board, answers, guesses }: BenchBoard,
  worstCase: number,
): { total: number; seconds: number } {
  const args = ["-a", guesses, "-h", answers, "-w", board.replace(":", "."), "-g", `${1 + worstCase}`, "-z", "-2"];
  const output = execFileSync(program, mode === "hard" ? [...args, "-H"] : args, { encoding: "utf8", cwd: tmpdir() });
  const [total, seconds] = [/Best first guess score = (\d+)/, /Time taken = ([\d.]+)s/].map((line) =>
    Number(line.exec(output)?.[1]),
  );
  if (total === undefined || !(Number(seconds) >= 0)) throw new Error(`The peer's output has no result:\n${output}`);
  return { total, seconds: Number(seconds) };
}

function printRow(name: string, cells: readonly (string | number | null)[]): void {
  console.log(name.padEnd(20) + cells.map((cell) => `${cell ?? "-"}`.padStart(10)).join(""));
}

function cost(
  { seconds, nodes, megabytes }: Pick<Measurement, "seconds" | "nodes" | "megabytes">,
  peerSeconds: number | null,
  baselineSeconds: number | null,
): (string | number | null)[] {
  const ratioTo = (time: number): string | null => (peerSeconds === null ? null : (peerSeconds / time).toFixed(1));
  return [
    seconds.toFixed(3),
    nodes,
    megabytes.toFixed(0),
    ...(peer ? [peerSeconds?.toFixed(2) ?? null, ratioTo(seconds)] : []),
    ...(baselineSeconds === null ? [] : [baselineSeconds.toFixed(3), ...(peer ? [ratioTo(baselineSeconds)] : [])]),
  ];
}

const boards = benchBoards().filter(({ isUnfinished }) => isUnfinished === unfinished);
printRow("", [
  "words",
  "worst",
  "total",
  "proof",
  "seconds",
  "nodes",
  "peak MB",
  ...(peer ? ["peer", "ratio"] : []),
  ...(baseline ? ["baseline", ...(peer ? ["its ratio"] : [])] : []),
]);
for (const mode of ["hard", "normal"]) {
  const sum = { boards: 0, proved: 0, seconds: 0, nodes: 0, megabytes: 0, peerSeconds: 0, baselineSeconds: 0 };
  for (const board of boards.filter((each) => each.mode === mode)) {
    const ours = runCheckout(fileURLToPath(new URL("..", import.meta.url)), board);
    const earlier = baseline ? runCheckout(baseline, board) : null;
    const theirs = peer && ours.worstCase !== null ? runPeer(peer, board, ours.worstCase) : null;
    printRow(`${mode} ${board.board}`, [
      ours.candidates,
      ours.worstCase,
      ours.total,
      ours.proof,
      ...cost(ours, theirs?.seconds ?? null, earlier?.seconds ?? null),
    ]);
    const values = `${ours.worstCase} ${ours.total}`;
    if ((board.reference ?? values) !== values || (theirs && theirs.total !== ours.total)) {
      console.error(
        `The values differ. Lifeline: ${values}. Reference: ${board.reference}. The peer's total: ${theirs?.total}.`,
      );
      process.exitCode = 1;
    }
    sum.boards++;
    sum.proved += Number(ours.proof === "full");
    sum.seconds += ours.seconds;
    sum.nodes += ours.nodes;
    sum.megabytes = Math.max(sum.megabytes, ours.megabytes);
    sum.peerSeconds += theirs?.seconds ?? 0;
    sum.baselineSeconds += earlier?.seconds ?? 0;
  }
  printRow(`${mode}, all`, [
    "",
    "",
    "",
    `${sum.proved} of ${sum.boards}`,
    ...cost(sum, sum.peerSeconds, baseline ? sum.baselineSeconds : null),
  ]);
}
if (peer && !process.exitCode) console.log("Lifeline and the peer agree on every board.");

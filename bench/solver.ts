// Times the exact search on first-row boards, beside the peer named in LIFELINE_PEER. See docs/figures.md.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { type BenchBoard, benchBoards } from "./boards.ts";
import type { Measurement } from "./one-board.ts";

const { unfinished = false } = parseArgs({ options: { unfinished: { type: "boolean" } } }).values;
const peer = process.env.LIFELINE_PEER && !unfinished ? resolve(process.env.LIFELINE_PEER) : null;
if (peer && !existsSync(peer)) throw new Error(`LIFELINE_PEER names ${peer}, and there is no such file`);

function runOurs(board: BenchBoard): Measurement {
  const script = fileURLToPath(new URL("one-board.ts", import.meta.url));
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
): (string | number)[] {
  const ours = [seconds.toFixed(3), nodes, megabytes.toFixed(0)];
  return peerSeconds === null ? ours : [...ours, peerSeconds.toFixed(2), (peerSeconds / seconds).toFixed(1)];
}

const boards = benchBoards().filter(({ isUnfinished }) => isUnfinished === unfinished);
printRow("", ["words", "worst", "total", "proof", "seconds", "nodes", "peak MB", ...(peer ? ["peer", "ratio"] : [])]);
for (const mode of ["hard", "normal"]) {
  const sum = { boards: 0, proved: 0, seconds: 0, nodes: 0, megabytes: 0, peerSeconds: 0 };
  for (const board of boards.filter((each) => each.mode === mode)) {
    const ours = runOurs(board);
    const theirs = peer && ours.worstCase !== null ? runPeer(peer, board, ours.worstCase) : null;
    printRow(`${mode} ${board.board}`, [
      ours.candidates,
      ours.worstCase,
      ours.total,
      ours.proof,
      ...cost(ours, theirs?.seconds ?? null),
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
  }
  printRow(`${mode}, all`, ["", "", "", `${sum.proved} of ${sum.boards}`, ...cost(sum, peer ? sum.peerSeconds : null)]);
}
if (peer && !process.exitCode) console.log("Lifeline and the peer agree on every board.");

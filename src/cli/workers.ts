// Runs jobs on every core, in copies of this process.
import { fork } from "node:child_process";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { explainFailure } from "../library/errors.ts";

const WORKER_FLAG = "--as-worker";

/**
 * Ends a worker whose parent has gone, however that was killed. It runs in a thread, because a job can keep the main
 * one busy for hours. An orphan gets a new parent on Linux and macOS, and Windows ends it by itself.
 */
const WATCHDOG = `
  const { workerData: parent } = require("node:worker_threads");
  setInterval(() => process.ppid === parent || process.kill(process.pid, "SIGKILL"), 200);`;

/** Given what all its jobs share, a task gives the function that does one. Both arrive as structured clones. */
export type WorkerTask<Shared, Job, Result> = (shared: Shared) => (job: Job) => Result;
export type Tasks = Readonly<Record<string, WorkerTask<never, never, unknown>>>;

type Reply<Result> = { readonly result: Result } | { readonly failure: string };

/** In a worker, starts to take jobs and gives true. */
export function serveIfWorker(tasks: Tasks): boolean {
  const [flag, name = "", parent] = process.argv.slice(2);
  const task = tasks[name];
  if (flag !== WORKER_FLAG || !task || !process.send) return false;
  const reply = (message: Reply<unknown>): void => {
    process.send?.(message, undefined, undefined, (error) => error && process.exit());
  };
  const fail = (error: unknown): void => reply({ failure: (explainFailure(error) as Error).message });
  new Worker(WATCHDOG, { eval: true, execArgv: [], workerData: Number(parent) }).on("error", fail).unref();
  let work: ((job: never) => unknown) | undefined;
  process.on("message", (message: unknown) => {
    try {
      if (work) reply({ result: work(message as never) });
      else work = task(message as never);
    } catch (error) {
      if (process.env.LIFELINE_DEBUG) throw error;
      fail(error);
    }
  });
  return true;
}

/** Does the jobs of the named task. Each is taken from `jobs` only when a worker is free for it. */
export async function inParallel<Job extends object, Result>(
  task: string,
  shared: object,
  jobs: Iterator<Job>,
  onResult: (job: Job, result: Result) => void,
): Promise<void> {
  const stop = new AbortController();
  const runWorker = (): Promise<void> =>
    new Promise((resolve, reject) => {
      let job = jobs.next();
      if (job.done) return resolve();
      const worker = fork(process.argv[1] as string, [WORKER_FLAG, task, String(process.pid)], {
        serialization: "advanced",
        signal: stop.signal,
        stdio: ["ignore", "ignore", "inherit", "ipc"],
      });
      worker.on("error", reject);
      worker.on("exit", (code, signal) =>
        job.done ? resolve() : reject(new Error(`A worker ended early, with ${signal ?? code}`)),
      );
      worker.on("message", (reply: Reply<Result>) => {
        if ("failure" in reply) return reject(new Error(reply.failure));
        onResult(job.value, reply.result);
        job = jobs.next();
        if (job.done) worker.disconnect();
        else worker.send(job.value);
      });
      worker.send(shared);
      worker.send(job.value);
    });
  try {
    await Promise.all(Array.from({ length: availableParallelism() }, runWorker));
  } finally {
    stop.abort();
  }
}

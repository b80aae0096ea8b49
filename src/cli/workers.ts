// Runs jobs on every core, in copies of this process.
import { fork } from "node:child_process";
import { availableParallelism } from "node:os";

const WORKER_FLAG = "--as-worker";

/** Given what all its jobs share, a task gives the function that does one. Both arrive as JSON. */
export type Task<Shared, Job, Result> = (shared: Shared) => (job: Job) => Result;
export type Tasks = Readonly<Record<string, Task<never, never, unknown>>>;

/** In a worker, starts to take jobs and gives true. */
export function serveIfWorker(tasks: Tasks): boolean {
  const task = tasks[process.argv[3] ?? ""];
  if (process.argv[2] !== WORKER_FLAG || !task || !process.send) return false;
  let work: ((job: never) => unknown) | undefined;
  process.on("message", (message: unknown) => {
    if (work)
      process.send?.({ result: work(message as never) }, undefined, undefined, (error) => error && process.exit());
    else work = task(message as never);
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
      const worker = fork(process.argv[1] as string, [WORKER_FLAG, task], {
        signal: stop.signal,
        stdio: ["ignore", "ignore", "inherit", "ipc"],
      });
      worker.on("error", reject);
      worker.on("exit", (code, signal) =>
        job.done ? resolve() : reject(new Error(`A worker ended early, with ${signal ?? code}`)),
      );
      worker.on("message", ({ result }: { result: Result }) => {
        onResult(job.value, result);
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

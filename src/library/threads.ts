// Starts extra threads with no import and no second file, in Node.js and in pages alike.
import { kernelModule } from "../solver/index.ts";
import type { FromThread, Thread } from "../solver/types.ts";
import { THREAD_SOURCE } from "./generated/thread.ts";

type OnMessage = (message: FromThread) => void;

interface AnyWorker {
  postMessage(message: unknown): void;
  terminate(): unknown;
}

function nodeWorker(onMessage: OnMessage): AnyWorker | undefined {
  const threads = globalThis.process?.getBuiltinModule?.("node:worker_threads");
  // Few of a thread's objects live long, so a small young heap saves memory and costs no time.
  const resourceLimits = { maxYoungGenerationSizeMb: 3 };
  const worker = threads && new threads.Worker(THREAD_SOURCE, { eval: true, execArgv: [], resourceLimits });
  // The search ends rightly without a thread that has failed.
  return worker?.on("message", onMessage).on("error", () => {});
}

function webWorker(onMessage: OnMessage): AnyWorker {
  const address = URL.createObjectURL(new Blob([THREAD_SOURCE], { type: "text/javascript" }));
  try {
    return Object.assign(new Worker(address), { onmessage: ({ data }: MessageEvent<FromThread>) => onMessage(data) });
  } finally {
    URL.revokeObjectURL(address);
  }
}

export function startInlineThread(length: number, onMessage: OnMessage): Thread {
  const worker = nodeWorker(onMessage) ?? webWorker(onMessage);
  worker.postMessage(kernelModule(length));
  return { send: (message) => worker.postMessage(message), stop: () => void worker.terminate() };
}

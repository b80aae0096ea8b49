// The entry point of the library's extra threads. scripts/generators/thread.ts bundles it into a string.
import { receiveKernels } from "../kernel-message.ts";
import { serveSearch, type ThreadPort } from "./serve.ts";

const nodePort = globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort;
serveSearch((nodePort ?? globalThis) as ThreadPort, receiveKernels);

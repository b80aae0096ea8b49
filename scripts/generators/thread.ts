// The program of the library's extra threads, as a string. The library is one file that others may bundle, so it has
// no address from which a thread could load it.
import { fileURLToPath } from "node:url";
import { build, type Rolldown } from "vite";
import { writeModule } from "../write-module.ts";

const source = (path: string): string => fileURLToPath(new URL(`../../src/solver/${path}`, import.meta.url));

const [{ output }] = (await build({
  configFile: false,
  logLevel: "warn",
  resolve: { alias: [{ find: /^.*\/kernel-module\.ts$/, replacement: source("kernel-message.ts") }] },
  build: { write: false, target: "es2023", lib: { entry: source("threads/inline.ts"), formats: ["iife"], name: "_" } },
})) as [Rolldown.RolldownOutput];

writeModule("src/library/generated/thread.ts", "THREAD_SOURCE", output[0].code);

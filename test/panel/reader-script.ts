import { build } from "vite";

async function buildScript() {
  const lib = { entry: "src/content/page/index.ts", formats: ["iife"], name: "reader" };
  const [{ output }] = await build({ configFile: false, logLevel: "error", build: { write: false, lib } });
  return `${output[0].code};
    window.readings = [];
    window.watching = new AbortController();
    reader.watchPage(watching.signal, (reading) => readings.push(reading));
    window.readPage = reader.readPage;`;
}

let script: Promise<string> | undefined;

/** A script that runs the page reader by itself, and keeps every reading that it reports in `window.readings`. */
export function buildReaderScript() {
  script ??= buildScript();
  return script;
}

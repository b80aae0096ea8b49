// Takes the place of kernel-module.ts in the extension and the web app (see vite.config.ts). There the kernels ship as
// .wasm files, which are smaller than base64, are read only when needed, and can be inspected by a store's reviewers.
import { WORDLE } from "../game/variant.ts";

const ADDRESSES: Readonly<Record<number, URL>> = {
  4: new URL("./generated/kernels-4.wasm", import.meta.url),
  5: new URL("./generated/kernels-5.wasm", import.meta.url),
  6: new URL("./generated/kernels-6.wasm", import.meta.url),
  7: new URL("./generated/kernels-7.wasm", import.meta.url),
};

const compiled: WebAssembly.Module[] = [];
const loading: Promise<void>[] = [];

export function kernelModule(length: number): WebAssembly.Module {
  if (!compiled[length]) throw new Error(`A search was started before loadKernels(${length}) had finished`);
  return compiled[length];
}

/** Calls at the same time share one load. One that has failed is tried again. */
export async function loadKernels(length: number = WORDLE.length): Promise<void> {
  loading[length] ??= load(length).catch((error: unknown) => {
    delete loading[length];
    throw error;
  });
  await loading[length];
}

async function load(length: number): Promise<void> {
  const address = ADDRESSES[length] as URL;
  // biome-ignore lint/style/noRestrictedGlobals: It reads one of the program's own files, and runs only in browsers.
  const response = await fetch(address);
  if (!response.ok) throw new Error(`The solver cannot be loaded: ${address} gave status ${response.status}`);
  // Not compileStreaming, which fails on a static host that does not know the type of a .wasm file.
  compiled[length] = await WebAssembly.compile(await response.arrayBuffer());
}

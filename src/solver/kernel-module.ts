// The kernels from copies inside the program, which work in Node.js and under any bundler. See also kernel-file.ts.
import { WORDLE } from "../game/variant.ts";
import { KERNELS } from "./generated/kernels.ts";

const compiled: WebAssembly.Module[] = [];

function binaryFor(length: number): Uint8Array<ArrayBuffer> {
  const text = atob((KERNELS as Record<number, string>)[length] as string);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

export function kernelModule(length: number): WebAssembly.Module {
  compiled[length] ??= new WebAssembly.Module(binaryFor(length));
  return compiled[length];
}

/** Gets the kernels for one word length ready without blocking. Every host awaits this before such a search. */
export async function loadKernels(length: number = WORDLE.length): Promise<void> {
  compiled[length] ??= await WebAssembly.compile(binaryFor(length));
}

// Takes the place of kernel-module.ts in the library's extra threads (see scripts/generators/thread.ts). They are sent
// the kernels in a message, already compiled.

let received: WebAssembly.Module;

export function receiveKernels(kernels: WebAssembly.Module): void {
  received = kernels;
}

export function kernelModule(): WebAssembly.Module {
  return received;
}

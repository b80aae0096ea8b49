import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";

/** Compiles the AssemblyScript kernels to a WebAssembly module that can pause at its `pause` import. */
export async function compileKernels(keepNames: boolean = false): Promise<Uint8Array> {
  const baseDir = fileURLToPath(new URL("..", import.meta.url));
  const flags =
    "--enable simd --runtime stub -O3 --noAssert --use abort= --disableWarning 112,201 --outFile kernels.wasm".split(
      " ",
    );
  let plain: Uint8Array | undefined;
  const { error, stderr } = await asc.main(
    ["src/solver/kernels/index.ts", "--baseDir", baseDir, ...flags, ...(keepNames ? ["--debug"] : [])],
    {
      writeFile: (_name: string, contents: Uint8Array | string): void => {
        if (typeof contents !== "string") plain = contents;
      },
    },
  );
  if (error || !plain) throw new Error(`The kernels do not compile:\n${stderr}`);
  return makePausable(plain, keepNames);
}

async function makePausable(plain: Uint8Array, keepNames: boolean): Promise<Uint8Array> {
  const { default: binaryen } = await import("assemblyscript/binaryen");
  const module = binaryen.readBinary(plain);
  const { SIMD128, BulkMemory, BulkMemoryOpt, MutableGlobals, SignExt, NontrappingFPToInt } = binaryen.Features;
  module.setFeatures(SIMD128 | BulkMemory | BulkMemoryOpt | MutableGlobals | SignExt | NontrappingFPToInt);
  binaryen.setDebugInfo(keepNames);
  binaryen.setPassArgument("asyncify-imports", "host.pause");
  module.runPasses(["asyncify"]);
  const binary = module.emitBinary();
  module.dispose();
  return binary;
}

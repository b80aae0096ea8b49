// Each tool runs in a process of its own, since tsx takes longer to load them than they take to do their work.
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const COMPILER = createRequire(import.meta.url).resolve("assemblyscript/bin/asc.js");
/** From the release of Binaryen that the compiler itself uses. */
const WASM_OPT = join(dirname(createRequire(COMPILER).resolve("binaryen")), "bin", "wasm-opt");

const COMPILER_FLAGS = "--enable simd --runtime stub -O3 --noAssert --use abort= --disableWarning 112,201".split(" ");
const FEATURES = ["simd", "bulk-memory", "bulk-memory-opt", "mutable-globals", "sign-ext", "nontrapping-float-to-int"];
const ASYNCIFY_FLAGS = [
  "--mvp-features",
  ...FEATURES.map((feature) => `--enable-${feature}`),
  // V8 inlines no WebAssembly before Node.js 22, and the compiler's own limit leaves many small loops as calls.
  ..."--flexible-inline-max-function-size 250 --inline-functions-with-loops -O3".split(" "),
  ..."--asyncify --pass-arg=asyncify-imports@host.pause".split(" "),
];

/** What kernels/length.ts expects the build to define. */
function lengthFlags(length: number): string[] {
  const [narrow, greens] = length > 5 ? ["u16", "u64"] : ["u8", "u32"];
  return [`WORD_LENGTH=${length}`, `Code=${narrow}`, `Count=${narrow}`, `Greens=${greens}`].flatMap((use) => [
    "--use",
    use,
  ]);
}

async function run(tool: string, args: readonly string[]): Promise<void> {
  const cwd = fileURLToPath(new URL("..", import.meta.url));
  await promisify(execFile)(process.execPath, [tool, ...args], { cwd }).catch(({ stderr, message }) => {
    throw new Error(`The kernels do not compile:\n${stderr || message}`);
  });
}

/** Compiles the AssemblyScript kernels for one word length, to a WebAssembly module that can pause at its `pause` import. */
export async function compileKernels(length: number, keepNames: boolean): Promise<Uint8Array> {
  const folder = mkdtempSync(join(tmpdir(), "lifeline-kernels-"));
  const [plain, pausable] = [join(folder, "plain.wasm"), join(folder, "pausable.wasm")];
  try {
    const flags = [...COMPILER_FLAGS, ...lengthFlags(length), ...(keepNames ? ["--debug"] : [])];
    await run(COMPILER, ["src/solver/kernels/index.ts", ...flags, "-o", plain]);
    await run(WASM_OPT, [plain, ...ASYNCIFY_FLAGS, ...(keepNames ? ["--debuginfo"] : []), "-o", pausable]);
    return readFileSync(pausable);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { WORD_LENGTHS } from "../../src/game/variant.ts";
import { compileKernels } from "../compile-kernels.ts";
import { writeModule } from "../write-module.ts";

const root = fileURLToPath(new URL("../..", import.meta.url));
const keepNames = process.argv.includes("--names");

/** A hash of all that the compiled kernels depend on. */
function sourceHash(): string {
  const folder = "src/solver/kernels";
  const sources = readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => join(folder, name));
  const hash = createHash("sha256").update(String(keepNames));
  for (const file of [...sources.sort(), "scripts/compile-kernels.ts", "package-lock.json"])
    hash.update(readFileSync(join(root, file)));
  return hash.digest("hex").slice(0, 16);
}

// Beside the packages, so that checkouts which share those share this too.
const cache = join(root, "node_modules", ".cache", "lifeline");
const hash = sourceHash();

async function kernelsFor(length: number): Promise<Buffer> {
  const cached = join(cache, `kernels-${length}-${hash}.wasm`);
  if (!existsSync(cached)) writeFileSync(cached, await compileKernels(length, keepNames));
  return readFileSync(cached);
}

mkdirSync(cache, { recursive: true });
const binaries = await Promise.all(WORD_LENGTHS.map(async (length) => [length, await kernelsFor(length)] as const));
const texts = binaries.map(([length, binary]) => [length, binary.toString("base64")]);
writeModule("src/solver/generated/kernels.ts", "KERNELS", Object.fromEntries(texts));
for (const [length, binary] of binaries)
  writeFileSync(join(root, `src/solver/generated/kernels-${length}.wasm`), binary);

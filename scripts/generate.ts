// Writes the modules that are made at build time, into the `generated` folders that git ignores.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { makeWords } from "../src/words/make.ts";
import { compileKernels } from "./compile-kernels.ts";
import { readWordSources } from "./word-sources.ts";

function writeModule(path: string, name: string, value: unknown): void {
  const file = fileURLToPath(new URL(`../${path}`, import.meta.url));
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `// Made by scripts/generate.ts.\nexport const ${name} = ${JSON.stringify(value)};\n`);
}

const packed = Object.entries(makeWords(readWordSources())).map(([name, words]) => [name, words.join(" ")]);
writeModule("src/words/generated/words.ts", "WORDS", Object.fromEntries(packed));

const kernels = await compileKernels(process.argv.includes("--names"));
writeModule("src/solver/generated/kernels.ts", "KERNELS", Buffer.from(kernels).toString("base64"));

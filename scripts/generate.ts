// Writes the modules that are made at build time, into the `generated` folders that git ignores.
// Runs the files of scripts/generators that the command line names, or else all of them, in the order of their names.
// One is skipped if nothing that it imports, no package and no generated file has changed since it last ran.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withImports } from "./imports.ts";

const FOLDER = "scripts/generators";
/** What the generators read and do not import. */
const DATA = ["package-lock.json", "data/clues.tsv"];
const STAMPS = ".cache/generators";
/** These read files of the project that they do not import, so they always run. Each is quick, or has a cache. */
const ALWAYS_RUN = ["kernels.ts", "thread.ts"];

function stampOf(generator: string): string {
  const generated = readdirSync("src")
    .map((folder) => join("src", folder, "generated"))
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
  const hash = createHash("sha256");
  for (const file of [...DATA, ...withImports(join(FOLDER, generator)), ...generated])
    hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

function isUpToDate(generator: string): boolean {
  const stamp = join(STAMPS, generator);
  return existsSync(stamp) && readFileSync(stamp, "utf8") === stampOf(generator);
}

const named = process.argv.slice(2).filter((argument) => !argument.startsWith("--"));
const generators = named.length > 0 ? named.map((name) => `${name}.ts`) : readdirSync(FOLDER).sort();

for (const generator of generators) if (!isUpToDate(generator)) await import(`./generators/${generator}`);
mkdirSync(STAMPS, { recursive: true });
for (const generator of generators)
  if (!ALWAYS_RUN.includes(generator)) writeFileSync(join(STAMPS, generator), stampOf(generator));

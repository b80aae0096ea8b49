// Writes each target of vite.config.ts to dist/<target>, or only those named on the command line.
import { chmodSync } from "node:fs";
import { build } from "vite";
import project from "../package.json" with { type: "json" };
import book from "../src/solver/book/book.json" with { type: "json" };
import { WORDS } from "../src/words/generated/words.ts";
import { PUBLIC_FOLDER, TARGETS } from "../vite.config.ts";
import { writeDeclarations } from "./declarations.ts";
import { writeIcons } from "./icons.ts";
import { requireFreshBook } from "./lists-hash.ts";
import { writeNotices } from "./notices.ts";

const named = process.argv.slice(2);

const lists = Object.entries(WORDS).map(([name, words]) => [name, words.split(" ")]);
requireFreshBook(book, Object.fromEntries(lists));
writeIcons(PUBLIC_FOLDER);
for (const target of named.length > 0 ? named : Object.keys(TARGETS)) {
  await build({ mode: target });
  if (target === "cli") chmodSync(project.bin.lifeline, 0o755);
  if (target === "library") writeDeclarations("dist/library/types");
  writeNotices(`dist/${target}`, target);
  console.log(`Built dist/${target}`);
}

// Writes each target of vite.config.ts to dist/<target>, or only those named on the command line.
import { fork } from "node:child_process";
import { chmodSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import project from "../package.json" with { type: "json" };
import { BROWSER_KINDS } from "../src/cli/browser/find.ts";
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

// The web app takes about as long as all the rest, so a full build gives it a process of its own.
if (named.length === 0) {
  fork(fileURLToPath(import.meta.url), ["web"]).on("exit", (status) => {
    if (status !== 0) process.exitCode = 1;
  });
}
const targets = named.length > 0 ? named : Object.keys(TARGETS).filter((target) => target !== "web");
if (BROWSER_KINDS.some((kind) => targets.includes(kind))) writeIcons(PUBLIC_FOLDER);
for (const target of targets) {
  await build({ mode: target });
  if (target === "cli") chmodSync(project.bin.lifeline, 0o755);
  if (target === "library") writeDeclarations("dist/library/types");
  writeNotices(`dist/${target}`, target);
  console.log(`Built dist/${target}`);
}

// Writes dist/chrome, dist/firefox and dist/cli, or only the targets named on the command line.
import { chmodSync } from "node:fs";
import { build } from "vite";
import project from "../package.json" with { type: "json" };
import { PUBLIC_FOLDER, TARGETS } from "../vite.config.ts";
import { writeIcons } from "./icons.ts";
import { writeNotices } from "./notices.ts";

const named = process.argv.slice(2);

writeIcons(PUBLIC_FOLDER);
for (const target of named.length > 0 ? named : Object.keys(TARGETS)) {
  await build({ mode: target });
  if (target === "cli") chmodSync(project.bin.lifeline, 0o755);
  writeNotices(`dist/${target}`, target === "cli" ? "command" : "extension");
  console.log(`Built dist/${target}`);
}

// Zips the built extensions for the stores, into dist/packages.
import { createHash } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import project from "../package.json" with { type: "json" };
import { BROWSER_KINDS } from "../src/cli/browser/find.ts";
import { zipFolder } from "./zip.ts";

const FOLDER = "dist/packages";

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
for (const kind of BROWSER_KINDS) {
  const zip = await zipFolder(`dist/${kind}`);
  const path = `${FOLDER}/lifeline-${project.version}-${kind}.zip`;
  writeFileSync(path, zip);
  console.log(`${path}  ${Math.ceil(zip.length / 1000)} kB  sha256 ${createHash("sha256").update(zip).digest("hex")}`);
}

// Installs the locked packages unless they are all there. Plain JavaScript, because it runs before any is installed.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** @type {(path: string) => Record<string, { version?: string, optional?: boolean }>} */
const packagesIn = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {});

const installed = packagesIn("node_modules/.package-lock.json");
const missing = Object.entries(packagesIn("package-lock.json")).some(
  ([path, { version, optional }]) => path !== "" && !optional && installed[path]?.version !== version,
);

// No package needs its install script, and this project's own would build what the caller is about to build.
if (missing) execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", { stdio: "inherit" });

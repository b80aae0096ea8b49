// Makes sure that both Chromium and Firefox are there, or with --any one of them.
import { spawnSync } from "node:child_process";
import type { BrowserKind } from "../src/cli/browser/find.ts";
import {
  BROWSER_KINDS,
  BrowserError,
  findBrowser,
  installCommand,
  isDebian,
  isRoot,
  missingBrowsers,
} from "../src/cli/browser/find.ts";

function missing(): BrowserKind[] {
  const absent = BROWSER_KINDS.filter((kind) => !findBrowser(kind));
  if (!process.argv.includes("--any")) return absent;
  return absent.length === BROWSER_KINDS.length ? ["chrome"] : [];
}

try {
  // Only root on Debian, as in a container, can install without a question. Anyone else is given the command.
  if (missing().length > 0 && isRoot() && isDebian()) {
    spawnSync(installCommand(missing()), { shell: true, stdio: "inherit" });
  }
  if (missing().length > 0) throw missingBrowsers(missing());
} catch (error) {
  if (!(error instanceof BrowserError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}

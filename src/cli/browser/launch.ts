import type { Browser, LaunchOptions } from "puppeteer-core";
import { type BrowserKind, isRoot, requireBrowser } from "./find.ts";

/** Starts a browser into which `installExtension` can load an unpacked extension. */
export async function launchBrowser(kind: BrowserKind, options: LaunchOptions): Promise<Browser> {
  const executablePath = requireBrowser(kind);
  // Loaded here, so that the other commands do not wait for it.
  const { launch } = await import("puppeteer-core");
  if (kind === "firefox") return launch({ ...options, browser: kind, executablePath });
  // Branded Chrome ignores --load-extension, and loads one over the debugging pipe only.
  // As root it does not start with its sandbox.
  const args = [...(options.args ?? []), "--enable-unsafe-extension-debugging", ...(isRoot() ? ["--no-sandbox"] : [])];
  return launch({ ...options, executablePath, args, pipe: true, enableExtensions: true });
}

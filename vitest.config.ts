import { availableParallelism } from "node:os";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { type BrowserKind, tempFolderFor } from "./src/cli/browser/find.ts";

const SLOWEST_TEST_MS = 120_000;

function inBrowser(browser: BrowserKind): TestProjectInlineConfiguration["test"] {
  return {
    // A browser that is a snap cannot see the usual folder for temporary files.
    env: { LIFELINE_TEST_BROWSER: browser, TMPDIR: tempFolderFor(browser) },
    // The files that a process runs share its browser, and the modules that it has loaded.
    isolate: false,
    testTimeout: SLOWEST_TEST_MS,
    hookTimeout: SLOWEST_TEST_MS,
    expect: { poll: { timeout: 30_000, interval: 50 } },
  };
}

export default defineConfig({
  test: {
    // Browser tests spend part of their time waiting, so one more file runs than there are cores. Many more would
    // starve each other's searches.
    maxWorkers: Math.min(availableParallelism() + 1, 4),
    projects: [
      {
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["test/{browser,panel}/**"],
          // Sharing a process spares each file the loading of modules, and the compiling of the solver.
          isolate: false,
          setupFiles: ["test/before-each-file.ts"],
          testTimeout: SLOWEST_TEST_MS,
        },
      },
      {
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          exclude: ["**/*.firefox.test.ts"],
          ...inBrowser("chrome"),
        },
      },
      { test: { name: "panel", include: ["test/panel/**/*.test.ts"], ...inBrowser("chrome") } },
      {
        test: {
          name: "firefox",
          include: ["test/{browser,panel}/**/*.{both,firefox}.test.ts"],
          ...inBrowser("firefox"),
        },
      },
    ],
  },
});

import { availableParallelism } from "node:os";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { type BrowserKind, tempFolderFor } from "./src/cli/browser/find.ts";

const SLOWEST_TEST_MS = 120_000;

/** Firefox is slow to drive. Of the panel's tests it runs by default those that depend on how it reports styles. */
const FIREFOX_FILES = [
  "test/browser/**/*.{both,firefox}.test.ts",
  `test/panel/${process.env.ALL_IN_FIREFOX ? "*" : "visual-reader"}.both.test.ts`,
];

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
    // Each worker starts browsers of its own, and many would starve each other's searches.
    maxWorkers: Math.min(availableParallelism(), 4),
    projects: [
      {
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["test/{browser,panel,webkit}/**"],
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
      { test: { name: "firefox", include: FIREFOX_FILES, ...inBrowser("firefox") } },
      { test: { name: "webkit", include: ["test/webkit/**/*.test.ts"], ...inBrowser("chrome") } },
    ],
  },
});

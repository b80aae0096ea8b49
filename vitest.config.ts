import { availableParallelism } from "node:os";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { type BrowserKind, tempFolderFor } from "./src/cli/browser/find.ts";

type Settings = Omit<NonNullable<TestProjectInlineConfiguration["test"]>, "name">;
type Project = Settings & { name: keyof typeof LONG; include: string[] };

const SLOWEST_TEST_MS = 120_000;

/**
 * The files of each project that replay whole lists, install the web app, start browsers over and over, or wait out real timers.
 * `--mode quick` leaves them out, and `--mode long` runs only them.
 */
const LONG = {
  unit: ["test/cli/{replay,long-runs}.test.ts"],
  browser: ["test/browser/{web-app,open}.both.test.ts", "test/browser/phone.test.ts"],
  panel: ["test/panel/lab-*.test.ts"],
  firefox: [
    "test/browser/{web-app,open}.both.test.ts",
    "test/browser/hard-knocks/idle-limit.firefox.test.ts",
    "test/panel/visual-reader.both.test.ts",
  ],
  webkit: ["test/webkit/**/*.test.ts"],
};

function inBrowser(browser: BrowserKind): Settings {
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

const PROJECTS: readonly Project[] = [
  {
    name: "unit",
    include: ["test/**/*.test.ts"],
    exclude: ["test/{browser,panel,webkit}/**"],
    // Sharing a process spares each file the loading of modules, and the compiling of the solver.
    isolate: false,
    // The referees and the coach make much short-lived garbage, and a larger young heap is collected less often.
    execArgv: ["--min-semi-space-size=64", "--max-semi-space-size=64"],
    setupFiles: ["test/before-each-file.ts"],
    testTimeout: SLOWEST_TEST_MS,
  },
  {
    ...inBrowser("chrome"),
    name: "browser",
    include: ["test/browser/**/*.test.ts"],
    exclude: ["**/*.firefox.test.ts"],
  },
  { ...inBrowser("chrome"), name: "panel", include: ["test/panel/**/*.test.ts"] },
  {
    ...inBrowser("firefox"),
    name: "firefox",
    // Firefox is slow to drive. Of the panel's tests it runs by default those that depend on how it reports styles.
    include: [
      "test/browser/**/*.{both,firefox}.test.ts",
      `test/panel/${process.env.ALL_IN_FIREFOX ? "*" : "visual-reader"}.both.test.ts`,
    ],
  },
  { ...inBrowser("chrome"), name: "webkit", include: ["test/webkit/**/*.test.ts"] },
];

function inMode(project: Project, mode: string): Project {
  const long = LONG[project.name];
  if (mode === "long") return { ...project, include: long };
  return mode === "quick" ? { ...project, exclude: [...(project.exclude ?? []), ...long] } : project;
}

export default defineConfig(({ mode }) => ({
  test: {
    // Each worker starts browsers of its own, and many would starve each other's searches.
    maxWorkers: Math.min(availableParallelism(), 4),
    projects: PROJECTS.map((project) => ({ test: inMode(project, mode) })),
  },
}));

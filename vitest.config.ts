import { defineConfig } from "vitest/config";

/** One project for each browser, so that the same files run in both. */
function browserProject(name: string, browser: string, include: string[]): object {
  return {
    test: {
      name,
      include,
      env: { LIFELINE_TEST_BROWSER: browser },
      // A test has the browser's one toolbar, and its fair share of the cores, to itself.
      fileParallelism: false,
      testTimeout: 120_000,
      hookTimeout: 120_000,
      expect: { poll: { timeout: 30_000, interval: 25 } },
    },
  };
}

export default defineConfig({
  test: {
    projects: [
      { test: { name: "unit", include: ["test/**/*.test.ts"], exclude: ["test/browser/**"], testTimeout: 120_000 } },
      browserProject("browser", "chrome", ["test/browser/**/*.test.ts"]),
      browserProject("firefox", "firefox", ["test/browser/**/*.both.test.ts"]),
    ],
  },
});

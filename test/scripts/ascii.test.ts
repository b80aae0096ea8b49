import { isAscii } from "node:buffer";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

// The bundler cannot escape a sign inside `String.raw`, and a single one doubles the memory that the text takes.
test.each(["dist/cli/lifeline.js", "dist/library/index.js", "dist/chrome/service-worker.js"])(
  "%s is plain ASCII",
  (file) => {
    expect(isAscii(readFileSync(file))).toBe(true);
  },
);

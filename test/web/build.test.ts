import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

// WebKit runs a worker's entry again when a chunk imports it, which would start a second hub.
test("no script of the built app imports the entry of a worker", () => {
  const scripts = readdirSync("dist/web/assets").filter((name) => name.endsWith(".js"));
  const entries = scripts.filter((name) => /worker-[\w-]{8}\.js$/.test(name));
  const imports = scripts.flatMap((name) =>
    [...readFileSync(`dist/web/assets/${name}`, "utf8").matchAll(/(?:from|import)\s*["`]\.\/([^"`]+)/g)].map(
      (match) => match[1],
    ),
  );
  expect([entries.length > 0, imports.length > 0]).toEqual([true, true]);
  expect(imports.filter((name) => entries.includes(name))).toEqual([]);
});

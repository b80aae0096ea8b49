import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

/** A build puts each of these in the place of another file, whose exports it repeats. */
const SUBSTITUTES = ["solver/kernel-file.ts", "solver/kernel-message.ts", "words/length-file.ts", "web/connect.ts"];
const EXPORTED = /^export (?:declare |async |abstract )*(?:function\*?|class|interface|type|const|let) (\w+)/gm;

test("no exported name is defined in two files", () => {
  const files = readdirSync("src", { recursive: true })
    .map((file) => file.replaceAll("\\", "/"))
    // The kernels are a program of their own, in another language.
    .filter(
      (file) => /\.tsx?$/.test(file) && !/generated\/|solver\/kernels\//.test(file) && !SUBSTITUTES.includes(file),
    );
  const homes = new Map();
  for (const file of files) {
    for (const [, name] of readFileSync(`src/${file}`, "utf8").matchAll(EXPORTED))
      homes.set(name, new Set(homes.get(name)).add(file));
  }
  expect(homes.size).toBeGreaterThan(500);
  expect([...homes].filter(([, where]) => where.size > 1).map(([name, where]) => `${name}: ${[...where]}`)).toEqual([]);
});

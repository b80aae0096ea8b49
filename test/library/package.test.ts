import { spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import project from "../../package.json" with { type: "json" };
import { EXAMPLE, PRINTED, useConsumer } from "./consumer.ts";

const { folder, installed, write } = useConsumer();

function node(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  return { status, stderr, lines: stdout.split("\n").filter(Boolean) };
}

test("the manual's example solves a board, aborts a slow one and exits, with no browser driver installed", () => {
  expect(EXAMPLE.trim().split("\n").length).toBeLessThanOrEqual(10);
  expect(PRINTED).toHaveLength(2);
  expect(node("example.js")).toEqual({ status: 0, stderr: "", lines: PRINTED });
});

test("the package exports these names and no others", () => {
  write("names.js", 'console.log(Object.keys(await import("wordle-lifeline")).join(" "));');
  expect(node("names.js").lines).toEqual(["InputError SolverError createSolver readPicture"]);
});

test("the packed command runs", () => {
  expect(
    node(join(installed, project.bin.lifeline), "solve", "trill:bgggg", "--list", "classic").lines.join("\n"),
  ).toContain("FUDGE");
});

test.each([
  ["nodenext", "nodenext"],
  ["esnext", "bundler"],
])("the declarations check a strict program with module %s and resolution %s", (module, moduleResolution) => {
  write(
    "typed.ts",
    `import { createSolver, InputError, type Solution, type SolverOptions } from "wordle-lifeline";
    const options: SolverOptions = { strategy: "odds", weights: { drill: 2 }, past: ["frill", { word: "grill", date: "2024-01-01" }] };
    const solver = await createSolver(options);
    const solution: Solution = await solver.solve("", { signal: AbortSignal.abort() });
    export const chance: number | undefined = solution.chances.drill;
    export const cost: number | null | undefined = (await solver.review("")).rows[0]?.cost;
    export const rowsAtFault = (error: unknown): readonly number[] => (error instanceof InputError ? error.rows : []);
    // @ts-expect-error
    await createSolver({ strategy: "best" });
    // @ts-expect-error
    solution.guess.length;
    // @ts-expect-error
    solution.plan;`,
  );
  const compilerOptions = { module, moduleResolution, target: "es2022", strict: true, noEmit: true, types: [] };
  write("tsconfig.json", JSON.stringify({ compilerOptions, files: ["typed.ts"] }));
  expect(node(resolve("node_modules/typescript/bin/tsc"))).toEqual({ status: 0, stderr: "", lines: [] });
});

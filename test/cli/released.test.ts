// Holds the command to what version 1.0 offered. release-1.0.json was recorded from that version: never edit it.
import { expect, test } from "vitest";
import { file, lifeline, linesOf } from "./lifeline.ts";
import released from "./release-1.0.json" with { type: "json" };

for (const [name, text] of Object.entries(released.files)) file(name, text);

test.each(Object.entries(released.flags))(
  "%s keeps its flags, and each still takes a value or none",
  async (command, flags) => {
    const offered = [...(await lifeline([command, "--help"])).stdout.matchAll(/^ {2}(--[\w-]+)( <)?/gm)];
    expect(offered.map(([, name, value]) => (value ? `${name} <>` : name))).toEqual(
      expect.arrayContaining(flags.split(/ (?=--)/)),
    );
  },
);

test.each(released.runs)(
  "$line gives every field that it gave, with the same value",
  async ({ line, status, results }) => {
    const run = await lifeline(`${line} --json`);
    expect(linesOf(run)).toMatchObject(
      results.map((result) => ("ms" in result ? { ...result, ms: expect.any(Number) } : result)),
    );
    expect(run.status).toBe(status);
  },
);

import { createHash } from "node:crypto";
import { appendFileSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import project from "../../package.json" with { type: "json" };
import { homeFolder } from "./home.ts";

/** The results of a long run so far, on disk, so that the same run can pick up where it was interrupted. */
export class Journal<Result> {
  readonly results = new Map<string, Result>();
  private readonly path: string;
  private isWritable = true;

  /** `run` is all that decides the results. */
  constructor(run: unknown) {
    const name = createHash("sha256")
      .update(JSON.stringify([project.version, run]))
      .digest("hex")
      .slice(0, 24);
    this.path = join(homeFolder(), "runs", `${name}.jsonl`);
    for (const line of linesOf(this.path)) {
      try {
        const [key, result] = JSON.parse(line);
        if (typeof key === "string" && result !== undefined) this.results.set(key, result);
      } catch {
        // The interruption cut this line short, so its job is done again.
      }
    }
  }

  add(key: string, result: Result): void {
    this.results.set(key, result);
    if (!this.isWritable) return;
    try {
      mkdirSync(dirname(this.path), { recursive: true });
      appendFileSync(this.path, `\n${JSON.stringify([key, result])}`);
    } catch (error) {
      this.isWritable = false;
      process.stderr.write(`lifeline: this run cannot be resumed: ${(error as Error).message}\n`);
    }
  }

  discard(): void {
    if (this.isWritable) rmSync(this.path, { force: true });
  }
}

function linesOf(path: string): string[] {
  try {
    return readFileSync(path, "utf8").split("\n");
  } catch {
    return [];
  }
}

import { homedir } from "node:os";
import { join } from "node:path";

/** Where the command keeps its browser profiles, and the results of runs that are not finished. */
export function homeFolder(): string {
  return process.env.LIFELINE_HOME || join(homedir(), ".lifeline");
}

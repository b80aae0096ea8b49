import { OPENER_TASKS } from "./opener-tasks.ts";
import { causeOf, complain, FAILED } from "./output.ts";
import { runCommand } from "./program.ts";
import { DAY_TASKS } from "./replay-days.ts";
import { serveIfWorker } from "./workers.ts";

if (!serveIfWorker({ ...OPENER_TASKS, ...DAY_TASKS })) {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may stop listening, which is no fault.
    if (error.code !== "EPIPE") complain(`Cannot write the result: ${causeOf(error)}`, FAILED);
    process.exit();
  });
  // Progress and warnings that cannot be written must not cost the result.
  process.stderr.on("error", () => {});
  await runCommand(process.argv.slice(2));
}

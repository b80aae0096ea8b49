import type { Command } from "commander";
import { type PictureBoard, readPicture } from "../../library/picture.ts";
import { MAX_PICTURE_BYTES } from "../../picture/limits.ts";
import { readFileWith } from "../files.ts";
import { printResult, warn } from "../output.ts";

/** The board alone goes to standard output, so that another command can take it. */
function describe({ board, typed, unsure }: PictureBoard): string {
  const places = unsure.map(({ row, column }) => `row ${row} tile ${column}`);
  if (places.length > 0) warn(`Could not be read for sure, so check: ${places.join(", ")}`);
  if (typed !== "") warn(`${typed.toUpperCase()} is typed but not entered`);
  if (board === "") warn("No row has been played");
  return board;
}

export function addReadCommand(program: Command): void {
  program
    .command("read")
    .description("the board in a screenshot")
    .argument("<file>", "a PNG or JPEG file")
    .option("--json", "print one JSON object", false)
    .action(async (file: string, { json }: { json: boolean }) => {
      // The decoders would add megabytes to every other command.
      const { decodePicture } = await import("../decode-picture.ts");
      const board = readFileWith(file, (bytes) => readPicture(decodePicture(bytes)), MAX_PICTURE_BYTES);
      await printResult(json, board, describe);
    });
}

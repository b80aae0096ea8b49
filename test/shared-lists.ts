// Other people's lists, which the project may not hold. Tests that need them are skipped, and say so, without them.
import { existsSync, readFileSync } from "node:fs";
import { customList, readWordList } from "../src/words/read.ts";

const FOLDER = new URL("../../shared/lists/", import.meta.url);

function readShared(context, name) {
  const file = new URL(name, FOLDER);
  if (!existsSync(file)) {
    console.warn(`Skipped, as ../shared/lists/${name} is absent: ${context.task.name}`);
    context.skip();
  }
  return readFileSync(file);
}

/** `name` is `original` or `wide`. */
export function sharedList(context, name) {
  return customList(...["answers", "guesses"].map((kind) => readWordList(readShared(context, `${name}-${kind}.txt`))));
}

export function pastAnswers(context) {
  const lines = readShared(context, "history.csv").toString().trim().split(/\r?\n/);
  return lines.slice(1).map((line) => line.split(",")[2]);
}

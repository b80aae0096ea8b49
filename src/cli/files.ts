import { closeSync, createReadStream, openSync, readSync } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../game/errors.ts";
import { MAX_BOARD_BYTES } from "../game/notation.ts";
import type { Word } from "../game/types.ts";
import { MAX_LIST_BYTES, type OnNote, readWordList } from "../words/read.ts";

import { causeOf, warn } from "./output.ts";

export type ListReader<T> = (bytes: Uint8Array, onNote: OnNote) => T;

/** The error with the file's name in it, if it is the file's fault. */
function blame(path: string, error: unknown): unknown {
  if (error instanceof InputError) return new InputError(error.fault, `${path}: ${error.message}`);
  const failure = error as NodeJS.ErrnoException;
  return failure.code ? new InputError("bad-option", `Cannot read ${path}: ${causeOf(failure)}`) : error;
}

/** Reads no more than one byte past the limit, so that a huge or endless file is refused at once. */
export function readFileWith<T>(path: string, reader: ListReader<T>, mostBytes: number = MAX_LIST_BYTES): T {
  const bytes = new Uint8Array(mostBytes + 1);
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    let size = 0;
    for (let read = -1; read !== 0 && size < bytes.length; size += read)
      read = readSync(file, bytes, size, bytes.length - size, null);
    return reader(bytes.subarray(0, size), (note) => warn(`${path}: ${note}`));
  } catch (error) {
    throw blame(path, error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

export function readListFile(path: string): Word[] {
  return readFileWith(path, readWordList);
}

/** The lines of a file, or of standard input for `-`, as they arrive. A line too long to be a board is cut, still too long. */
export async function* readLines(path: string): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let rest = "";
  let endedInReturn = false;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
      const text: string = decoder.decode(chunk, { stream: true }).replaceAll("\0", "");
      const lines = (rest + (endedInReturn ? text.replace(/^\n/, "") : text)).split(/\r\n|[\n\r]/);
      endedInReturn = text.endsWith("\r");
      rest = (lines.pop() as string).slice(0, MAX_BOARD_BYTES + 1);
      yield* lines;
    }
  } catch (error) {
    throw blame(path, error);
  }
  yield rest + (decoder?.decode() ?? "");
}

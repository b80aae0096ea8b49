// The record as a file: JSON, with one game a line. A spreadsheet is read through the same door.

import * as v from "valibot";
import { checkBoard, isWon } from "../game/board.ts";
import { InputError } from "../game/errors.ts";
import type { Day } from "../words/days.ts";
import { decodeText } from "../words/read/decode.ts";
import type { RecordContents } from "./contents.ts";
import { readSpreadsheet } from "./csv/read.ts";
import { canBeAnswerOfLoss } from "./edits.ts";
import { jsonOf } from "./entries.ts";
import { RECORD_FORMAT, type RecordedGame, RecordedGameSchema } from "./format.ts";

/** Ten times what ten years of games come to. */
export const MAX_RECORD_BYTES = 100_000_000;

const HeadSchema = v.object({ lifeline: v.literal("record"), format: v.number() });
const BodySchema = v.object({ games: v.array(v.unknown()), unreadable: v.optional(v.array(v.unknown()), []) });

export interface RecordFile extends RecordContents {
  /** For each game of the file that could not be read, which one and why. */
  readonly faults: readonly string[];
}

export function writeRecordFile({ games, unreadable }: RecordContents): string {
  const list = (entries: readonly unknown[]): string => `[${entries.map((entry) => `\n${jsonOf(entry)}`).join(",")}\n]`;
  return `{"lifeline":"record","format":${RECORD_FORMAT},"games":${list(games)},"unreadable":${list(unreadable)}}\n`;
}

/** Throws an `InputError` for a file that holds no games. One damaged game does not stop the others. */
export function readRecordFile(bytes: Uint8Array, today: Day): RecordFile {
  const text = decodeText(bytes);
  return /^\s*[{[]/.test(text) ? readExport(text) : { ...readSpreadsheet(text, today), unreadable: [] };
}

/** The game, or what is wrong with it. */
function readGame(entry: unknown): RecordedGame | string {
  const parsed = v.safeParse(RecordedGameSchema, entry, { abortEarly: true });
  if (!parsed.success) {
    const path = v.getDotPath(parsed.issues[0]);
    return path ? `its ${path} is missing or wrong` : "it is not a game";
  }
  const { rows, variant, answer } = parsed.output;
  try {
    checkBoard(rows, variant);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return `its rows are impossible (${error.message})`;
  }
  if (!isWon(rows) && rows.length < variant.maxGuesses) return "it is not finished";
  return answer === null || canBeAnswerOfLoss(answer, rows) ? parsed.output : "its answer does not fit its rows";
}

/** A game that cannot be read is kept in `unreadable`. */
function readExport(text: string): RecordFile {
  const refuse = (cause: string): never => {
    throw new InputError("bad-entry", cause);
  };
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch (error) {
    const isCutShort = /"lifeline"\s*:\s*"record"/.test(text);
    if (isCutShort) refuse(`The file is damaged or cut short (${(error as Error).message})`);
  }
  if (!v.is(HeadSchema, json)) return refuse("This is not a record that Lifeline exported");
  if (![1, RECORD_FORMAT].includes(json.format))
    refuse(`This version cannot read format ${json.format}. Update Lifeline`);
  const body = v.safeParse(BodySchema, json);
  if (!body.success) return refuse("The file has no list of games");
  const games: RecordedGame[] = [];
  const unreadable = [...body.output.unreadable];
  const faults: string[] = [];
  for (const [index, entry] of body.output.games.entries()) {
    const game = readGame(entry);
    if (typeof game !== "string") games.push(game);
    else {
      unreadable.push(entry);
      faults.push(`Game ${index + 1} could not be read: ${game}.`);
    }
  }
  return { games, unreadable, faults };
}

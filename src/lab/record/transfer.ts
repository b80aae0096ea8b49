// The record into and out of files. Each function resolves to what the player is told.
import type { RecordContents } from "../../record/contents.ts";
import { writeSpreadsheet } from "../../record/csv/write.ts";
import { MAX_RECORD_BYTES, readRecordFile, writeRecordFile } from "../../record/file.ts";
import { saveFile } from "../../ui/save-file.ts";
import { counted, formatCount } from "../../ui/wording.ts";
import { localDay } from "../../words/days.ts";
import type { HubState } from "./use-hub.ts";
import { record } from "./use-record.ts";

export interface TransferOutcome {
  readonly text: string;
  /** The games of a file that could not be read. */
  readonly faults?: readonly string[];
}

export async function exportRecord(contents: RecordContents, form: "json" | "csv"): Promise<TransferOutcome> {
  const text = form === "json" ? writeRecordFile(contents) : writeSpreadsheet(contents.games);
  const file = new File([text], `lifeline-record-${localDay()}.${form}`, {
    type: form === "json" ? "application/json" : "text/csv",
  });
  const what = `${counted(contents.games.length, "game")} as ${file.name}`;
  const texts = {
    shared: `Shared ${what}.`,
    downloaded: `Your browser is saving ${what}.`,
    cancelled: "Nothing was exported.",
  };
  return { text: texts[await saveFile(file)] };
}

export async function importRecord(file: File, hub: HubState): Promise<TransferOutcome> {
  if (file.size > MAX_RECORD_BYTES) throw new Error("The file is over the limit of 100 MB");
  const { faults, ...contents } = readRecordFile(new Uint8Array(await file.arrayBuffer()), localDay());
  const { added, disputed } = await hub.follow(record.import(contents));
  const known = contents.games.length - added;
  const parts = [
    `Imported ${counted(added, "game")}.`,
    known > 0 && `${formatCount(known)} ${known === 1 ? "was" : "were"} here already.`,
    disputed > 0 && `${counted(disputed, "day")} had another game: choose between them at the top of this page.`,
  ];
  return { text: parts.filter(Boolean).join(" "), faults };
}

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import JSZip from "jszip";

const FIXED_TIME = new Date(Date.UTC(2020, 0, 1));

/** Zips a folder so that the bytes depend on the files' names and contents alone. */
export function zipFolder(folder: string): Promise<Uint8Array> {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => name.replaceAll("\\", "/"))
    .sort();
  const zip = new JSZip();
  for (const name of names)
    zip.file(name, readFileSync(join(folder, name)), { date: FIXED_TIME, createFolders: false });
  return zip.generateAsync({ type: "uint8array", compression: "DEFLATE", compressionOptions: { level: 9 } });
}

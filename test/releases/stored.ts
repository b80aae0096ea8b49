// What builds of version 1.1 stored while they were played in Chromium, and the file that the extension exported.
import { readFileSync } from "node:fs";

const read = (name: string) => readFileSync(new URL(`stored-1.1/${name}`, import.meta.url), "utf8");

export const EXTENSION = JSON.parse(read("extension.json"));
export const WEB_APP = JSON.parse(read("web-app.json"));
export const EXPORT = read("export.txt");

/** Makes the databases anew, as they were. It runs in a page too. */
export async function plantDatabases(databases, factory = indexedDB) {
  for (const [name, { version, stores }] of Object.entries(databases)) {
    await new Promise((resolve) => factory.deleteDatabase(name).addEventListener("success", resolve));
    const opening = factory.open(name, version);
    opening.addEventListener("upgradeneeded", () => {
      for (const [storeName, entries] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(storeName);
        for (const [key, value] of Object.entries(entries)) store.put(value, key);
      }
    });
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    opening.result.close();
  }
}

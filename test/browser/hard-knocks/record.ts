// The record as it lies in the browser's IndexedDB, behind the extension's back.
import type { RecordedGame } from "../../../src/record/format.ts";
import type { Lifeline } from "../harness/lifeline.ts";

const DATABASE = "lifeline-record";

/** Runs in a page of the extension. Adds copies of the first game, each under an earlier day, and gives all games. */
async function copyAndRead(name: string, copies: number): Promise<RecordedGame[]> {
  // Opening a database that is not there would make an empty one.
  if (!(await indexedDB.databases()).some((database) => database.name === name)) return [];
  const opening = indexedDB.open(name);
  await new Promise((resolve) => opening.addEventListener("success", resolve));
  const games = opening.result.transaction("games", copies > 0 ? "readwrite" : "readonly").objectStore("games");
  const first = games.openCursor();
  await new Promise((resolve) => first.addEventListener("success", resolve));
  for (let copy = 1; first.result && copy <= copies; copy++) {
    const { value } = first.result;
    const day = new Date(Date.parse(value.game.day) - copy * 86_400_000).toISOString().slice(0, 10);
    games.put({ ...value, game: { ...value.game, day, id: day }, boards: [day] }, day);
  }
  const all = games.getAll();
  await new Promise((resolve) => games.transaction.addEventListener("complete", resolve));
  opening.result.close();
  return all.result.map(({ game }) => game).sort((a, b) => a.day.localeCompare(b.day));
}

export const recordedGames = (lifeline: Lifeline) => lifeline.inExtension(copyAndRead, DATABASE, 0);

export async function cloneRecordedGame(lifeline: Lifeline, copies: number) {
  await lifeline.inExtension(copyAndRead, DATABASE, copies);
}

/** Keeps every transaction on the record waiting until the function that it gives is called. */
export async function holdRecord(lifeline: Lifeline) {
  await lifeline.inExtension(async (name) => {
    const opening = indexedDB.open(name);
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const games = opening.result.transaction("games", "readwrite").objectStore("games");
    location.hash = "holding";
    void (async () => {
      while (location.hash) await new Promise((resolve) => games.count().addEventListener("success", resolve));
      opening.result.close();
    })();
  }, DATABASE);
  return () => lifeline.inExtension(() => history.replaceState(null, "", location.pathname));
}

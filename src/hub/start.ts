import { placesIn } from "../game/places.ts";
import type { GameRecord } from "../record/store.ts";
import { loadKernels, useLimits } from "../solver/index.ts";
import { LISTS } from "../words/lists.ts";
import { type Host, workerDefaults } from "./host.ts";
import { Hub } from "./hub.ts";
import { type StorageArea, Store } from "./storage.ts";

/** A worker lives for hours beside the player's other tabs, so it gives up some speed on the largest boards for memory. */
const SMALL_TABLES = { tableCells: 3 << 20, memoBytes: 3 << 20 };

export interface HubSetup {
  readonly host: Pick<Host, "open" | "loadMeanings"> & Partial<Host>;
  /** Holds the settings, the imported lists, the past answers and the log of help for good. */
  readonly local: StorageArea;
  /** Holds the sessions' states and the board entered by hand, at least until the browser closes. */
  readonly session: StorageArea;
  /**
   * Whether the results of searches go into `session` too, for a worker that may be stopped while its panels live on.
   * Their shape is that of this build, so the area must be one that is emptied at each update.
   */
  readonly savesResults?: boolean;
  readonly record: GameRecord;
}

/** Loads all that a hub needs, and makes one. */
export async function startHub({ host, record, savesResults = false, ...areas }: HubSetup): Promise<Hub> {
  useLimits(SMALL_TABLES);
  const local = new Store(areas.local);
  const session = new Store(areas.session);
  const loads = [local.load(), session.load(), loadKernels()];
  // The first board needs this index, and the thread has nothing else to do meanwhile.
  placesIn(LISTS.all.guesses);
  await Promise.all(loads);
  return new Hub({ ...workerDefaults(), ...host }, { local, session, record, results: savesResults ? session : null });
}

// The worker imports this first, so that the browser reads the storage and the kernels while the other modules start.
import browser from "webextension-polyfill";
import type { StorageArea } from "../hub/storage.ts";
import { loadKernels } from "../solver/index.ts";

/** The same area, whose first read is already under way. */
function readEarly(area: StorageArea): StorageArea {
  const early = [area.get(null)];
  return {
    get: (keys) => early.pop() ?? area.get(keys),
    set: (items) => area.set(items),
    remove: (keys) => area.remove(keys),
  };
}

export const local = readEarly(browser.storage.local);
export const session = readEarly(browser.storage.session);
void loadKernels();

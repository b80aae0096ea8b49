// What the database would not take is kept in the tab's session storage, so that it outlives a reload too.
import { AREAS, isPageKey, type Unstored } from "./worker-messages.ts";

const KEY = "lifeline-unstored";

export function recallUnstored(): Unstored {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

export function keepUnstored(unstored: Unstored): void {
  const shared = AREAS.map((area) => [area, unstored[area]?.filter(([key]) => !isPageKey(key))]);
  try {
    sessionStorage.setItem(KEY, JSON.stringify(Object.fromEntries(shared)));
  } catch {
    // The page's own copy is then the only one, and the player is told to keep the page open.
  }
}

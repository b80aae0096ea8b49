import type { Page, PortName } from "../protocol/messages.ts";

/** The names under which the local and the session area are stored. */
export const AREAS = ["lasting", "passing"] as const;

export type Area = (typeof AREAS)[number];

/** A key with its value, or by itself if it was removed. */
export type StoredEntry = readonly [key: string, value?: unknown];

/** The entries of each area that the database does not have. The page keeps them for its next worker. */
export type Unstored = Partial<Record<Area, readonly StoredEntry[]>>;

/** These hold the state of one page, such as a practice game. No other tab needs it, and it ends with the page. */
export const isPageKey = (key: string): boolean => key.startsWith("own:");

/** From a page to its worker, `start` first. A connection comes with its MessagePort. */
export type ToWorker =
  { type: "start"; unstored: Unstored } | { type: "connect"; name: PortName } | { type: "shown" } | { type: "ping" };

/** From the worker to its page. All else goes over the connections. */
export type FromWorker =
  | { type: "open"; page: Page; at: string | undefined }
  | { type: "failed"; cause: string }
  | { type: "unstored"; area: Area; entries: readonly StoredEntry[]; isFailing: boolean }
  | { type: "pong" };

/** A MessagePort has no event for its closing, so this is sent as its last message. */
export const GOODBYE = null;

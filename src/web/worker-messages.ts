import type { Page, PortName } from "../protocol/messages.ts";

/** From a page to its worker. A connection comes with its MessagePort. */
export type ToWorker = { type: "connect"; name: PortName } | { type: "shown" };

/** From the worker to its page. All else goes over the connections. */
export type FromWorker = { type: "open"; page: Page; at: string | undefined } | { type: "failed"; cause: string };

/** A MessagePort has no event for its closing, so this is sent as its last message. */
export const GOODBYE = null;

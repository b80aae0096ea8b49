// Lifeline's only request to another site. docs/privacy.md describes it.
import type { ListAddress } from "../words/latest/sources.ts";

/** A browser stops an extension's idle worker after 30 seconds. */
export const DOWNLOAD_MS = 20_000;
export const MAX_DOWNLOAD_BYTES = 2_000_000;

/** Without a cache, since a list may hold today's answer. */
const ANONYMOUS = { credentials: "omit", referrerPolicy: "no-referrer", cache: "no-store", redirect: "error" } as const;

async function textAt(address: string, signal: AbortSignal): Promise<string> {
  const failing = (problem: string) => (): never => {
    throw new Error(signal.aborted ? "took too long" : problem);
  };
  // biome-ignore lint/style/noRestrictedGlobals: Only a worker calls it, and only when the player has asked.
  const response = await fetch(address, { ...ANONYMOUS, signal }).catch(failing("could not be reached"));
  if (response.status === 404) throw new Error("is no longer there");
  if (response.status === 429) throw new Error("has had too many requests for now");
  if (!response.ok || !response.body) throw new Error(`gave the error ${response.status}`);
  const reader = response.body.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= MAX_DOWNLOAD_BYTES; ) {
    const { value } = await reader.read().catch(failing("was cut short"));
    if (!value) return new Blob(chunks).text();
    chunks.push(value);
    size += value.length;
  }
  throw new Error("is too large");
}

/** Rejects with an `Error` that completes a sentence about the list. */
export async function download<T>({ address, read }: ListAddress<T>): Promise<T> {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), DOWNLOAD_MS);
  try {
    const text = await textAt(address, request.signal);
    if (/^\s*</.test(text)) throw new Error("came as a web page");
    return read(text);
  } finally {
    clearTimeout(timer);
    request.abort();
  }
}

// The meanings as files, for the extension and the web app. A worker fetches those of one length when first asked.
import { meaningsIn } from "./meaning-text.ts";
import type { MeaningOf } from "./types.ts";

export async function fetchMeanings(length: number): Promise<MeaningOf> {
  const address = new URL(`./generated/meanings-${length}.txt`, import.meta.url);
  // biome-ignore lint/style/noRestrictedGlobals: It reads one of the program's own files, and runs only in browsers.
  const response = await fetch(address);
  if (!response.ok) throw new Error(`The meanings cannot be loaded: ${address} gave status ${response.status}`);
  return meaningsIn(await response.text());
}

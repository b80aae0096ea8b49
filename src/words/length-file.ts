// Takes the place of length-module.ts in the extension and the web app (see vite.config.ts), where each length is a
// file that is read only when a board needs it.

const ADDRESSES: Readonly<Record<number, URL>> = {
  4: new URL("./generated/words-4.txt", import.meta.url),
  6: new URL("./generated/words-6.txt", import.meta.url),
  7: new URL("./generated/words-7.txt", import.meta.url),
};

const texts: string[] = [];

export function lengthText(length: number): string | undefined {
  return texts[length];
}

export async function loadLengthText(length: number): Promise<void> {
  const address = ADDRESSES[length] as URL;
  // biome-ignore lint/style/noRestrictedGlobals: It reads one of the program's own files, and runs only in browsers.
  const response = await fetch(address);
  if (!response.ok) throw new Error(`The words cannot be loaded: ${address} gave status ${response.status}`);
  texts[length] = await response.text();
}

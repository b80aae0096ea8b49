/** Time for the browser to start the download. */
const DOWNLOAD_MS = 60_000;

/** `downloaded` means that the browser was asked to. It does not tell a page whether it did. */
export type SaveOutcome = "shared" | "downloaded" | "cancelled";

/**
 * Hands a file to the player: on a phone by the share sheet, since an app installed on iOS may ignore a download.
 * Call it soon after a tap, or the browser refuses the sheet.
 */
export async function saveFile(file: File): Promise<SaveOutcome> {
  if (matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ files: [file] })) {
    try {
      await navigator.share({ files: [file] });
      return "shared";
    } catch (error) {
      // Any other error is a refusal to share, as Android's of a JSON file, and leaves the download.
      if ((error as DOMException).name === "AbortError") return "cancelled";
    }
  }
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
  return "downloaded";
}

// The worker of `readPictureFile`. It is sent one file, and replies once.
import { InputError } from "../game/errors.ts";
import { checkPictureFile, damagedPicture } from "./file.ts";
import { checkPictureBytes } from "./limits.ts";
import { isPhoneShaped } from "./pixels.ts";
import { readScreenshot } from "./read.ts";
import type { PictureReply } from "./read-file.ts";
import type { Pixels } from "./types.ts";

/** A larger picture is drawn smaller. It is a 4K screen's, and well within the 16 megapixels of a canvas on iOS. */
const MOST_PIXELS = 3840 * 2160;

/** A phone's screen has pixels to spare, and the browser halves it much faster than the reader could. */
function scaleFor({ width, height }: ImageBitmap): number {
  const isPhoneScreen = width >= 1000 && isPhoneShaped({ width, height });
  return Math.min(isPhoneScreen ? 0.5 : 1, Math.sqrt(MOST_PIXELS / (width * height)));
}

async function decode(file: Blob): Promise<Pixels> {
  checkPictureBytes(file.size);
  checkPictureFile(new Uint8Array(await file.arrayBuffer()));
  const bitmap = await createImageBitmap(file);
  const scale = scaleFor(bitmap);
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw damagedPicture();
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

function refusal(error: unknown): PictureReply {
  const { fault, message } = error instanceof InputError ? error : damagedPicture();
  return { fault, message };
}

self.onmessage = async ({ data }: MessageEvent<Blob>): Promise<void> => {
  self.postMessage(await decode(data).then(readScreenshot).catch(refusal));
};

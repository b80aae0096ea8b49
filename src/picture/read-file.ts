import { InputError, type InputFault } from "../game/errors.ts";
import type { PictureReading } from "./types.ts";

/** The worker's one message. An error does not keep its class on the way, so its parts are sent. */
export type PictureReply = PictureReading | { readonly fault: InputFault; readonly message: string };

const NOT_HERE = "Pictures cannot be read on this page. Click Lifeline’s toolbar button, and paste the picture there";
const CANNOT_START = "The picture reader could not start. Reload this page, and try again";

/**
 * Reads the board in a picture file, off the main thread, or rejects with an `InputError`. Each call has a worker of
 * its own, so the letter shapes load only now, and the picture's memory is given back at once.
 */
export async function readPictureFile(file: Blob): Promise<PictureReading> {
  // A content script is not a module, and a worker that it started would be fetched from the page's own site.
  if (!import.meta.url) throw new InputError("bad-picture", NOT_HERE);
  const worker = new Worker(new URL("./picture-worker.ts", import.meta.url), { type: "module" });
  const reply = await new Promise<PictureReply>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<PictureReply>): void => resolve(data);
    worker.onerror = (): void => resolve({ fault: "bad-picture", message: CANNOT_START });
    worker.postMessage(file);
  });
  worker.terminate();
  if ("fault" in reply) throw new InputError(reply.fault, reply.message);
  return reply;
}

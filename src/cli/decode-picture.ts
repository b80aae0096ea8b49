import jpeg from "jpeg-js";
import { PNG } from "pngjs";
import { InputError } from "../game/errors.ts";
import { checkPictureFile, damagedPicture } from "../picture/file.ts";
import type { Pixels } from "../picture/types.ts";

/** The pixels of a PNG or JPEG file, or an `InputError`. */
export function decodePicture(file: Uint8Array): Pixels {
  const { format, bytes } = checkPictureFile(file);
  if (format !== "png" && format !== "jpeg") {
    throw new InputError(
      "bad-picture",
      `That picture is in the ${format.toUpperCase()} format. Save it as PNG or JPEG`,
    );
  }
  try {
    if (format === "jpeg")
      return jpeg.decode(bytes, { useTArray: true, maxResolutionInMP: 40, maxMemoryUsageInMB: 1200 });
    return PNG.sync.read(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  } catch {
    throw damagedPicture();
  }
}

import { InputError } from "../game/errors.ts";

export const MAX_PICTURE_BYTES = 30_000_000;
const MAX_PIXELS = 40_000_000;

export function checkPictureBytes(count: number): void {
  if (count > MAX_PICTURE_BYTES)
    throw new InputError("too-large", "That file is over the limit of 30 MB for a picture");
}

export function checkPictureSize(width: number, height: number): void {
  if (width * height <= MAX_PIXELS) return;
  throw new InputError("too-large", `That picture is ${width} × ${height} pixels, over the limit of 40 megapixels`);
}

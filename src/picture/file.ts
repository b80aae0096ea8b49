import { imageDimensionsFromData } from "image-dimensions";
import { InputError } from "../game/errors.ts";
import { checkPictureBytes, checkPictureSize } from "./limits.ts";

export interface PictureFile {
  /** `png`, `jpeg`, `webp` and so on, by the file's content. */
  readonly format: string;
  /** The file without anything that follows the picture, as some phones append notes of their own. */
  readonly bytes: Uint8Array;
}

/** Where a PNG's last chunk ends, or 0 if the file ends first. */
function endOfPng(view: DataView): number {
  const END = 0x49454e44;
  for (let at = 8; at + 12 <= view.byteLength; at += 12 + view.getUint32(at)) {
    if (view.getUint32(at + 4) === END) return at + 12;
  }
  return 0;
}

/** Where a JPEG's end marker ends, or 0 if the file ends first. Segments are skipped, as a thumbnail has a marker too. */
function endOfJpeg(view: DataView): number {
  for (let at = 2; at + 2 <= view.byteLength; at++) {
    const marker = view.getUint16(at);
    if (marker === 0xffd9) return at + 2;
    if (marker >= 0xffdb && marker < 0xffff && at + 4 <= view.byteLength) at += 1 + view.getUint16(at + 2);
  }
  return 0;
}

/**
 * Checks a file before it is decoded, or throws an `InputError`. Browsers show what there is of a file that is cut
 * short, which would be a board without its last rows.
 */
export function checkPictureFile(bytes: Uint8Array): PictureFile {
  checkPictureBytes(bytes.length);
  const header = imageDimensionsFromData(bytes);
  if (!header) throw new InputError("bad-picture", "That file is not a picture. Choose a PNG or JPEG screenshot");
  checkPictureSize(header.width, header.height);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const end = header.type === "png" ? endOfPng(view) : header.type === "jpeg" ? endOfJpeg(view) : bytes.length;
  if (end === 0) throw new InputError("bad-picture", "That picture is cut short. Save it again, or take another");
  return { format: header.type, bytes: bytes.subarray(0, end) };
}

export function damagedPicture(): InputError {
  return new InputError("bad-picture", "That picture is damaged, or of a kind that cannot be opened here");
}

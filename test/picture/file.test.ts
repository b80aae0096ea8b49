import { crc32 } from "node:zlib";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { decodePicture } from "../../src/cli/decode-picture.ts";
import { readPicture } from "../../src/library/picture.ts";
import { toJpeg } from "./degrade.ts";
import { drawScreenshot, toPng } from "./draw.ts";

const BOARD = "crane:bbbbb moist:bbybg";
const pixels = drawScreenshot({ board: BOARD, size: [260, 330], keyboard: false });
const [png, jpeg] = [toPng(pixels), toJpeg(pixels, 80)];
const joined = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

/** A JPEG with a segment in which a whole JPEG lies, as a thumbnail does. */
const withThumbnail = joined(jpeg.subarray(0, 2), [0xff, 0xe2, 0, 6, 0xff, 0xd8, 0xff, 0xd9], jpeg.subarray(2));

function sixteenBit() {
  const data = Buffer.from(Uint16Array.from(pixels.data, (value) => 257 * value).buffer);
  return PNG.sync.write({ ...pixels, data }, { bitDepth: 16, filterType: 0 });
}

function claiming(width, height) {
  const file = Buffer.from(png);
  file.writeUInt32BE(width, 16);
  file.writeUInt32BE(height, 20);
  file.writeUInt32BE(crc32(file.subarray(12, 29)), 29);
  return file;
}

test.each([
  ["PNG", () => png],
  ["PNG of 16 bits", sixteenBit],
  ["PNG with a phone's notes after it", () => joined(png, "SEFH and so on")],
  ["JPEG", () => jpeg],
  ["JPEG with a thumbnail, and notes after it", () => joined(withThumbnail, [0xff, 0xda, 1, 2])],
])("%s is read", (_, file) => {
  expect(readPicture(decodePicture(file())).board).toBe(BOARD);
});

test.each([
  ["an empty file", () => new Uint8Array(0), /not a picture/],
  ["text", () => Buffer.from(BOARD), /not a picture/],
  ["a PNG that is cut short", () => png.subarray(0, -20), /cut short/],
  ["a JPEG that is cut short after its thumbnail", () => withThumbnail.subarray(0, -500), /cut short/],
  ["a damaged PNG", () => Buffer.from(png).fill(7, 100, 200), /damaged/],
  ["a GIF", () => joined("GIF89a", [9, 0, 9, 0, 0, 0, 0]), /GIF format. Save it as PNG or JPEG/],
  ["over 40 megapixels", () => claiming(60_000, 60_000), /60000 × 60000 pixels, over the limit of 40 megapixels/],
  ["over 30 MB", () => joined(png, new Uint8Array(30_000_000)), /limit of 30 MB/],
])("%s is refused", (_, file, message) => {
  expect(() => decodePicture(file())).toThrow(message);
});

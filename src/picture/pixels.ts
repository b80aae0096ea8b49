import type { CentredBox } from "../tiles/grids.ts";
import type { Pixels } from "./types.ts";

/** Red, green and blue, each from 0 to 255. */
export type Rgb = readonly [number, number, number];

/** Colours with less `contrast` than this are one colour, give or take the noise of compression. */
export const NOISE = 11;

export const luma = (red: number, green: number, blue: number): number => 0.299 * red + 0.587 * green + 0.114 * blue;

/** The size of a step in colour, from 0 to 255. Hue counts for less than brightness, as JPEG keeps less of it. */
export function stepSize(red: number, green: number, blue: number): number {
  const brightness = luma(red, green, blue);
  return Math.max(Math.abs(brightness), (Math.abs(red - brightness) + Math.abs(blue - brightness)) / 5);
}

export const contrast = (a: Rgb, b: Rgb): number => stepSize(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

export const isSameColour = (a: Rgb, b: Rgb): boolean => contrast(a, b) < NOISE;

/** Whether a picture has the shape of a phone's whole screen, held upright. */
export function isPhoneShaped({ width, height }: Omit<Pixels, "data">): boolean {
  return height > 1.7 * width && height < 2.5 * width;
}

export function median(values: ArrayLike<number>): number {
  return Float64Array.from(values).sort()[values.length >> 1] ?? 0;
}

export function medianColour(colours: readonly Rgb[]): Rgb {
  const of = (channel: 0 | 1 | 2): number => median(colours.map((colour) => colour[channel]));
  return [of(0), of(1), of(2)];
}

/** The median of each channel of an opaque picture. */
export function fillOf({ data }: Pixels): Rgb {
  const of = (channel: number): number => {
    const counts = new Uint32Array(256);
    for (let at = channel; at < data.length; at += 4) (counts[data[at] as number] as number)++;
    let below = 0;
    return counts.findIndex((count) => {
      below += count;
      return below >= data.length / 8;
    });
  };
  return [of(0), of(1), of(2)];
}

const wordsOf = ({ data }: Pixels): DataView => new DataView(data.buffer, data.byteOffset, data.length);

/** A pixel as one little-endian word, laid on white if it is transparent. */
function onWhite(word: number): number {
  const alpha = word >>> 24;
  let mixed = 0;
  for (let shift = 0; shift < 24; shift += 8) mixed |= (255 - ((~word >>> shift) & 255) * (alpha / 255)) << shift;
  return mixed;
}

/** The mean of a square of pixels, as one opaque word. `start` and `stride` count bytes. */
function meanOfSquare(source: DataView, start: number, stride: number, side: number): number {
  let red = 0;
  let green = 0;
  let blue = 0;
  for (let line = start; line < start + side * stride; line += stride) {
    for (let at = line; at < line + 4 * side; at += 4) {
      let word = source.getInt32(at, true);
      if (word >> 24 !== -1) word = onWhite(word);
      red += word & 255;
      green += (word >> 8) & 255;
      blue += (word >> 16) & 255;
    }
  }
  const count = side * side;
  return (red / count) | ((green / count) << 8) | ((blue / count) << 16) | (255 << 24);
}

/** The colour at a point, or null outside the picture. */
export function colourAt(pixels: Pixels, x: number, y: number): Rgb | null {
  if (!(x >= 0 && y >= 0 && x < pixels.width && y < pixels.height)) return null;
  const word = onWhite(wordsOf(pixels).getInt32(4 * (Math.floor(y) * pixels.width + Math.floor(x)), true));
  return [word & 255, (word >> 8) & 255, (word >> 16) & 255];
}

/** The first pixel and the number of steps of a stretch, within the picture. */
function span(centre: number, size: number, limit: number, step: number): [number, number] {
  const start = Math.max(0, Math.round(centre - size / 2));
  return [start, Math.max(0, Math.floor((Math.min(limit, Math.round(centre + size / 2)) - start) / step))];
}

/** The part of a box that is in the picture, made opaque, with each square of `step` by `step` pixels averaged. */
export function crop(pixels: Pixels, box: CentredBox, step: number = 1): Pixels {
  const [left, width] = span(box.x, box.width, pixels.width, step);
  const [top, height] = span(box.y, box.height, pixels.height, step);
  const part = { width, height, data: new Uint8Array(4 * width * height) };
  const [source, target, stride] = [wordsOf(pixels), wordsOf(part), 4 * pixels.width];
  for (let y = 0; y < height; y++) {
    const start = (top + y * step) * stride + 4 * left;
    for (let x = 0; x < width; x++) {
      target.setInt32(4 * (y * width + x), meanOfSquare(source, start + 4 * x * step, stride, step), true);
    }
  }
  return part;
}

// What happens to a screenshot on its way through a chat app.
import jpeg from "jpeg-js";
import { luma } from "../../src/picture/pixels.ts";
import type { Pixels } from "../../src/picture/types.ts";

/** A new opaque picture, from a function that gives each channel of each pixel. */
function paint(width: number, height: number, value: (x: number, y: number, channel: number) => number): Pixels {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      for (let channel = 0; channel < 3; channel++) data[at + channel] = value(x, y, channel);
    }
  }
  return { width, height, data };
}

const channelAt = ({ width, height, data }: Pixels, x: number, y: number, channel: number): number =>
  data[4 * (Math.min(height - 1, y) * width + Math.min(width - 1, x)) + channel] as number;

/** Each new pixel is the mean of the area that it covers, and of one old pixel's area at least. */
export function scaled(pixels: Pixels, factor: number): Pixels {
  const span = Math.max(1, 1 / factor);
  const overlap = (at: number, start: number): number => Math.min(at + 1, start + span) - Math.max(at, start);
  return paint(Math.floor(pixels.width * factor), Math.floor(pixels.height * factor), (x, y, channel) => {
    const [left, top] = [x / factor, y / factor];
    let sum = 0;
    for (let row = Math.floor(top); row < top + span; row++) {
      for (let column = Math.floor(left); column < left + span; column++) {
        sum += channelAt(pixels, column, row, channel) * overlap(row, top) * overlap(column, left);
      }
    }
    return sum / span ** 2;
  });
}

export function cropped(pixels: Pixels, left: number, top: number, width: number, height: number): Pixels {
  return paint(width, height, (x, y, channel) => channelAt(pixels, left + x, top + y, channel));
}

const lumaAt = (pixels: Pixels, x: number, y: number): number =>
  luma(channelAt(pixels, x, y, 0), channelAt(pixels, x, y, 1), channelAt(pixels, x, y, 2));

/** As if the colour profile were lost or wrong. */
export function recoloured(pixels: Pixels, saturation: number, gamma: number): Pixels {
  const curve = Array.from({ length: 256 }, (_, level) => 255 * (level / 255) ** gamma);
  return paint(pixels.width, pixels.height, (x, y, channel) => {
    const grey = lumaAt(pixels, x, y);
    const level = Math.round(grey + saturation * (channelAt(pixels, x, y, channel) - grey));
    return curve[Math.min(255, Math.max(0, level))] as number;
  });
}

/** A JPEG file. Its colour is first halved in resolution, as most encoders do and this one does not. */
export function toJpeg(pixels: Pixels, quality: number): Buffer {
  const half = scaled(pixels, 0.5);
  let lighter = 0;
  const smeared = paint(pixels.width, pixels.height, (x, y, channel) => {
    if (channel === 0) lighter = lumaAt(pixels, x, y) - lumaAt(half, x >> 1, y >> 1);
    return lighter + channelAt(half, x >> 1, y >> 1, channel);
  });
  return jpeg.encode(smeared, quality).data;
}

export const compressed = (pixels: Pixels, quality: number): Pixels =>
  jpeg.decode(toJpeg(pixels, quality), { useTArray: true });

import type { CentredBox } from "../tiles/grids.ts";
import { crop, stepSize } from "./pixels.ts";
import { growRegions } from "./regions.ts";
import type { Pixels } from "./types.ts";

/** A larger picture is searched at a half, a third and so on of its size. */
const MOST_PIXELS = 2_400_000;
const SMALLEST_SIDE = 10;
/** The share of its box that a tile's colour fills, with room for a heavy letter and round corners. */
const LEAST_FILL = 0.55;
/** More than a screen of tiles and keys has. It bounds the work on a picture of a fine pattern. */
const MOST_RECTANGLES = 1500;

/** An opaque picture in which each pixel stands for `step` by `step` of the original's. */
export interface WorkingCopy extends Pixels {
  readonly step: number;
}

export function workingCopy(
  pixels: Pixels,
  step: number = Math.ceil(Math.sqrt((pixels.width * pixels.height) / MOST_PIXELS)),
): WorkingCopy {
  const whole = { x: pixels.width / 2, y: pixels.height / 2, width: pixels.width, height: pixels.height };
  return { ...crop(pixels, whole, step), step };
}

/** The boxes that are mostly of one flat colour: coloured tiles, the insides of outlined ones, keys and much else. */
export function findRectangles({ width, height, data, step }: WorkingCopy, tolerance: number): CentredBox[] {
  // Each pixel is compared with the running mean of its region, so that a region cannot creep across a soft edge.
  const mean = { red: 0.5, green: 0.5, blue: 0.5, count: 0 };
  const offMean = (at: number): number =>
    stepSize(
      (data[4 * at] as number) - mean.red,
      (data[4 * at + 1] as number) - mean.green,
      (data[4 * at + 2] as number) - mean.blue,
    );
  const include = (at: number): void => {
    const weight = 1 / ++mean.count;
    mean.red += ((data[4 * at] as number) - mean.red) * weight;
    mean.green += ((data[4 * at + 1] as number) - mean.green) * weight;
    mean.blue += ((data[4 * at + 2] as number) - mean.blue) * weight;
  };
  const startsFlat = (at: number): boolean => {
    mean.count = 0;
    include(at);
    return Math.max(offMean(at + 1), offMean(at + width), offMean(at + 2 * width + 2)) < tolerance / 2;
  };
  const joins = (at: number): boolean => {
    if (offMean(at) >= tolerance) return false;
    if (mean.count < 1000) include(at);
    return true;
  };

  const boxes: CentredBox[] = [];
  for (const { members, left, top, right, bottom } of growRegions(width, height, startsFlat, joins)) {
    const [across, down] = [right - left, bottom - top];
    if (Math.min(across, down) < SMALLEST_SIDE || members.length < LEAST_FILL * across * down) continue;
    boxes.push({
      x: (left + across / 2) * step,
      y: (top + down / 2) * step,
      width: across * step,
      height: down * step,
    });
  }
  return boxes.sort((a, b) => b.width * b.height - a.width * a.height).slice(0, MOST_RECTANGLES);
}

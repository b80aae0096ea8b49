/** How much of each pixel a letter covers, from 0 to 1, row by row. */
export interface Ink {
  readonly width: number;
  readonly height: number;
  readonly cover: Float32Array;
}

const SIDE = 24;
const ZONES = 5;
const DIRECTIONS = 8;

/** The square spans this many standard deviations of the ink. */
const SPAN = 4.4;
/** A narrow letter is widened only so far, or an I would become a block. */
const NARROWEST = 0.5;

/** The ink's centre and its standard deviations. */
function momentsOf({ width, height, cover }: Ink): { x: number; y: number; spreadX: number; spreadY: number } {
  const sum = { ink: 0, x: 0, y: 0, xx: 0, yy: 0 };
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const ink = cover[row * width + column] as number;
      sum.ink += ink;
      sum.x += ink * column;
      sum.y += ink * row;
      sum.xx += ink * column * column;
      sum.yy += ink * row * row;
    }
  }
  const [x, y] = [sum.x / sum.ink, sum.y / sum.ink];
  return {
    x,
    y,
    spreadX: Math.sqrt(Math.abs(sum.xx / sum.ink - x * x)),
    spreadY: Math.sqrt(Math.abs(sum.yy / sum.ink - y * y)),
  };
}

function coverAt({ width, height, cover }: Ink, x: number, y: number): number {
  return x < 0 || y < 0 || x >= width || y >= height ? 0 : (cover[y * width + x] as number);
}

/** The letter centred and stretched to a square by its moments, which are exact to a fraction of a pixel. */
function normalised(ink: Ink): Float32Array {
  const { spreadX, spreadY, ...centre } = momentsOf(ink);
  return new Float32Array(SIDE * SIDE).map((_, at) => {
    const x = centre.x + (((at % SIDE) + 0.5) / SIDE - 0.5) * SPAN * Math.max(spreadX, NARROWEST * spreadY);
    const y = centre.y + ((Math.floor(at / SIDE) + 0.5) / SIDE - 0.5) * SPAN * spreadY;
    const left = Math.floor(x);
    const top = Math.floor(y);
    const upper = coverAt(ink, left, top) * (left + 1 - x) + coverAt(ink, left + 1, top) * (x - left);
    const lower = coverAt(ink, left, top + 1) * (left + 1 - x) + coverAt(ink, left + 1, top + 1) * (x - left);
    return upper * (top + 1 - y) + lower * (y - top);
  });
}

const zoneOf = (place: number): number => Math.min(ZONES - 1, Math.max(0, ((place + 1) / SIDE) * ZONES - 0.5));

/** Shares a gradient among the two nearest rows, columns and directions. */
function vote(histogram: Float32Array, y: number, x: number, direction: number, strength: number): void {
  for (let corner = 0; corner < 8; corner++) {
    const row = Math.floor(y) + (corner & 1);
    const column = Math.floor(x) + ((corner >> 1) & 1);
    const way = Math.floor(direction) + (corner >> 2);
    const share = (1 - Math.abs(row - y)) * (1 - Math.abs(column - x)) * (1 - Math.abs(way - direction));
    const bin = (row * ZONES + column) * DIRECTIONS + (way % DIRECTIONS);
    if (share > 0) histogram[bin] = (histogram[bin] as number) + strength * share;
  }
}

/** Scales the vector in place. */
export function toUnitLength(vector: Float32Array): Float32Array {
  let sum = 0;
  for (let at = 0; at < vector.length; at++) sum += (vector[at] as number) ** 2;
  const length = Math.sqrt(sum) || 1;
  for (let at = 0; at < vector.length; at++) vector[at] = (vector[at] as number) / length;
  return vector;
}

/**
 * A histogram of oriented gradients: how much of the letter's outline faces each way in each zone. It changes little
 * with a typeface's weight, size or blur.
 */
export function featuresOf(ink: Ink): Float32Array {
  const square = normalised(ink);
  const histogram = new Float32Array(ZONES * ZONES * DIRECTIONS);
  for (let y = 0; y < SIDE - 1; y++) {
    for (let x = 0, at = y * SIDE; x < SIDE - 1; x++, at++) {
      const falling = (square[at + SIDE + 1] as number) - (square[at] as number);
      const rising = (square[at + 1] as number) - (square[at + SIDE] as number);
      if (falling === 0 && rising === 0) continue;
      const direction = (Math.atan2(falling - rising, falling + rising) / (2 * Math.PI) + 1) * DIRECTIONS;
      vote(histogram, zoneOf(y), zoneOf(x), direction, Math.sqrt(falling * falling + rising * rising));
    }
  }
  return toUnitLength(histogram.map(Math.sqrt));
}

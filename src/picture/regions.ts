/** Connected pixels. `right` and `bottom` are one past the last. */
export interface Region {
  /** The pixels' indices. They are valid only until the next region is asked for. */
  readonly members: Int32Array;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/**
 * Flood fill. A region begins at each free pixel that `starts` accepts, and takes in the free neighbours that `joins`
 * accepts. Both are given a pixel's index.
 */
export function* growRegions(
  width: number,
  height: number,
  starts: (at: number) => boolean,
  joins: (at: number) => boolean,
): Generator<Region> {
  const taken = new Uint8Array(width * height);
  const queue = new Int32Array(width * height);
  const grow = (seed: number): Region => {
    let [left, top, right, bottom, size] = [width, height, 0, 0, 1];
    const visit = (at: number): void => {
      if (taken[at] || !joins(at)) return;
      taken[at] = 1;
      queue[size++] = at;
    };
    taken[seed] = 1;
    queue[0] = seed;
    for (let next = 0; next < size; next++) {
      const at = queue[next] as number;
      const y = (at / width) | 0;
      const x = at - y * width;
      if (x < left) left = x;
      if (x >= right) right = x + 1;
      if (y < top) top = y;
      if (y >= bottom) bottom = y + 1;
      if (x > 0) visit(at - 1);
      if (x < width - 1) visit(at + 1);
      if (y > 0) visit(at - width);
      if (y < height - 1) visit(at + width);
    }
    return { members: queue.subarray(0, size), left, top, right, bottom };
  };
  const nextSeed = (from: number): number => {
    let at = from;
    while (at < taken.length && (taken[at] || !starts(at))) at++;
    return at;
  };
  for (let seed = nextSeed(0); seed < taken.length; seed = nextSeed(seed + 1)) yield grow(seed);
}

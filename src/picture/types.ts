/** A picture as a canvas's `ImageData` holds it: red, green, blue and alpha bytes for each pixel, row by row. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** A tile's place on the board. Both numbers count from 1. */
export interface TilePlace {
  readonly row: number;
  readonly column: number;
}

export interface PictureReading {
  /** The letters in a word: 4 to 7. */
  readonly length: number;
  /** The played rows. A tile that cannot be made out holds the best guess, and is in `unsure`. */
  readonly rows: readonly { readonly guess: string; readonly colours: string }[];
  /** The letters of the row that is typed but not entered. */
  readonly typed: string;
  /** The tiles of `rows` whose letter or colour is in doubt, in reading order. */
  readonly unsure: readonly TilePlace[];
}

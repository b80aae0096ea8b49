import { InputError } from "../game/errors.ts";
import { formatBoard } from "../game/notation.ts";
import { checkPictureSize } from "../picture/limits.ts";
import { readScreenshot } from "../picture/read.ts";
import type { Pixels, TilePlace } from "../picture/types.ts";

export type { Pixels, TilePlace };

export interface PictureBoard {
  /** The played rows in the clean notation, such as `raise:bbbbb hotly:bybyb`. It is empty for an empty board. */
  readonly board: string;
  /** The letters in a word: 4 to 7. */
  readonly length: number;
  /** The letters of a row that is typed but not entered. */
  readonly typed: string;
  /** The tiles of `board` whose letter or colour is a guess. Have the player confirm them. */
  readonly unsure: readonly TilePlace[];
}

/** Reads the board in a screenshot's RGBA pixels. If there is none, an `InputError` says what the picture shows. */
export function readPicture(picture: Pixels): PictureBoard {
  const { width = 0, height = 0, data }: Partial<Pixels> = picture ?? {};
  if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
    throw new InputError("bad-picture", "A picture needs a `width` and a `height`, as whole numbers above 0");
  }
  checkPictureSize(width, height);
  if (data?.length !== 4 * width * height || data.BYTES_PER_ELEMENT !== 1) {
    const wanted = `a Uint8Array or Uint8ClampedArray of ${4 * width * height} bytes`;
    throw new InputError("bad-picture", `The \`data\` of ${width} × ${height} RGBA pixels must be ${wanted}`);
  }
  const { rows, length, typed, unsure } = readScreenshot({ width, height, data });
  return { board: formatBoard(rows), length, typed, unsure };
}

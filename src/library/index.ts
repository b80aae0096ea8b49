// The package's entry point. All that is exported here is a promise to other programs: add to it, never change it.
export { InputError } from "../game/errors.ts";
export { SolverError } from "./errors.ts";
export type { PictureBoard, Pixels, TilePlace } from "./picture.ts";
export { readPicture } from "./picture.ts";
export { createSolver } from "./solver.ts";
export type * from "./types.ts";

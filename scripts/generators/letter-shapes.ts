// Measures the capitals of open typefaces, for the picture reader. Each shape is stored as one digit for each feature.
import { Resvg } from "@resvg/resvg-js";
import { featuresOf } from "../../src/picture/features.ts";
import { letterPath, type Typeface } from "../typefaces.ts";
import { writeModule } from "../write-module.ts";

/** Likenesses of the game's typeface now and before 2022, and of those that phones and other sites put in its place. */
const TYPEFACES: readonly Typeface[] = [
  "libre-franklin 700",
  "clear-sans 700",
  "arimo 700",
  "arimo 400",
  "roboto 500",
  "open-sans 600",
  "montserrat 800",
  "montserrat 500",
  "roboto-slab 600",
];
const SIDE = 40;

function shapeOf(face: Typeface, letter: string): string {
  const path = letterPath(face, letter.toUpperCase(), SIDE / 2, SIDE / 2, 0.6 * SIDE, "#000");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${SIDE}" height="${SIDE}">${path}</svg>`;
  const { pixels } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  const cover = new Float32Array(SIDE * SIDE).map((_, at) => (pixels[4 * at + 3] as number) / 255);
  const features = featuresOf({ width: SIDE, height: SIDE, cover });
  const largest = Math.max(...features);
  return features.map((value) => Math.round((9 * value) / largest)).join("");
}

const shapes = [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => [
  letter,
  TYPEFACES.map((face) => shapeOf(face, letter)),
]);
writeModule("src/picture/generated/letter-shapes.ts", "LETTER_SHAPES", Object.fromEntries(shapes));

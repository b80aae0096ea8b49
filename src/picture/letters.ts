import { featuresOf, type Ink, toUnitLength } from "./features.ts";
import { LETTER_SHAPES } from "./generated/letter-shapes.ts";

/** A letter, and how unlike it a shape is: 0 for the same outline, and 1 for nothing in common. */
export interface LetterMatch {
  readonly letter: string;
  readonly distance: number;
}

const ZERO = "0".charCodeAt(0);

let shapes: (readonly [string, Float32Array[]])[] | undefined;

function unpack(digits: string): Float32Array {
  const features = new Float32Array(digits.length);
  for (let at = 0; at < digits.length; at++) features[at] = digits.charCodeAt(at) - ZERO;
  return toUnitLength(features);
}

function cosineDistance(a: Float32Array, b: Float32Array): number {
  let product = 0;
  for (let at = 0; at < a.length; at++) product += (a[at] as number) * (b[at] as number);
  return 1 - product;
}

/** All 26 letters, the nearest first. Each is measured in the typeface in which it comes nearest. */
export function matchLetters(ink: Ink): LetterMatch[] {
  shapes ??= Object.entries(LETTER_SHAPES).map(([letter, faces]) => [letter, faces.map(unpack)]);
  const features = featuresOf(ink);
  return shapes
    .map(([letter, faces]) => ({ letter, distance: Math.min(...faces.map((face) => cosineDistance(face, features))) }))
    .sort((a, b) => a.distance - b.distance);
}

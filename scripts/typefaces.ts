import { readFileSync } from "node:fs";
import opentype from "opentype.js";

/** A package of @fontsource and a weight, such as `roboto 700`. */
export type Typeface = `${string} ${number}`;

const fonts = new Map<Typeface, opentype.Font>();

function fontOf(face: Typeface): opentype.Font {
  const [name, weight] = face.split(" ");
  const file = new URL(
    `../node_modules/@fontsource/${name}/files/${name}-latin-${weight}-normal.woff`,
    import.meta.url,
  );
  if (!fonts.has(face)) fonts.set(face, opentype.parse(new Uint8Array(readFileSync(file)).buffer));
  return fonts.get(face) as opentype.Font;
}

/** An SVG path of one character, about centred on a point. It needs no font to be installed. */
export function letterPath(face: Typeface, letter: string, x: number, y: number, size: number, fill: string): string {
  const font = fontOf(face);
  const glyph = font.charToGlyph(letter);
  const scale = size / font.unitsPerEm;
  const origin = `${x - ((glyph.advanceWidth ?? 0) * scale) / 2} ${y + 0.35 * size}`;
  const outline = glyph.getPath(0, 0, font.unitsPerEm).toPathData(0);
  return `<path fill="${fill}" transform="translate(${origin}) scale(${scale})" d="${outline}"/>`;
}

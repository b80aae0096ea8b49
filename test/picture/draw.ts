// Draws screenshots of a Wordle page, with no browser and no installed font.
import { Resvg } from "@resvg/resvg-js";
import { PNG } from "pngjs";
import { letterPath, type Typeface } from "../../scripts/typefaces.ts";
import type { Pixels } from "../../src/picture/types.ts";

const LIGHT = { page: "#ffffff", text: "#000000", empty: "#d3d6da", typed: "#878a8c", key: "#d3d6da", ink: "#ffffff" };
const DARK = { page: "#121213", text: "#f8f8f8", empty: "#3a3a3c", typed: "#565758", key: "#818384", ink: "#f8f8f8" };

export const THEMES = {
  light: { ...LIGHT, g: "#6aaa64", y: "#c9b458", b: "#787c7e" },
  dark: { ...DARK, g: "#538d4e", y: "#b59f3b", b: "#3a3a3c" },
  "light high-contrast": { ...LIGHT, g: "#f5793a", y: "#85c0f9", b: "#787c7e" },
  "dark high-contrast": { ...DARK, g: "#f5793a", y: "#85c0f9", b: "#3a3a3c" },
};

export type Theme = typeof THEMES.light;

export interface Screen {
  /** In the clean notation. A colour `-` is a tile that has not turned yet, and a letter `_` is a square with none. */
  readonly board: string;
  readonly typed?: string;
  readonly length?: number;
  readonly rows?: number;
  readonly theme?: Theme;
  readonly face?: Typeface;
  /** The page's size in CSS pixels, and the screen's pixels for each of those. */
  readonly size?: readonly [number, number];
  readonly density?: number;
  /** The gap, the corners' radius and the font's size, as shares of a tile. */
  readonly gap?: number;
  readonly radius?: number;
  readonly fontSize?: number;
  readonly keyboard?: boolean;
  /** A message over the first row: over its middle tile, or this many tiles wide. */
  readonly toast?: boolean | number;
  readonly dialog?: "statistics" | "help";
}

const rect = (x: number, y: number, width: number, height: number, style: string): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" ${style}/>`;

export function drawScreenshot(screen: Screen): Pixels {
  const { theme = THEMES.light, face = "libre-franklin 700", size: [width, height] = [390, 664], density = 1 } = screen;
  const { rows = 6, gap = 0.08, radius = 0, fontSize = 0.52, keyboard = true, typed = "" } = screen;
  const played = screen.board
    .split(" ")
    .filter(Boolean)
    .map((row) => row.split(":") as [string, string]);
  const length = screen.length ?? played[0]?.[0].length ?? 5;
  const pitch = Math.floor(Math.min(68, (width - 30) / length, (height - (keyboard ? 260 : 70)) / rows));
  const side = Math.round(pitch / (1 + gap));
  const [left, top] = [Math.round((width - length * pitch + pitch - side) / 2), 60];

  const text = (words: string, x: number, y: number, size: number, fill: string): string =>
    [...words.toUpperCase()]
      .map((letter, at) => letterPath(face, letter, x + (at - (words.length - 1) / 2) * 0.75 * size, y, size, fill))
      .join("");
  const tile = (x: number, y: number, size: number, letter = "", clue = "-"): string => {
    const fill = clue === "-" ? theme.page : theme[clue as "g" | "y" | "b"];
    const stroke = clue !== "-" ? fill : letter ? theme.typed : theme.empty;
    const box = rect(
      x + 1,
      y + 1,
      size - 2,
      size - 2,
      `rx="${radius * size}" fill="${fill}" stroke="${stroke}" stroke-width="2"`,
    );
    return (
      box +
      text(letter.replace("_", ""), x + size / 2, y + size / 2, fontSize * size, clue === "-" ? theme.text : theme.ink)
    );
  };

  const parts = [rect(0, 0, width, height, `fill="${theme.page}"`), text("wordle", width / 2, 22, 22, theme.text)];
  for (let row = 0; row < rows; row++) {
    const [word, colours] = played[row] ?? [row === played.length ? typed : "", ""];
    for (let at = 0; at < length; at++)
      parts.push(tile(left + at * pitch, top + row * pitch, side, word[at], colours[at]));
  }
  const keyPitch = Math.min(49, (width - 8) / 10);
  (keyboard ? ["qwertyuiop", "asdfghjkl", "zxcvbnm"] : []).forEach((keys, row) => {
    [...keys].forEach((key, at) => {
      const [x, y] = [width / 2 + (at - keys.length / 2) * keyPitch + 3, top + rows * pitch + 6 + row * 62];
      const clue = played.map(([word, colours]) => colours[word.indexOf(key)]).findLast((sign) => sign && sign !== "-");
      parts.push(rect(x, y, keyPitch - 6, 54, `rx="4" fill="${clue ? theme[clue as "g"] : theme.key}"`));
      parts.push(text(key, x + keyPitch / 2 - 3, y + 27, 20, clue ? theme.ink : theme.text));
    });
  });
  if (screen.toast) {
    const across = (screen.toast === true ? 1.3 : screen.toast) * pitch;
    parts.push(rect((width - across) / 2, top - 6, across, 0.8 * side, `rx="4" fill="${theme.text}"`));
    parts.push(text("not in the word list".slice(0, across / 11), width / 2, top + 0.4 * side - 6, 12, theme.page));
  }
  if (screen.dialog) {
    const [x, y] = [Math.max(8, width / 2 - 250), top + 1.4 * pitch];
    parts.push(rect(0, 0, width, height, `fill="${theme.page === LIGHT.page ? "#fff" : "#000"}" opacity="0.5"`));
    parts.push(rect(x, y, width - 2 * x, 400, `rx="8" fill="${theme.page}" stroke="${theme.empty}"`));
    ["weary:g----", "pills:-y---", "vague:---b-"].forEach((example, row) => {
      const y2 = y + 60 + row * 100;
      parts.push(text("in the word or not", width / 2, y2 + 62, 14, theme.text));
      if (screen.dialog === "statistics") parts.push(rect(x + 30, y2, 60 + 70 * row, 20, `fill="${theme.g}"`));
      else for (let at = 0; at < 5; at++) parts.push(tile(x + 30 + 44 * at, y2, 40, example[at], example[6 + at]));
    });
  }
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${parts.join("")}</svg>`;
  const image = new Resvg(svg, { fitTo: { mode: "zoom", value: density }, font: { loadSystemFonts: false } }).render();
  return { width: image.width, height: image.height, data: image.pixels };
}

export function toPng({ width, height, data }: Pixels): Buffer {
  return PNG.sync.write(Object.assign(new PNG({ width, height }), { data: Buffer.from(data) }), {
    filterType: 1,
    deflateLevel: 1,
  });
}

/** Colours of the kinds that other sites use: bluish greys, a slate page, and a strong yellow. */
export const OTHER_THEMES: Theme[] = [
  { ...LIGHT, empty: "#e2e8f0", key: "#e2e8f0", g: "#22c55e", y: "#eab308", b: "#94a3b8" },
  { ...DARK, page: "#0f172a", empty: "#475569", key: "#475569", g: "#22c55e", y: "#eab308", b: "#334155" },
  { ...LIGHT, empty: "#dee1e9", key: "#dce1ed", g: "#79b851", y: "#f3c237", b: "#a4aec4" },
  { ...LIGHT, page: "#eeeeee", empty: "#999999", ink: "#000000", g: "#57ac57", y: "#e9c601", b: "#a2a2a2" },
];

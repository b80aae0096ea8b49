/** Red, green, blue and alpha in sRGB, each from 0 to 1. */
export type Colour = readonly [number, number, number, number];

export type HueFamily = "grey" | "green" | "yellow" | "orange" | "red" | "blue" | "other";

export const CLEAR: Colour = [0, 0, 0, 0];

/** Colours nearer than this, in OKLab, look the same. */
const JUST_NOTICEABLE = 0.02;

/** Below the first chroma every colour is grey. Up to the second, so are the bluish greys of slate palettes. */
const GREY_CHROMA = 0.04;
const TINTED_GREY_CHROMA = 0.06;

/** Each family, with the OKLCh hue in degrees at which it ends. */
const HUES: readonly (readonly [HueFamily, number])[] = [
  ["red", 35],
  ["orange", 65],
  ["yellow", 116],
  ["other", 121],
  ["green", 190],
  ["blue", 280],
  ["other", 360],
];

/** What shows when `top` is painted on the opaque colour `under`. */
export function over(top: Colour, under: Colour, opacity = 1): Colour {
  const alpha = top[3] * opacity;
  const mix = (channel: 0 | 1 | 2): number => top[channel] * alpha + under[channel] * (1 - alpha);
  return [mix(0), mix(1), mix(2), 1];
}

/** The mean of a gradient's stops, each counted by its alpha. */
export function average(colours: readonly Colour[]): Colour {
  const alpha = colours.reduce((sum, colour) => sum + colour[3], 0);
  if (alpha === 0) return CLEAR;
  const mean = (channel: 0 | 1 | 2): number =>
    colours.reduce((sum, colour) => sum + colour[channel] * colour[3], 0) / alpha;
  return [mean(0), mean(1), mean(2), alpha / colours.length];
}

/** Converts to OKLab, in which distances follow what the eye sees. The coefficients are those of CSS Color 4. */
function oklab([red, green, blue]: Colour): [number, number, number] {
  const linear = (value: number): number => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const [r, g, b] = [linear(red), linear(green), linear(blue)];
  const l = Math.cbrt(0.412221 * r + 0.536333 * g + 0.051446 * b);
  const m = Math.cbrt(0.211903 * r + 0.6807 * g + 0.107397 * b);
  const s = Math.cbrt(0.088302 * r + 0.281719 * g + 0.629979 * b);
  return [
    0.210454 * l + 0.793618 * m - 0.004072 * s,
    1.977998 * l - 2.428592 * m + 0.450594 * s,
    0.025904 * l + 0.782772 * m - 0.808676 * s,
  ];
}

export function distance(one: Colour, other: Colour): number {
  const [a, b] = [oklab(one), oklab(other)];
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

export function alike(one: Colour, other: Colour): boolean {
  return distance(one, other) < JUST_NOTICEABLE;
}

export function isDark(colour: Colour): boolean {
  return oklab(colour)[0] < 0.55;
}

export function hueFamilyOf(colour: Colour): HueFamily {
  const [, a, b] = oklab(colour);
  const chroma = Math.hypot(a, b);
  if (chroma < GREY_CHROMA) return "grey";
  const hue = ((Math.atan2(b, a) * 180) / Math.PI + 360) % 360;
  const family = HUES.find(([, end]) => hue < end)?.[0] ?? "other";
  if (chroma >= TINTED_GREY_CHROMA) return family;
  // A very pale green or yellow may be a clue or may be beige, so it is taken for neither.
  return family === "green" || family === "yellow" ? "other" : "grey";
}

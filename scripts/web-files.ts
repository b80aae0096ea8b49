import { readFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";
import extension from "../manifest.json" with { type: "json" };
import { SHARE_TARGET } from "../src/web/share-target.ts";

/** The masthead's colour and the page's, as in src/ui/styles/theme.css. */
export const THEME_COLOUR = "#0f4c68";
const PAGE_COLOUR = "#fff8ee";

const MANIFEST = {
  name: extension.name,
  short_name: extension.short_name,
  description: extension.description,
  lang: "en",
  start_url: "./",
  scope: "./",
  display: "standalone",
  theme_color: THEME_COLOUR,
  background_color: PAGE_COLOUR,
  share_target: SHARE_TARGET,
  icons: [
    { src: "icons/192.png", sizes: "192x192", type: "image/png" },
    { src: "icons/512.png", sizes: "512x512", type: "image/png" },
    { src: "icons/full-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
  ],
};

/** A phone cuts its own shape from a `full` icon, which therefore fills its square and has a wider margin. */
function icon(size: number, full: boolean): Uint8Array {
  const svg = readFileSync(new URL("../assets/icon.svg", import.meta.url), "utf8");
  return new Resvg(full ? svg.replace('viewBox="0 0 128 128"', 'viewBox="-16 -16 160 160"') : svg, {
    fitTo: { mode: "width", value: size },
    font: { loadSystemFonts: false },
    ...(full ? { background: THEME_COLOUR } : {}),
  })
    .render()
    .asPng();
}

/** The files that make the web app installable, by their paths. */
export function appFiles(): Map<string, string | Uint8Array> {
  return new Map<string, string | Uint8Array>([
    ["manifest.json", JSON.stringify(MANIFEST)],
    ...[192, 512].map((size) => [`icons/${size}.png`, icon(size, false)] as const),
    ...[180, 512].map((size) => [`icons/full-${size}.png`, icon(size, true)] as const),
  ]);
}

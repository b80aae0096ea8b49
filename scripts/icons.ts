import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Resvg } from "@resvg/resvg-js";
import manifest from "../manifest.json" with { type: "json" };

/** Renders the icon at each size that the manifest names. */
export function writeIcons(folder: string): void {
  const svg = readFileSync(new URL("../assets/icon.svg", import.meta.url));
  for (const [size, path] of Object.entries(manifest.icons)) {
    const image = new Resvg(svg, { fitTo: { mode: "width", value: Number(size) }, font: { loadSystemFonts: false } });
    const file = join(folder, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, image.render().asPng());
  }
}

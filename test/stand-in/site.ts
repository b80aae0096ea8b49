import { readdirSync, readFileSync } from "node:fs";

export const ORIGIN = "https://www.nytimes.com";
export const DAILY_PATH = "/games/wordle/index.html";

export interface StandInOptions {
  /** Its length is the length of the rows. */
  answer: string;
  /** Words that were played before the page loaded. They flip in as after a reload. */
  played?: string[];
  hardMode?: boolean;
  dark?: boolean;
  highContrast?: boolean;
  /** Flips take as long as the game's. Otherwise they are 30 times as fast. */
  realTime?: boolean;
  /** Tiles from this place on, counted from 0, take no colour until they are released. */
  holdFrom?: number;
  /** The played rows have their colours at once when the board is drawn. */
  noFlipOnLoad?: boolean;
  /** How To Play opens by itself. */
  newPlayer?: boolean;
  advert?: boolean;
  /** Words that are "not in the word list". Any other letters are accepted. */
  refused?: string[];
  /** The shape in which the game is kept in `localStorage`. With "none", nothing tells the mode. */
  storage?: "current" | "legacy" | "none";
  account?: string;
  /** Tabs with the same id have the same puzzle, and a later one loads what an earlier one stored. */
  puzzleId?: string;
  /** What `localStorage` holds from earlier visits. */
  saved?: Record<string, string>;
  /** Empties `localStorage` on the first load, as for a new visitor. */
  freshSite?: boolean;
  /** Gives every class a meaningless name. */
  classSeed?: number;
  /** How many extra elements go around the board, each row and each tile. */
  wrappers?: number;
  /** Sends no content security policy. Otherwise a strict one is sent, so that the overlay is tested under one. */
  lax?: boolean;
}

const FOLDER = new URL("page/", import.meta.url);
const ASSETS = new Map(
  readdirSync(FOLDER).map((name) => [`/games-assets/${name}`, readFileSync(new URL(name, FOLDER))]),
);

function html(options: object) {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Stand-in game</title>
    <link rel="stylesheet" href="/games-assets/style.css">
    <script id="options" type="application/json">${JSON.stringify(options).replaceAll("<", "\\u003c")}</script>
    <script type="module" src="/games-assets/main.js"></script>
  </head>
  <body></body>
</html>`;
}

/** What the stand-in site sends for an address, or null for an address that is not its own. */
export function respond(address: string, options: StandInOptions & { puzzleId: string }) {
  const { origin, pathname } = new URL(address);
  if (origin !== ORIGIN) return null;
  const asset = ASSETS.get(pathname);
  if (asset) return { contentType: pathname.endsWith(".css") ? "text/css" : "text/javascript", body: asset };
  if (pathname.startsWith("/svc/")) {
    return { contentType: "application/json", body: JSON.stringify({ solution: options.answer }) };
  }
  if (!pathname.startsWith("/games/")) return null;
  const headers = options.lax ? {} : { "content-security-policy": "default-src 'self'" };
  return { contentType: "text/html", headers, body: html(options) };
}

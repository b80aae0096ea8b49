import { isGamePage } from "../../extension/game-page.ts";
import type { PageReading } from "../../protocol/page-reading.ts";
import { VisualReader } from "../visual-reader/reader.ts";
import { dayOfPuzzle } from "./day.ts";
import { DIALOG, TILE, WATCHED_ATTRIBUTES } from "./markup.ts";
import { MarkupReader } from "./reader.ts";
import { fallBack, readOtherSite } from "./visual.ts";

const onGamePage = isGamePage(location.href);
const markupReader = new MarkupReader();
let onVisualChange = (): void => {};
const visualReader = new VisualReader(() => onVisualChange());
let hasShownGame = false;

/** The visual reader is the slower one. Unless a reading must be `fresh`, its latest will do. */
function read(fresh: boolean): PageReading {
  const visual = (): NonNullable<VisualReader["latest"]> => (fresh ? null : visualReader.latest) ?? visualReader.read();
  if (!onGamePage) {
    const reading = readOtherSite(visual());
    hasShownGame ||= reading.kind !== "elsewhere";
    // A page without a game is read once for each click on the toolbar button, and not watched.
    if (!hasShownGame) visualReader.stop();
    return reading;
  }
  const fromMarkup = markupReader.read();
  const failed = fromMarkup.kind === "no-board" || fromMarkup.kind === "unrecognised";
  if (!failed) visualReader.stop();
  const reading = failed ? markupReader.withMode(fallBack(fromMarkup, visual())) : fromMarkup;
  const day = dayOfPuzzle(reading.puzzle);
  return day ? { ...reading, day } : reading;
}

/** The page as it is now. */
export function readPage(): PageReading {
  return read(true);
}

/** The tiles of the board that was last read. */
export function findTiles(): Element[] {
  if (visualReader.latest?.kind === "board") return [...visualReader.latest.grid.elements];
  return [...document.querySelectorAll(TILE)].filter((tile) => !tile.closest(DIALOG));
}

/** Calls `onChange` at once, and again whenever the reading differs from the last, until `signal` aborts. */
export function watchPage(signal: AbortSignal, onChange: (reading: PageReading) => void): void {
  if (signal.aborted) return;
  let last = "";
  const check = (): void => {
    const reading = read(false);
    const text = JSON.stringify(reading);
    if (text === last) return;
    last = text;
    onChange(reading);
  };
  onVisualChange = check;
  signal.addEventListener("abort", () => visualReader.stop());

  if (onGamePage) {
    // The game replaces all that is in `body`, so only the document itself is safe to observe.
    const observer = new MutationObserver(check);
    observer.observe(document, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: WATCHED_ATTRIBUTES,
    });
    signal.addEventListener("abort", () => observer.disconnect());
  }
  check();
}

import type { Browser, Runtime } from "webextension-polyfill";
import { colour, fits } from "../../src/game/colours.ts";
import type { Row } from "../../src/game/types.ts";
import { WORDLE } from "../../src/game/variant.ts";
import { type Action, boardKey, type Request, type Update } from "../../src/protocol/messages.ts";
import type { BoardReading } from "../../src/protocol/page-reading.ts";
import { dayOf } from "../../src/words/days.ts";
import { LISTS } from "../../src/words/lists.ts";
import type { Lifeline } from "../../test/browser/harness/lifeline.ts";
import { extensionProcess, inNewBrowser, store } from "./process.ts";
import { drawRows, type FirstRow, POPULAR, printHead, printRow } from "./report.ts";

declare const chrome: Browser;
declare const self: { port?: Runtime.Port };

const WEAK_OPENERS = ["fuzzy", "mamma"];
/** How long the player waits for a best guess that is not final. */
const PATIENCE_MS = 500;
const REVIEW_LIMIT_MS = 20_000;
const FIRST_PUZZLE = 1700;

/** Runs in a page of the extension. It gives the advised word, or "graded", once that is final or the time is up. */
function ask(key: string, bodies: Request["body"][], limitMs: number): Promise<string | null> {
  self.port ??= chrome.runtime.connect({ name: "own:benchmark" });
  const { port } = self;
  for (const body of bodies) port.postMessage({ serial: 1, key, body } satisfies Request);
  let found: string | null = null;
  return new Promise((resolve) => {
    const timer = setTimeout(() => listeners.end(), limitMs);
    const listeners = {
      end(): void {
        clearTimeout(timer);
        port.onMessage.removeListener(listeners.update);
        resolve(found);
      },
      update(update: unknown): void {
        const { view } = update as Update;
        const { screen } = view;
        if (view.key !== key) return;
        const guess = screen.kind === "playing" && screen.guess !== "confirm" ? screen.guess : null;
        found = guess?.pick?.guess ?? (screen.kind === "over" && screen.review?.phase === "done" ? "graded" : null);
        if (found && !view.busy) listeners.end();
      },
    };
    port.onMessage.addListener(listeners.update);
  });
}

/** Plays a dated puzzle with the hints and the best guess open on every row, and opens its review. */
async function playAndReview(lifeline: Lifeline, { opener, answer }: FirstRow, number: number): Promise<void> {
  const day = dayOf(FIRST_PUZZLE + number);
  const theme = { dark: false, highContrast: false };
  const rows: Row[] = [];
  for (let guess = opener; ; ) {
    rows.push({ guess, colours: colour(guess, answer) });
    const hardMode = number % 2 === 1;
    const reading: BoardReading = {
      kind: "board",
      variant: WORDLE,
      puzzle: day,
      day,
      theme,
      rows,
      typed: "",
      flipping: false,
      hardMode,
    };
    const isOver = guess === answer || rows.length === WORDLE.maxGuesses;
    const shown = isOver ? (["review"] as const) : (["hints", "guess"] as const);
    const asks = shown.map((what): Action => ({ type: "reveal", what, shown: true }));
    const bodies: Request["body"][] = [
      { type: "looking", on: true },
      { type: "reading", reading },
      { type: "allow", what: "guess" },
      ...asks,
    ];
    const found = await lifeline.inExtension(ask, boardKey(reading), bodies, isOver ? REVIEW_LIMIT_MS : PATIENCE_MS);
    if (isOver && found !== "graded") throw new Error(`The game from ${opener} to ${answer} was not graded.`);
    if (isOver) return;
    guess = found ?? LISTS.likely.answers.find((word) => fits(word, rows)) ?? answer;
  }
}

/** Gives the megabytes that are left on the worker's JavaScript heap. A leak would show there. */
async function collectGarbage(lifeline: Lifeline): Promise<number> {
  const worker = await lifeline.browser.waitForTarget((target) => target.type() === "service_worker");
  const session = await worker.createCDPSession();
  await session.send("HeapProfiler.collectGarbage");
  return (await session.send("Runtime.getHeapUsage")).usedSize / 1e6;
}

export function measureGames(count: number, seed: number): Promise<void> {
  console.log(
    "\nPrivate memory of the extension's process, in one worker, over games with hints, advice and a review.",
  );
  console.log(`Every other game is in hard mode, and about one in six opens with ${WEAK_OPENERS.join(" or ")}.`);
  printHead("Games", "At the end", "Peak");
  return inNewBrowser(async (lifeline) => {
    await store(lifeline, {});
    const watched = await extensionProcess(lifeline);
    const games = [...drawRows([...POPULAR, ...WEAK_OPENERS], { seed, boards: count }).entries()];
    const step = Math.ceil(count / 10);
    printRow("0", `${Math.round(watched.megabytes())} MB`, "");
    for (let first = 0; first < count; first += step) {
      const peak = await watched.peak(async () => {
        for (const [number, game] of games.slice(first, first + step)) await playAndReview(lifeline, game, number);
      });
      printRow(
        `${first + 1} to ${Math.min(count, first + step)}`,
        `${Math.round(watched.megabytes())} MB`,
        `${Math.round(peak)} MB`,
      );
    }
    const heap = await collectGarbage(lifeline);
    const after = `${Math.round(watched.megabytes())} MB, with ${heap.toFixed(1)} MB in use on the worker's heap`;
    console.log(`\nAfter a garbage collection: ${after}.`);
  });
}

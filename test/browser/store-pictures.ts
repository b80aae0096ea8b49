// Takes the stores' screenshots from the built extension and the stand-in game, and draws their tile: npm run store
import { readFileSync } from "node:fs";
import { STORE_FOLDER } from "../../scripts/store-listing.ts";
import { Lifeline } from "./harness/lifeline.ts";
import { until } from "./harness/until.ts";
import { CHECK, openOverlay } from "./panel.ts";

const SCREENSHOT = { width: 1280, height: 800 };
const TILE = { width: 440, height: 280 };
/** The stores show screenshots at half their size, so the board and the panel are cut out and enlarged. */
const WINDOW = { width: 1366, height: 700, deviceScaleFactor: 1.35 };
const ICON = readFileSync("assets/icon.svg", "utf8");

const SCENES = [
  {
    caption: "Stuck? Take a hint, and solve it yourself",
    game: { answer: "woozy", played: ["crane", "moist"] },
    ask: (panel) => panel.hints(3),
  },
  {
    caption: "Check a guess before it costs your streak",
    game: { answer: "watch", played: ["stare", "catch", "match", "hatch"], dark: true },
    typed: "patch",
    async ask(panel) {
      await panel.press(CHECK);
      await until("there is a verdict", () => panel.has(".verdict:not([data-tone=pending])"));
    },
  },
  {
    caption: "A warning before the trap closes",
    game: { answer: "might", played: ["count", "blast"], hardMode: true },
    ask: (panel) => panel.hints(1),
  },
  {
    caption: "The best guess and why, when you ask",
    game: { answer: "hound", played: ["audio", "sound"], dark: true },
    ask: (panel) => panel.bestGuess(),
  },
  {
    caption: "See what was skill and what was luck",
    game: { answer: "night", played: ["spare", "could", "fight", "night"] },
    ask: (panel) => panel.review(),
  },
];

const STYLE = `
  body { display: flex; align-items: center; justify-content: space-evenly; height: 100vh; margin: 0; }
  body { background: #0a3547; color: #fff8ee; font: 22px system-ui, sans-serif; text-align: center; }
  main { display: grid; justify-items: center; gap: 4px; max-width: 560px; }
  h1, p { margin: 0; }
  img { border-radius: 18px; outline: 2px solid #fff8ee55; }
  .caption { margin-bottom: 36px; font-size: 42px; line-height: 1.2; }
  svg { width: 120px; }`;

const lifeline = new Lifeline("chrome");

async function draw(name, viewport, body) {
  const page = await lifeline.openTab();
  await page.setViewport(viewport);
  await page.setContent(`<!doctype html><style>${STYLE}</style>${body}`);
  await page.screenshot({ path: `${STORE_FOLDER}/${name}.png` });
}

/** A picture of the page from the top left of one element to the bottom right of another, with a margin. */
async function cutOut(page, first, last = first, margin = 0) {
  const [from, to] = await Promise.all([first, last].map(async (selector) => (await page.$(selector)).boundingBox()));
  const [x, y] = [from.x - margin, from.y - margin];
  const clip = { x, y, width: to.x + to.width + margin - x, height: to.y + to.height + margin - y };
  const png = await page.screenshot({ clip, encoding: "base64", captureBeyondViewport: false });
  return `<img src="data:image/png;base64,${png}">`;
}

await lifeline.start();
try {
  for (const [index, { caption, game: options, typed, ask }] of SCENES.entries()) {
    const game = await lifeline.openGame({ ...options, viewport: WINDOW });
    if (typed) await game.type(typed);
    const panel = await openOverlay(game);
    await ask(panel);
    await game.page.mouse.move(0, 0);
    await game.page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
    await until("nothing is being worked out", async () => !(await panel.has("progress")));
    const board = await cutOut(game.page, "[aria-label='Row 1']", "[aria-label='Row 6']", 12);
    const overlay = await cutOut(game.page, "lifeline-overlay >>> .panel");
    await draw(
      `screenshot-${index + 1}`,
      SCREENSHOT,
      `<main><h1 class="caption">${caption}</h1>${board}</main>${overlay}`,
    );
  }
  await draw("tile", TILE, `<main>${ICON}<h1>Lifeline</h1><p>Hints for Wordle, no spoilers</p></main>`);
} finally {
  await lifeline.close();
}
console.log(`Wrote ${STORE_FOLDER}`);

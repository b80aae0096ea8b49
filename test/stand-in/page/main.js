import { openHelp, openSettings } from "./dialogs.js";
import { button, element, options } from "./dom.js";
import { Game } from "./game.js";
import { offerAnswer } from "./store.js";

const game = new Game();
let hold = options.holdFrom === undefined ? null : newHold(options.holdFrom);

function newHold(from) {
  const held = { from };
  held.released = new Promise((resolve) => {
    held.release = resolve;
  });
  return held;
}

function showGame() {
  const tool = (name, onclick) => button(name, onclick, { "aria-label": name, "data-state": "closed" });
  const tools = [tool("Help", openHelp), tool("Settings", () => openSettings(game))];
  document.body.replaceChildren(element("header", {}, element("h1", {}, "Stand-in"), ...tools), game.mount());
}

function showScreen(title, action, next) {
  const onward = button(action, next, { "data-testid": action });
  document.body.replaceChildren(element("section", {}, element("h1", {}, title), onward));
}

function start() {
  showGame();
  if (options.newPlayer) openHelp();
}

/** The levers that tests pull. */
window.standIn = {
  game,
  /** The keys that reached the game's listener. */
  keys: [],
  rerender: showGame,
  holdFlips(from) {
    hold = newHold(from);
  },
  releaseFlips() {
    hold.release();
    hold = null;
  },
  mayColour: (place) => (hold && place >= hold.from ? hold.released : undefined),
};

// Like the game's own, this listener ignores the target, and takes Alt+letter for the letter.
window.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  window.standIn.keys.push(key);
  const sign = { Enter: "↵", Backspace: "←" }[key] ?? key.toLowerCase();
  if (!ctrlKey && !metaKey && /^[a-z↵←]$/.test(sign)) game.press(sign);
});

await offerAnswer();
document.body.classList.toggle("dark", options.dark === true);
document.body.classList.toggle("colorblind", options.highContrast === true);
if (location.pathname.endsWith("/archive")) showScreen("Archive", "Calendar", () => {});
else {
  const next = options.advert ? () => showScreen("Advertisement", "Skip", start) : start;
  showScreen("Stand-in", game.words.length > 0 ? "Continue" : "Play", next);
}

import { button, element } from "./dom.js";
import { Tile } from "./tile.js";

/** Dialogs come before the board in the document. */
function openDialog(id, title, ...children) {
  const close = button("Close", () => dialog.remove(), { "aria-label": "Close" });
  const dialog = element("dialog", { id, open: "", "aria-label": title }, element("h2", {}, title), ...children, close);
  document.body.prepend(dialog);
}

export function openHelp() {
  const examples = [
    ["wordy", 0, "correct"],
    ["light", 1, "present"],
    ["rogue", 3, "absent"],
  ].map(([word, shown, state]) => {
    const tiles = [...word].map((letter, place) => new Tile(place, letter, place === shown ? state : "tbd").wrapper);
    return element("div", { role: "group", "aria-label": word }, ...tiles);
  });
  openDialog("help-dialog", "How To Play", ...examples);
}

/** `toggle` gives the new value, which is the old one where the game refuses the change. */
function toggleSwitch(name, checked, toggle) {
  const onclick = () => node.setAttribute("aria-checked", toggle());
  const node = button(name, onclick, { role: "switch", "aria-label": name, "aria-checked": checked });
  return node;
}

export function openSettings(game) {
  const { classList } = document.body;
  openDialog(
    "settings-dialog",
    "Settings",
    toggleSwitch("Hard Mode", game.hardMode, () => game.toggleHardMode()),
    toggleSwitch("Dark Mode", classList.contains("dark"), () => classList.toggle("dark")),
    toggleSwitch("High Contrast Mode", classList.contains("colorblind"), () => classList.toggle("colorblind")),
  );
}

import { css, element, scaled, wrapped } from "./dom.js";

const PLACES = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th"];
const HALF_FLIP_MS = 250;

export class Tile {
  constructor(place, letter = "", state = letter ? "tbd" : "empty") {
    this.place = place;
    this.node = element("div", {
      class: css("Tile", "tile"),
      role: "img",
      "aria-roledescription": "tile",
      "data-testid": "tile",
      "data-animation": "idle",
    });
    this.wrapper = element("div", {}, wrapped(this.node));
    this.show(letter, state);
  }

  show(letter, state) {
    const spoken = { empty: [], tbd: [], present: ["present in another position"] }[state] ?? [state];
    const label = [`${PLACES[this.place]} letter`, letter.toUpperCase() || "empty", ...spoken];
    this.node.textContent = letter;
    this.node.dataset.state = state;
    this.node.setAttribute("aria-label", label.join(", "));
  }

  /** The colour comes with `animationend`, so it stalls as the game's does when animations are off. */
  animate(name, ms) {
    this.node.style.animationDuration = `${scaled(ms)}ms`;
    this.node.dataset.animation = name;
    return new Promise((resolve) => this.node.addEventListener("animationend", resolve, { once: true }));
  }

  async flip(state, delay) {
    await new Promise((resolve) => setTimeout(resolve, scaled(delay)));
    await this.animate("flip-in", HALF_FLIP_MS);
    await window.standIn.mayColour(this.place);
    this.show(this.node.textContent, state);
    await this.animate("flip-out", HALF_FLIP_MS);
    this.node.dataset.animation = "idle";
  }
}

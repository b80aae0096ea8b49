import { button, css, element, options, scaled, wrapped } from "./dom.js";
import { evaluate, hardModeComplaint } from "./rules.js";
import { load, save } from "./store.js";
import { Tile } from "./tile.js";

const ROWS = 6;
const KEY_ROWS = ["qwertyuiop", "asdfghjkl", "↵zxcvbnm←"];
const KEY_RANKS = [undefined, "absent", "present", "correct"];
const { answer } = options;

export class Game {
  typed = "";
  /** True until the board is mounted, and while tiles flip. Keys are dropped meanwhile. */
  busy = true;

  constructor() {
    const { words, hardMode } = load();
    this.words = words;
    this.hardMode = hardMode;
  }

  get over() {
    return this.words.includes(answer) || this.words.length === ROWS;
  }

  /** Builds a new subtree each time, as React does between screens. Played rows start without their colours. */
  mount() {
    const letters = [...this.words, this.typed];
    this.tiles = Array.from({ length: ROWS }, (_, row) => [...answer].map((_, at) => new Tile(at, letters[row]?.[at])));
    this.rows = this.tiles.map((tiles, row) => {
      const attributes = { role: "group", "aria-label": `Row ${row + 1}`, class: css("Row", "row") };
      return element("div", attributes, ...tiles.map((tile) => tile.wrapper));
    });
    const keys = KEY_ROWS.map((row) => [...row].map((key) => button(key, () => this.press(key), { "data-key": key })));
    const keyRows = keys.map((row) => element("div", {}, ...row));
    this.keyboard = element("div", { role: "group", "aria-label": "Keyboard" }, ...keyRows);
    // As in the game, a click on a key leaves the focus where it was.
    this.keyboard.addEventListener("mousedown", (event) => event.preventDefault());
    this.toast = element("p", { id: "toast", role: "status" });
    const board = element("div", { class: css("Board", "board") }, ...this.rows.map((row) => wrapped(row)));
    board.style.setProperty("--length", answer.length);
    this.reveal([...this.words.keys()], options.noFlipOnLoad ? null : 100);
    return element("main", { id: "wordle-app-game" }, element("div", {}, wrapped(board)), this.keyboard, this.toast);
  }

  /** With no `stagger`, the tiles take their colours without a flip. */
  async reveal(rows, stagger) {
    this.busy = true;
    const flips = rows.flatMap((row) =>
      evaluate(this.words[row], answer).map(async (state, place) => {
        const tile = this.tiles[row][place];
        if (stagger === null) tile.show(this.words[row][place], state);
        else await tile.flip(state, place * stagger);
        const { dataset } = this.keyboard.querySelector(`[data-key=${this.words[row][place]}]`);
        if (KEY_RANKS.indexOf(state) > KEY_RANKS.indexOf(dataset.state)) dataset.state = state;
      }),
    );
    await Promise.all(flips);
    for (const tile of this.tiles[this.words.indexOf(answer)] ?? []) tile.wrapper.className = css("Row", "win");
    if (this.over)
      this.keyboard.replaceWith(
        element(
          "div",
          {},
          button("See results", () => this.say("Well played")),
        ),
      );
    this.busy = false;
  }

  press(key) {
    if (this.busy || this.over || document.querySelector("body > dialog")) return;
    if (key === "↵") this.enter();
    else if (key === "←") this.type(this.typed.slice(0, -1));
    else if (this.typed.length < answer.length) this.type(this.typed + key);
  }

  type(typed) {
    this.typed = typed;
    this.say("");
    for (const [at, tile] of this.tiles[this.words.length].entries()) {
      tile.show(typed[at] ?? "", typed[at] ? "tbd" : "empty");
    }
  }

  complaint() {
    const previous = this.words.at(-1);
    if (this.typed.length < answer.length) return "Not enough letters";
    if (options.refused?.includes(this.typed)) return "Not in word list";
    return this.hardMode && previous ? hardModeComplaint(this.typed, previous, answer) : null;
  }

  enter() {
    const row = this.words.length;
    const complaint = this.complaint();
    if (complaint) {
      this.say(complaint);
      this.rows[row].classList.add(css("Row", "invalid"));
      setTimeout(() => this.rows[row].classList.remove(css("Row", "invalid")), scaled(600));
      return;
    }
    this.words.push(this.typed);
    this.typed = "";
    save(this);
    this.reveal([row], 300);
  }

  /** It can be turned off mid-game, but not on. */
  toggleHardMode() {
    this.hardMode = !this.hardMode && this.words.length === 0;
    save(this);
    return this.hardMode;
  }

  say(text) {
    this.toast.textContent = text;
  }
}

import { expect } from "vitest";
import { WORDLE } from "../../src/game/variant.ts";
import { newGame } from "../../src/lab/practice/game.ts";
import { LISTS } from "../../src/words/lists.ts";
import { until } from "./harness/index.ts";
import { Panel } from "./panel.ts";

const SIGNS = { "right place": "g", "wrong place": "y", "not in the word": "b" };

/** The lab's page as a player works it. */
export class Lab extends Panel {
  static async open(lifeline, view: string) {
    const lab = new Lab(await lifeline.openPage(`src/lab/index.html#${view}`));
    await until("the lab is drawn", () => lab.has("main > *"));
    return lab;
  }

  /** Practice, with a random word that the test knows. */
  static async hiding(lifeline, answer: string, hard = false) {
    const lab = await Lab.open(lifeline, "strategies");
    const { answers } = LISTS.likely;
    const practice = newGame({ opponent: "random", hard, list: "likely", variant: WORDLE });
    practice.game.luck = (answers.indexOf(answer) + 0.5) / answers.length;
    const saved = JSON.stringify({ version: 1, value: practice });
    await lab.page.evaluate((text) => sessionStorage.setItem("practice", text), saved);
    await lab.press("Practice");
    await lab.says("Guess 1 of 6");
    return lab;
  }

  /** The rows that have their colours, read from what a screen reader is told. */
  async rows() {
    return (await this.all(".landed .tiles", "ariaLabel")).map((label) => {
      const tiles = label.split(", ");
      const guess = tiles.map((tile) => tile[0].toLowerCase()).join("");
      return { guess, colours: tiles.map((tile) => SIGNS[tile.slice(2)]).join("") };
    });
  }

  typed = async () => (await this.text(".current")).toLowerCase();

  says(text: string | RegExp, selector = "main") {
    return expect.poll(() => this.text(selector)).toMatch(text);
  }

  async enter(word: string) {
    await this.page.keyboard.type(word);
    await this.page.keyboard.press("Enter");
  }

  /** Enters each word, and waits until the board and the panel show its row. */
  async play(...words: string[]) {
    for (const word of words) {
      const played = (await this.rows()).length + 1;
      await this.enter(word);
      const isOver = async () => (await this.state()) === "over" && (await this.rows()).length === played;
      const isShown = async () => new RegExp(`${played} guess(es)? played`).test(await this.text(".panel"));
      await until(`row ${played} is on show`, async () => (await isShown()) || isOver());
    }
  }

  /** Firefox's driver does not hear an extension's page load, so this waits for the page itself. */
  async reload() {
    if (!this.page.url().startsWith("moz-extension:")) return void (await this.page.reload());
    await this.page.evaluate(() => {
      document.body.classList.add("before-reload");
      setTimeout(() => location.reload());
    });
    await until("the lab is drawn again", () => this.has("body:not(.before-reload) main > *").catch(() => false));
  }

  async clear() {
    for (let presses = 0; presses < 5; presses++) await this.page.keyboard.press("Backspace");
  }

  async lookUp(word: string) {
    await this.paste("Your opener", word);
    await this.press("Look it up");
  }

  /** The cells of a table of openers, a row at a time. */
  table(title: string): Promise<string[][]> {
    return this.page.$$eval(`table[aria-label="${title}"] tbody tr`, (rows) =>
      rows.map((row) => [...row.cells].map((cell) => cell.textContent)),
    );
  }

  /** What axe-core finds wrong in either theme. */
  async violationsInBothThemes() {
    const found = [];
    for (const value of ["dark", "light"]) {
      await this.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
      found.push(...(await this.violations()).map((violation) => `${value}: ${violation}`));
    }
    return found;
  }
}

import type { ElementHandle, Page } from "puppeteer-core";
import { expect } from "vitest";
import { tryClick } from "./harness/click.ts";
import type { Game } from "./harness/game.ts";
import { until } from "./harness/until.ts";

export const COUNT = "How many words are left?";
export const HINT = "Give me a hint";
export const WORDS = "Show the words";
export const GUESS = "Show the best guess";
export const REVIEW = "Review my game";
export const CHECK = "Check my guess";

type CardName = "count" | "hint" | "words" | "guess" | "check" | "review";

/** The words are in the count's card. */
const cardOf = (name: CardName) => `[data-card=${name === "words" ? "count" : name}]`;

/** The panel as a player works it: in the popup, in a page of the extension, or in the game's overlay. */
export class Panel {
  constructor(
    readonly page: Page,
    /** The element whose shadow root holds the panel, if any. */
    private readonly host = "",
  ) {}

  /** The overlay on a game's page, still closed. */
  static async overlay(game: Game) {
    const panel = new Panel(game.page, "lifeline-overlay");
    await until("the overlay's tab shows", () => panel.has(".tab"));
    return panel;
  }

  /** The given property, or else attribute, of every element that matches. */
  all(selector: string, property = "textContent"): Promise<string[]> {
    return this.page.evaluate(
      (host, selector, property) => {
        const root = host ? document.querySelector(host)?.shadowRoot : document;
        return [...(root?.querySelectorAll(selector) ?? [])].map(
          (each) => each[property] ?? each.getAttribute(property),
        );
      },
      this.host,
      selector,
      property,
    );
  }

  has = async (selector: string) => (await this.all(selector)).length > 0;
  text = async (selector = ".panel, .strip") => (await this.all(selector)).join("\n");
  card = (name: CardName) => this.text(`${cardOf(name)} .answer`);
  /** The kind of screen: `playing`, `over`, `flipping`, `settings` and so on. */
  state = async () => (await this.all(".panel", "data-state"))[0];

  /** All of the markup, attributes too, in lower case and without the icons' coordinates. */
  async markup() {
    return (await this.all(".lifeline", "outerHTML"))
      .join("")
      .replace(/<svg.*?<\/svg>/g, "")
      .toLowerCase();
  }

  async shows(text: string | RegExp) {
    await expect.poll(() => this.text()).toMatch(text);
    return this;
  }

  /** The control with this accessible name, once there is one. */
  control(name: string | RegExp): Promise<ElementHandle<HTMLElement>> {
    const pattern = typeof name === "string" ? `^${name.replace(/[?.]/g, "\\$&")}$` : name.source;
    return until(`there is a control named ${name}`, async () => {
      const handle = await this.page.evaluateHandle(
        (host, pattern) => {
          const root = host ? document.querySelector(host)?.shadowRoot : document;
          return [...(root?.querySelectorAll("button, a, summary, input, select, textarea") ?? [])].find((each) =>
            new RegExp(pattern).test(each.ariaLabel ?? (each.labels?.[0] ?? each).textContent.trim()),
          );
        },
        this.host,
        pattern,
      );
      return handle.asElement();
    });
  }

  /** Clicks with the mouse, as soon as the click would land. */
  async press(name: string | RegExp) {
    await until(`${name} can be clicked`, async () => tryClick(this.page, await this.control(name)));
  }

  /** Clicks a field and types in it. */
  async type(name: string, text: string) {
    await this.press(name);
    await this.page.keyboard.type(text);
  }

  /** Puts text in a field all at once, in place of what it held. */
  async paste(name: string, text: string) {
    await (await this.control(name)).evaluate((field, text) => {
      field.value = text;
      field.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertFromPaste" }));
    }, text);
  }

  async choose(name: string, value: string) {
    await (await this.control(name)).select(value);
  }

  /** Presses a card's button unless the card is open, and "Show anyway" if it asks. */
  async reveal(name: CardName, label: string) {
    const card = cardOf(name);
    await until(`there is a card for ${label}`, () => this.has(card));
    // The card can go again for a moment, as it does while the words of another length load.
    if (!(await this.has(`${card}.open`)))
      await this.press(await until(`${label} is offered`, () => this.text(`${card} .ask`)));
    await until(`${label} is answered`, () => this.has(`${card}.open`));
    if (name === "words" && (await this.all(`${card} .button`)).includes(WORDS)) {
      await this.press(WORDS);
      await until("the words are asked for", async () => !(await this.all(`${card} .button`)).includes(WORDS));
    }
    if (!(await this.card(name)).includes("Show anyway")) return;
    await this.press("Show anyway");
    await until(`${label} is shown`, async () => !(await this.card(name)).includes("Show anyway"));
  }

  /** Asks for the best guess, and gives it in lower case once its search has ended. */
  async bestGuess() {
    await this.reveal("guess", GUESS);
    return (await until("the search has ended", () => this.text("[data-phase=done] .best-word"))).toLowerCase();
  }

  /** Asks for the candidates, and gives those on show in lower case. */
  async words() {
    await this.reveal("words", WORDS);
    return (await this.all("[aria-label='Words that fit'] .word")).map((word) => word.toLowerCase());
  }

  /** Asks for hints until there are this many or no more, past "Show anyway", and gives them. */
  async hints(count = Number.POSITIVE_INFINITY) {
    await this.reveal("hint", HINT);
    await until("the hints are ready", () => this.has(".card.open .trap-warning, .standing"));
    for (;;) {
      const given = await this.all(".hints li");
      const [next] = await this.all("[data-card=hint] .answer .button");
      if (!next || given.length >= count) return given;
      const before = await this.text("[data-card=hint] .hints, [data-card=hint] .answer .button");
      await this.press(next);
      await until(
        "the press is answered",
        async () => (await this.text("[data-card=hint] .hints, [data-card=hint] .answer .button")) !== before,
      );
    }
  }

  /** Asks for the review, and waits until every row is graded. */
  async review() {
    await this.reveal("review", REVIEW);
    await until("the game is graded", () => this.has(".scores"));
  }

  /** The accessible name of the panel's control that has the focus, or null if the focus is elsewhere. */
  focused(): Promise<string | null> {
    return this.page.evaluate((host) => {
      const active = (host ? document.querySelector(host).shadowRoot : document).activeElement;
      if (!active || active === document.body) return null;
      if (active.matches(".panel")) return "the panel";
      return active.ariaLabel ?? (active.labels?.[0] ?? active).textContent.trim();
    }, this.host);
  }

  /** Presses Tab until the control has the focus. */
  async tabTo(name: string, backwards = false) {
    await this.control(name);
    for (let presses = 0; presses < 80; presses++) {
      if ((await this.focused()) === name) return;
      if (backwards) await this.page.keyboard.down("Shift");
      await this.page.keyboard.press("Tab");
      if (backwards) await this.page.keyboard.up("Shift");
    }
    throw new Error(`The Tab key never reached ${name}`);
  }

  /** What axe-core finds wrong, by every rule that it has for WCAG 2.2 AA and good practice. */
  async violations(): Promise<string[]> {
    if (!(await this.page.evaluate(() => "axe" in window)))
      await this.page.evaluate((await import("axe-core")).default.source);
    return this.page.evaluate(async (host) => {
      const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
      const element = document.querySelector(host || "html");
      // It cannot tell the contrast of text outside `body`, where the overlay stands. This move keeps focus and scroll.
      if (host) document.body.moveBefore(element, null);
      const { violations } = await window.axe.run(element, { runOnly, preload: false, resultTypes: ["violations"] });
      if (host) document.documentElement.moveBefore(element, null);
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
    }, this.host);
  }
}

/** Clicks the toolbar button, and gives the popup's panel once it has something to show. */
export async function openPopup(lifeline, tab: Game | Page) {
  const panel = new Panel(await lifeline.clickToolbar(tab));
  await until("the popup has read the tab", async () => ((await panel.state()) ?? "waiting") !== "waiting");
  return panel;
}

/** Clicks the tab at the edge of the game, and gives the overlay's panel. */
export async function openOverlay(game: Game) {
  const panel = await Panel.overlay(game);
  await game.page.bringToFront();
  await panel.press("Lifeline");
  await until("the overlay is open", async () => ((await panel.state()) ?? "waiting") !== "waiting");
  return panel;
}

/** Stores settings as the settings screen would. */
export function setSettings(lifeline, settings: object) {
  return lifeline.inExtension(
    (settings) => chrome.storage.local.set({ settings: { version: 1, ...settings } }),
    settings,
  );
}

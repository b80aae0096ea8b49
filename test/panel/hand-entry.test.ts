import type { Page } from "puppeteer-core";
import { expect, test } from "vitest";
import { CHECK, openOverlay, openPopup, Panel, screenshot, useLifeline } from "./harness/index.ts";
import { MID_GAME, testScreens } from "./screens.ts";

const lifeline = useLifeline();

const BY_HAND = "Enter a board by hand";

async function byHand() {
  const tab = await lifeline.openTab();
  const popup = await openPopup(lifeline, tab);
  await popup.press(BY_HAND);
  await expect.poll(() => popup.focused()).toBe("Word");
  return { tab, popup, keyboard: popup.page.keyboard };
}

/** The board in the editor, in the usual notation. */
async function entered(panel: Panel) {
  const letters = (await panel.all(".entered .tile")).map((letter) => letter.toLowerCase() || "_").join("");
  const colours = (await panel.all(".entered .tile", "className")).map((name) =>
    name.split("-")[1].replace("empty", "?"),
  );
  return (letters.match(/.{5}/g) ?? []).map((word, row) => `${word}:${colours.join("").substr(5 * row, 5)}`).join(" ");
}

/** Puts the text on the browser's clipboard as a player does, by copying it from a field, and presses Ctrl+V. */
async function paste(page: Page, text: string) {
  const press = async (key: "c" | "v", command: string) => {
    await page.keyboard.down("Control");
    await page.keyboard.press(key, { commands: [command] });
    await page.keyboard.up("Control");
  };
  const focused = await page.evaluateHandle(
    () => document.activeElement.shadowRoot?.activeElement ?? document.activeElement,
  );
  const source = await page.evaluateHandle((value) => {
    const field = document.body.appendChild(Object.assign(document.createElement("textarea"), { value }));
    field.select();
    return field;
  }, text);
  await press("c", "copy");
  await source.evaluate((field) => field.remove());
  await focused.evaluate((element) => element.focus());
  await press("v", "paste");
}

testScreens(lifeline, {
  manual: {
    game: MID_GAME,
    async ask(panel) {
      await panel.press("Enter a board by hand");
      await panel.type("Word", "raise:bygbb\n");
    },
    says: /1 guess played.*Back to this tab/,
  },
});

test("words are typed one after another and coloured, and all lasts while the popup is closed", async () => {
  const { tab, popup, keyboard } = await byHand();
  await keyboard.type("CRANE\nMOLDY\n");
  expect(await entered(popup)).toBe("crane:bbbbb moldy:bbbbb");
  await popup.press("Clear");
  await keyboard.type("Guava\ngggbb");
  expect((await popup.words()).sort()).toEqual(["guano", "guard"]);
  await popup.press(/^Row 1, letter 3/);
  await popup.tabTo("Row 1, letter 1: G, right place", true);
  await keyboard.press("ArrowRight");
  await keyboard.type("21gua");
  expect(await entered(popup)).toBe("guava:ggybb");

  const stored = () => lifeline.inExtension(async () => JSON.stringify(await chrome.storage.session.get(null)));
  await expect.poll(stored).toContain('"gua"');
  await lifeline.closePopup();
  await lifeline.stopWorker();
  const reopened = await openPopup(lifeline, tab);
  for (let step = 0; step < 2; step++) await reopened.press("Undo");
  expect(await entered(reopened)).toBe("guava:gggbb");
  await reopened.type("Word", "rd");
  await reopened.press(CHECK);
  await expect.poll(() => reopened.all(".verdict", "data-verdict")).toContain("safe");
  await reopened.type("Word", "\nggggg");
  await reopened.shows("Solved in 2");
});

test("a row is mended in place, and a double click does a thing once", async () => {
  const { popup, keyboard } = await byHand();
  await paste(popup.page, "Wordle 1,720 X/6*\n\nCRAEN ⬛⬛🟨🟨🟨\nLADEN ⬛🟩⬛🟩🟩\nWAXEN ⬛🟩⬛🟩🟩");
  await popup.shows("Rows 1 and 2 contradict each other");
  await popup.press("Edit row 1");
  await keyboard.type("cran\n");
  await popup.shows('"cran" has length 4');
  await screenshot(popup.page, "hand-mending");
  expect(await popup.violations()).toEqual([]);
  await keyboard.type("e\n");
  expect(await entered(popup)).toBe("crane:bbyyy laden:bgbgg waxen:bgbgg");
  await popup.shows("3 guesses played · hard mode");

  await (await popup.control("Edit row 2")).click({ count: 2 });
  await (await popup.control("Remove row 2")).click({ count: 2 });
  expect(await entered(popup)).toBe("crane:bbyyy waxen:bgbgg");
  await keyboard.type("taken");
  await (await popup.control("Add")).click({ count: 2 });
  expect(await entered(popup)).toBe("crane:bbyyy waxen:bgbgg taken:bgbgg");
  expect(await popup.has(".warning")).toBe(false);
  await popup.press("Clear");
  await popup.press("Undo");
  await popup.shows("3 guesses played · hard mode");
});

test("whatever is pasted from the clipboard appears, or is refused for its cause", async () => {
  const { popup, keyboard } = await byHand();
  await paste(popup.page, "Wordle 1,720 X/6*\n\n🟩⬛🟨⬛⬛\n🟧🟧🟦🟦⬜️\n\n#Wordle");
  expect(await entered(popup)).toBe("_____:gbybb _____:ggyyb");
  await screenshot(popup.page, "hand-waiting");
  await keyboard.type("crane cacti\n");
  expect(await popup.bestGuess()).toBe("catch");

  await paste(popup.page, "raise:gbbbb mount:bbbbb\nchild:gbbbb");
  await popup.shows("Rows 1 and 3 contradict each other");
  expect(await popup.all(".culprit > .note")).toEqual(["1", "3"]);
  await expect.poll(() => popup.has(".card")).toBe(false);
  await paste(popup.page, "raise:bbbbb mount:bbrbb");
  await popup.shows('Row 2: "r" is not a colour');
  await screenshot(popup.page, "hand-slip");
  await paste(popup.page, "<img/src=x>");
  await popup.shows('"<" in "<img/src" is not a letter');
  expect([await entered(popup), await popup.has("img")]).toEqual(["raise:bbbbb mount:bb?bb", false]);
  await popup.press(/^Row 2, letter 3/);
  await popup.shows("2 guesses played");
});

test("with a thumb and a phone's keyboard, three rows take few taps, on targets of 44 px", async () => {
  const viewport = { width: 360, height: 640, hasTouch: true, isMobile: true };
  const game = await lifeline.openGame({ answer: "cloud", viewport });
  const panel = await Panel.overlay(game);
  const tap = async (name: string | RegExp) => (await panel.control(name)).tap();
  for (const name of ["Lifeline", "Open the whole panel", BY_HAND, "Word"]) await tap(name);
  // Such a keyboard sends no letter keys. It composes the word, and commits it with the space or Enter after it.
  const session = await game.page.createCDPSession();
  for (const word of ["Crane", "moldy", "could"]) {
    for (let end = 1; end <= word.length; end++) {
      await session.send("Input.imeSetComposition", {
        text: word.slice(0, end),
        selectionStart: end,
        selectionEnd: end,
      });
    }
    await session.send("Input.insertText", { text: `${word} ` });
    const taps = { Crane: [1, 1], moldy: [2, 3, 4], could: [] }[word];
    const row = (await panel.all(".entered li")).length;
    for (const place of taps) await tap(new RegExp(`^Row ${row}, letter ${place}`));
    expect(await panel.focused()).toBe("Word");
  }
  await session.send("Input.insertText", { text: "🟩🟨🟨🟨🟩" });
  expect(await entered(panel)).toBe("crane:gbbbb moldy:byyyb could:gyyyg");
  await panel.shows("3 guesses played");
  await screenshot(game.page, "hand-phone");
  const sizes = await game.page.$eval("lifeline-overlay", (host) =>
    [...host.shadowRoot.querySelectorAll(".editor :is(button, input)")].flatMap((each) => [
      each.offsetWidth,
      each.offsetHeight,
    ]),
  );
  expect(Math.min(...sizes)).toBe(44);
  expect((await game.state()).keys).toEqual([]);
});

test("a phone's keyboard pastes with its line ends, and Add and Clear end the word that it is composing", async () => {
  const { popup } = await byHand();
  const session = await popup.page.createCDPSession();
  const compose = (text) => session.send("Input.imeSetComposition", { text, selectionStart: 5, selectionEnd: 5 });
  const field = await popup.control("Word");
  await field.evaluate((input) => input.addEventListener("compositionend", () => (input.dataset.ended += "!")));
  const state = () => field.evaluate((input) => [input.value, input.dataset.ended.split("!").length - 1]);
  await compose("crane");
  await popup.press("Add");
  expect([await entered(popup), await state(), await popup.focused()]).toEqual(["crane:bbbbb", ["", 1], "Word"]);
  await compose("moist");
  await popup.press("Clear");
  expect([await entered(popup), await state()]).toEqual(["", ["", 2]]);
  // Without its line ends, the title would be read as a row.
  await session.send("Input.insertText", { text: "My game for today\ncrane bbbbb\nmoist bbybg" });
  expect(await entered(popup)).toBe("crane:bbbbb moist:bbybg");
});

test("a row that breaks hard mode is asked about, and the player's answer sets the mode", async () => {
  const { popup, keyboard } = await byHand();
  await popup.press("Hard mode");
  await keyboard.type("crane bbbby moist bbbbb");
  await popup.shows("Hard mode would have refused row 2");
  await popup.press("It’s normal mode");
  await popup.shows("2 guesses played · normal mode");
  expect(await popup.has(".board-question")).toBe(false);
});

test("a first word of seven letters is offered as another game, whose tiles fit 360 px", async () => {
  const { popup, keyboard } = await byHand();
  await keyboard.type("saltire\n");
  await popup.shows('"saltire" has length 7, not 5');
  await popup.press("Start a game of 7 letters");
  await keyboard.type("bbybbbb");
  await popup.shows("1 guess played");
  const edges = await popup.page.$$eval(".entered .tile, .row-action", (parts) =>
    parts.map((part) => part.getBoundingClientRect()).flatMap(({ left, right }) => [left, right]),
  );
  const panel = await popup.page.$eval(".panel", (each) => each.getBoundingClientRect().toJSON());
  expect([edges.length, panel.width, edges.at(-1) <= panel.right]).toEqual([16, 360, true]);
  expect(edges).toEqual(edges.toSorted((a, b) => a - b));
});

test("it is the way out of a page that is not recognised", async () => {
  const game = await lifeline.openGame({ answer: "cloud", played: ["raise"] });
  await game.page.$eval("[aria-label='Row 2'] > div", (tile) => tile.remove());
  const overlay = await (await openOverlay(game)).shows("Board not recognised");
  await overlay.press(BY_HAND);
  await overlay.type("Word", "hippo\nbgbbg");
  expect(await overlay.words()).toContain("gizmo");
  await overlay.press("Back to this tab");
  await overlay.shows("Board not recognised");
});

import { expect, test } from "vitest";
import { useLifeline } from "./harness/index.ts";
import { CHECK, openOverlay, openPopup, type Panel } from "./panel.ts";

const lifeline = useLifeline();

async function byHand() {
  const tab = await lifeline.openTab();
  const popup = await openPopup(lifeline, tab);
  await popup.press("Enter a board by hand");
  return { tab, popup };
}

/** The board in the editor, in the usual notation. */
async function entered(panel: Panel) {
  const letters = (await panel.all(".entered .tile")).join("").toLowerCase();
  const colours = (await panel.all(".entered .tile", "className")).map((name) => name.at(-1)).join("");
  return (letters.match(/.{5}/g) ?? []).map((word, row) => `${word}:${colours.substr(5 * row, 5)}`).join(" ");
}

async function pasteBoard(panel: Panel, text: string) {
  if (!(await panel.has(".editor details[open]"))) await panel.press("Paste a board");
  await panel.paste("Board as text", text);
  await panel.press("Use this board");
}

test("words are typed and coloured by key or click, with undo, and all lasts while the popup is closed", async () => {
  const { tab, popup } = await byHand();
  await expect.poll(() => popup.focused()).toBe("Word");
  await popup.page.keyboard.type("Guava\ngggbb");
  expect(await popup.focused()).toBe("Word");
  expect(await popup.words()).toEqual(["guard", "guano"]);

  await popup.press("Row 1, letter 3: A, right place");
  await popup.press("Row 1, letter 3: A, not in the word");
  expect(await entered(popup)).toBe("guava:ggybb");
  await expect.poll(() => popup.has(".card.open")).toBe(false);
  await popup.press("Clear");
  await popup.type("Word", "gua");

  await lifeline.closePopup();
  await lifeline.stopWorker();
  const reopened = await openPopup(lifeline, tab);
  for (let step = 0; step < 3; step++) await reopened.press("Undo");
  expect(await entered(reopened)).toBe("guava:gggbb");
  await reopened.type("Word", "rd");
  await reopened.press(CHECK);
  await reopened.shows("With GUARD a win is still certain");

  await reopened.type("Word", "\nggggg");
  await reopened.shows("Solved in 2");
  await reopened.press("Review my game");
  await reopened.shows("2 → solved");
});

test("a pasted share with words gives its rows and its mode, also in a tab opened later", async () => {
  const { popup } = await byHand();
  await pasteBoard(popup, "Wordle 2,015 X/6*\n\nCRANE 🟩⬛🟨⬛⬛\nCACTI 🟧🟧🟦🟦⬜️");
  await popup.shows("2 guesses played · hard mode");
  expect(await popup.bestGuess()).toBe("catch");
  expect(await entered(await openPopup(lifeline, await lifeline.openTab()))).toBe("crane:gbybb cacti:ggyyb");
});

test("a mistake names the rows that conflict, and keeps what was typed", async () => {
  const { popup } = await byHand();
  await popup.type("Word", "raise\ngbbbbmount\nbbbbbchild\ngbbbb");
  await popup.shows("Rows 1 and 3 contradict each other");
  expect(await popup.all(".culprit > .note")).toEqual(["1", "3"]);
  await expect.poll(() => popup.has(".card")).toBe(false);
  await popup.press("Remove row 3");
  await popup.shows("2 guesses played");

  for (const [text, cause] of [
    ["crane:gbbbb slate:gbbbb", "Rows 1 and 2 contradict each other"],
    ["<img/src=x> bbbbb", 'Row 1: "<" in "<img/src" is not a letter'],
    ["⬛⬛🟨⬛⬛", "squares with no word"],
  ]) {
    await pasteBoard(popup, text);
    await popup.shows(cause);
    expect(await popup.all("textarea", "value")).toEqual([text]);
    expect(await entered(popup)).toBe("raise:gbbbb mount:bbbbb");
    expect(await popup.has("img")).toBe(false);
  }
  await pasteBoard(popup, "raise:bbbbb ".repeat(5000));
  await popup.shows("over the limit of 10 kB");
  await popup.type("Word", "four\n");
  await popup.shows('"four" is not five letters');
  expect(await popup.all("input", "value")).toEqual(["four"]);
});

test("it is the way out of a page that is not recognised, and its keys stay out of the game", async () => {
  const game = await lifeline.openGame({ answer: "cloud", played: ["raise"] });
  await game.page.$eval("[aria-label='Row 2'] > div", (tile) => tile.remove());
  const overlay = await (await openOverlay(game)).shows("Board not recognised");
  await overlay.press("Enter a board by hand");
  await overlay.type("Word", "hippo\nbgbbg");
  await overlay.shows("1 guess played");
  expect(await overlay.words()).toContain("gizmo");
  expect((await game.state()).keys).toEqual([]);
  await overlay.press("Back to this tab");
  await overlay.shows("Board not recognised");
});

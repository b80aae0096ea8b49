import { expect, test } from "vitest";
import { colour } from "../../src/game/colours.ts";
import { Rig } from "./rig.ts";

const SIX = { variant: { length: 6, maxGuesses: 6 }, puzzle: "custom" };
const rowsFor = (answer, guesses) => guesses.map((guess) => ({ guess, colours: colour(guess, answer) }));

async function wordsOn(page) {
  await page.act({ type: "allow", what: "words" });
  await page.show("words");
  return page.screen.words;
}

test("a click that comes before a length is loaded is still answered", async () => {
  const rig = await Rig.start();
  const page = await rig.page(1, "", { ...SIX, rows: rowsFor("banana", ["salter", "cabana"]) });
  await rig.restart();
  await page.act({ type: "allow", what: "guess" }, { type: "reveal", what: "guess", shown: true });
  await expect.poll(() => rig.run().then(() => page.screen.guess?.pick?.guess)).toBe("banana");
});

test("an imported list serves the boards of its own length alone", async () => {
  const rig = await Rig.start();
  const five = await rig.page(1, "trill:bgggg");
  const six = await rig.page(2, "", { ...SIX, rows: [] });
  await expect.poll(() => rig.deliver().then(() => six.screen.kind)).toBe("playing");
  await six.act({ type: "import", role: "answers", file: { name: "fruit.txt", words: ["banana", "orange"] } });
  expect((await wordsOn(six)).scope).toMatchObject({ list: "custom", count: 2 });
  expect((await wordsOn(five)).scope.list).toBe("likely");
});

test("a friend's five-letter puzzle has flat chances", async () => {
  const rig = await Rig.start();
  const chances = new Map((await wordsOn(await rig.page(1, "trill:bgggg", { puzzle: "custom" }))).words);
  expect(chances.get("drill")).toBe(chances.get("grill"));
});

import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/protocol/settings.ts";
import { LISTS } from "../../src/words/lists.ts";
import { Rig } from "./rig.ts";

const FOUR = ["drill", "frill", "grill", "krill"];
const importing = (role, words) => ({ type: "import", role, file: { name: `${role}.txt`, words } });

/** The local storage of the first release, after a change of every setting and an import of both lists. */
const STORED_BY_FIRST_RELEASE = {
  answers: { id: "0b0e7c5e-3f0c-4a53-9d5e-5a1d6f1c2b7a", name: "mine.txt", words: FOUR },
  guesses: { id: "6f9d2f0a-8c44-4b1e-b0a7-2c3e9e4d5f60", name: "allowed.json", words: ["fudge", "trill"] },
  settings: {
    alwaysCount: true,
    checkAsTyped: true,
    hardMode: "off",
    list: "custom",
    overlay: false,
    strategy: "average",
    version: 1,
  },
};

async function bestGuess(rig, page) {
  await page.act({ type: "allow", what: "guess" });
  await page.show("guess");
  await rig.run();
  return page.screen.guess.pick;
}

test("settings and imported lists open as the first release stored them, and stay as they are", async () => {
  const rig = await Rig.start();
  rig.local.items = structuredClone(STORED_BY_FIRST_RELEASE);
  await rig.restart();
  const page = await rig.page(1, "trill:bgggg", { hardMode: true });
  const { version, ...settings } = STORED_BY_FIRST_RELEASE.settings;
  expect(page.view.settings).toEqual({ ...DEFAULT_SETTINGS, ...settings });
  expect(page.view.imported).toEqual({
    answers: { name: "mine.txt", count: 4, length: 5 },
    guesses: { name: "allowed.json", count: 2, length: 5 },
  });
  expect(page.screen).toMatchObject({ mode: "normal", count: { scope: { count: 4, list: "custom" } } });
  expect(await bestGuess(rig, page)).toMatchObject({ guess: "fudge", worstCase: 2 });
  expect(rig.local.items).toEqual(STORED_BY_FIRST_RELEASE);

  await page.act({ type: "settings", change: { everyday: false } });
  expect(rig.local.items).toEqual({ ...STORED_BY_FIRST_RELEASE, settings: { ...settings, version, everyday: false } });
});

test("after an import the advice is a word of the new dictionary, not what was on show before", async () => {
  const rig = await Rig.start({ list: "classic" });
  const page = await rig.page(1, "trill:bgggg");
  expect(FOUR).not.toContain((await bestGuess(rig, page)).guess);
  await page.act(importing("answers", FOUR), importing("guesses", [...FOUR, "trill"]));
  page.views.splice(0, page.views.length - 1);
  await rig.run();
  expect(page.screen.guess.pick).toMatchObject({ proof: "full", worstCase: 4 });
  for (const { screen } of page.views) if (screen.guess.pick) expect(FOUR).toContain(screen.guess.pick.guess);
});

test.for([
  ["the whole dictionary", LISTS.all.guesses],
  ["a few words", ["fudge", "stare"]],
])("with only a guess list imported, of %s, the rarer words and widening stay", async ([, words]) => {
  const rig = await Rig.start({ alwaysCount: true });
  const page = await rig.page(1, "stare:bbyby");
  const { count } = page.screen;
  await page.act(importing("guesses", words));
  expect(page.screen.count).toEqual(count);
  await page.read("stare:bbyby zoeas:ggggb");
  expect(page.screen.count.scope).toMatchObject({ count: 1, widened: true });
  expect((await bestGuess(rig, page)).guess).toBe("zoeal");
});

test("with only a guess list imported, a word that cannot be the answer comes from it or from the likely words", async () => {
  const rig = await Rig.start({ everyday: false });
  const page = await rig.page(1, "trill:bgggg");
  await page.act(importing("guesses", ["dfgkp"]));
  expect([...LISTS.likely.answers, "dfgkp"]).toContain((await bestGuess(rig, page)).guess);
});

test("imported lists are removed one at a time, and the last takes the choice of list with it", async () => {
  const rig = await Rig.start();
  const page = await rig.page(1, "trill:bgggg");
  await page.act(importing("answers", FOUR), importing("guesses", ["fudge"]), {
    type: "forget-lists",
    role: "guesses",
  });
  expect(page.view).toMatchObject({
    settings: { list: "custom" },
    imported: { answers: { count: 4, length: 5 }, guesses: null },
  });
  await page.act({ type: "forget-lists", role: "answers" });
  expect(rig.local.items).toEqual({ settings: { version: 1, list: "likely" } });
});

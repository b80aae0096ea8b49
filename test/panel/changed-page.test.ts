import fc from "fast-check";
import { expect, test } from "vitest";
import { ORIGIN } from "../stand-in/site.ts";
import { openOverlay, openPopup, useLifeline } from "./harness/index.ts";
import { draw, wordsLeft } from "./oracle.ts";

const lifeline = useLifeline();

const MID_GAME = { answer: "cloud", played: ["raise", "tumpy"] };
const MARKUP = `<img src="/games/x" onerror="window.ran = true"><b id="planted">b</b>`;

async function expectWordsLeft(panel) {
  expect((await panel.words()).sort()).toEqual(wordsLeft("cloud", MID_GAME.played).sort());
}

test.for(draw(fc.record({ classSeed: fc.nat(), wrappers: fc.integer({ min: 1, max: 4 }) }), 3, 1))(
  "new class names and $wrappers wrappers change nothing",
  async (changes) => {
    const game = await lifeline.openGame({ answer: "cloud", played: ["raise"], ...changes });
    expect(await game.page.$("[class*=module]")).toBeNull();
    await game.play("tumpy");
    await expectWordsLeft(await openPopup(lifeline, game));
  },
);

test("with tiles missing it says that it cannot read the board, and reads it again once it is whole", async () => {
  const game = await lifeline.openGame(MID_GAME);
  const overlay = await openOverlay(game);
  for (const missing of draw(fc.uniqueArray(fc.nat(29), { minLength: 1, maxLength: 5 }), 12, 2)) {
    await expectWordsLeft(overlay);
    await game.page.$$eval("[data-testid=tile]", (tiles, gone) => gone.map((index) => tiles[index].remove()), missing);
    await overlay.shows(`Row ${Math.floor(Math.min(...missing) / 5) + 1} has`);
    expect(await overlay.state()).toBe("unrecognised");
    expect(await overlay.has("[data-card]")).toBe(false);
    await game.rerender();
  }
});

test.for(["cat", "absolute"])("rows as long as '%s' get no advice", async (answer) => {
  const game = await lifeline.openGame({ answer, played: ["e".repeat(answer.length)], path: "/games/create/wordle/x" });
  const popup = await (await openPopup(lifeline, game)).shows(`This puzzle has ${answer.length} letters`);
  expect(await popup.has("[data-card]")).toBe(false);
});

test.for(["the game's root", "nothing"])(
  "the report can be copied and holds no account data (%s is left)",
  async (left) => {
    await lifeline.browser
      .defaultBrowserContext()
      .overridePermissions(ORIGIN, ["clipboard-read", "clipboard-sanitized-write"]);
    const game = await lifeline.openGame({
      ...MID_GAME,
      account: "90210777",
      path: "/games/create/wordle/tok3n?user=90210777",
    });
    await game.page.evaluate((keepsRoot) => {
      const main = document.querySelector("main");
      const about = `id="u90210777" class="u90210777" title="reader@example.com" aria-label="reader@example.com"`;
      main.insertAdjacentHTML(
        "afterbegin",
        `<a ${about} data-testid="u-90210777" href="/90210777">reader@example.com</a>`,
      );
      for (const row of main.querySelectorAll("[aria-label^=Row]")) row.setAttribute("role", "row");
      if (!keepsRoot) main.replaceWith(...main.children);
      // The keyboard would otherwise span the window, and leave room only for the strip.
      Object.assign(document.body.style, { maxWidth: "500px", margin: "0 auto" });
    }, left !== "nothing");
    const overlay = await (await openOverlay(game)).shows("Board not recognised");
    await overlay.press("Copy the report");
    await overlay.shows("Copied.");
    const report = await game.page.evaluate(() => navigator.clipboard.readText());
    expect(report).toContain("Cause: The board's rows were not found.");
    expect(report).toContain("[role=row][aria-label=Row 1]");
    expect(report).toContain("[data-state=absent]");
    expect(report).not.toMatch(/90210777|example|tok3n|cloud/);

    // The report follows the page, and the word that it was copied must outlast that.
    await game.page.evaluate(() => document.querySelector("[role=row]").append(document.createElement("mark")));
    await expect.poll(async () => (await overlay.all(".report", "value"))[0]).toContain("mark");
    expect(await overlay.text()).toContain("Copied.");
  },
);

test("markup in a tile, or pasted as a board, stays text", async () => {
  const game = await lifeline.openGame(MID_GAME);
  await game.page.$eval(
    "[data-testid=tile]",
    (tile, markup) => {
      tile.textContent = markup;
      tile.dataset.animation = markup;
    },
    MARKUP,
  );
  const overlay = await (await openOverlay(game)).shows("Row 1 has a tile that does not show one letter.");
  expect(await overlay.has("img, #planted")).toBe(false);

  await overlay.press("Enter a board by hand");
  await overlay.paste("Word", `<b>x</b>:bbbbb ${MARKUP}`);
  await expect.poll(() => overlay.text("[role=alert]")).toContain("<");
  for (const panel of [overlay, await openPopup(lifeline, game)]) {
    await panel.control("Word");
    expect(await panel.has("img, #planted, [role=alert] b")).toBe(false);
    expect(await panel.page.evaluate(() => "ran" in window)).toBe(false);
  }
});

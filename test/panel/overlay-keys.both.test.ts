import fc from "fast-check";
import { expect, test } from "vitest";
import { BY_HAND, MID_GAME, openAndCloseMenu, shownOwner, start } from "../browser/overlay-keys.ts";
import { type Game, HINT, Panel, until, useLifeline } from "./harness/index.ts";

const lifeline = useLifeline();

/** These leave the page, or take the overlay off it. */
const NOT_WALKED = /^(Open the lab|Past answers and more|See your record|Show Lifeline on the game page|Copy)/;

/** The names of the controls that can be clicked, and what the player has set or typed in the panel. */
function lookAt(game: Game) {
  return game.page.evaluate(() => {
    const root = document.querySelector("lifeline-overlay").shadowRoot;
    const controls = [...root.querySelectorAll("button, input, select")].filter((each) => each.checkVisibility());
    const nameOf = (each) => each.ariaLabel ?? (each.labels?.[0] ?? each).textContent.trim();
    const fields = [...root.querySelectorAll("input[type=text], select, .entered")];
    return {
      controls: controls.map((each) => ({ name: nameOf(each), type: each.type })),
      contents: fields.map((each) => each.value ?? each.innerHTML),
      isOpen: root.querySelector(".panel") !== null,
      byHand: root.querySelector(".editor") !== null,
      focused: root.activeElement?.type ?? (root.activeElement ? "panel" : null),
    };
  });
}

/** Makes one move that is not typing, and gives who a player would then take to have the keys. */
async function move(game: Game, overlay: Panel, [kind, pick]: [string, number]) {
  const before = await lookAt(game);
  const { keyboard, mouse } = game.page;
  if (kind === "page") await mouse.click(20, 400);
  else if (kind === "key") await game.page.click("[data-key=←]");
  else if (kind === "escape") await keyboard.press("Escape");
  if (["page", "key", "escape"].includes(kind)) return "game";
  if (kind === "shortcut") {
    await lifeline.pressShortcut(game);
    await until("it has opened or closed", async () => (await lookAt(game)).isOpen !== before.isOpen);
    return before.isOpen ? "game" : "lifeline";
  }
  if (kind === "tab") {
    // From the page, Shift+Tab would take up to 30 presses to get here.
    await (await overlay.control("Lifeline")).focus();
    for (let presses = before.isOpen ? 1 + (pick % 3) : 0; presses > 0; presses--) await keyboard.press("Tab");
    return before.isOpen ? "lifeline" : "game";
  }
  const choices = before.controls.filter(({ name }) => !NOT_WALKED.test(name) && !/letter [2-5]/.test(name));
  const scene = choices.filter(({ name }) => [BY_HAND, "Back to this tab", "Settings"].includes(name));
  const among = kind === "scene" && scene.length > 0 ? scene : choices;
  const { name, type } = among[pick % among.length];
  if (type === "select-one") await openAndCloseMenu(lifeline, game, overlay, name);
  else await overlay.press(new RegExp(`^${name.replace(/\W/g, "\\$&")}$`));
  if (name === BY_HAND || name === "Back to this tab") {
    await until("the screen has changed", async () => (await lookAt(game)).byHand !== before.byHand);
  }
  return type === "text" || (await lookAt(game)).byHand ? "lifeline" : "game";
}

test("the game has the keys after the overlay was opened and closed by keyboard", async () => {
  const game = await lifeline.openGame(MID_GAME);
  const overlay = await Panel.overlay(game);
  const { keyboard } = game.page;
  await game.type("mount");
  await overlay.tabTo("Lifeline", true);
  await keyboard.press("Enter");
  await keyboard.press("Escape");
  await keyboard.press("Backspace");
  expect((await game.state()).typed).toBe("moun");

  await game.type("d");
  await overlay.tabTo("Lifeline", true);
  await keyboard.press("Enter");
  await overlay.tabTo("Close Lifeline");
  // The second is the repeat of a key that is held a little too long.
  await keyboard.down("Enter");
  await keyboard.down("Enter");
  await keyboard.up("Enter");
  expect(await overlay.has(".panel")).toBe(false);
  expect(await game.state()).toMatchObject({ words: ["raise"], typed: "mound" });
});

test("a click on the game's own keyboard, or a drag off a button, takes the keys from the word filter", async () => {
  const { game, overlay, keyboard } = await start(lifeline);
  await overlay.words();
  await overlay.type("Filter the words", "o");
  await game.page.setViewport({ width: 400, height: 700 });
  await expect.poll(() => overlay.all("aside", "data-form")).toEqual(["sheet"]);
  await keyboard.type("u\n");
  await game.page.setViewport({ width: 1280, height: 800 });
  await expect.poll(() => overlay.all("aside", "data-form")).toEqual(["beside"]);
  await game.page.click("[data-key=m]");
  await keyboard.type("o");
  expect([await overlay.all("input", "value"), (await game.state()).typed]).toEqual([["ou"], "mo"]);

  await overlay.press("Filter the words");
  await (await overlay.control(HINT)).hover();
  await game.page.mouse.down();
  await game.page.mouse.move(10, 400);
  await game.page.mouse.up();
  await keyboard.type("u");
  expect((await game.state()).keys).toEqual(["o", "u"]);
});

test("in a random walk of clicks and keys, each key goes where the player means it to, and nowhere else", async () => {
  const kinds = `${"control ".repeat(8)}scene scene scene page key escape shortcut tab tab tab`.split(" ");
  const key = fc.constantFrom(..."acefgsy", "Backspace", "Enter");
  const step = fc.tuple(
    fc.tuple(fc.constantFrom(...kinds), fc.nat(999)),
    fc.array(key, { minLength: 1, maxLength: 3 }),
  );
  const { WALK_SEED = "1", WALK_STEPS = "60" } = process.env;
  const steps = fc.sample(step, { seed: Number(WALK_SEED), numRuns: 10 * Number(WALK_STEPS), unbiased: true });
  const { game, overlay, keyboard } = await start(lifeline, { answer: "cloud", played: ["raise", "tumpy"] });
  // Boards with few words left keep the solver's work small, whatever is clicked.
  await overlay.press(BY_HAND);
  await overlay.type("Word", "hippo bgbbg");
  const seen = new Set<string>();
  const wanted = ["hand entry", "settings", "playing"].flatMap((each) => [`${each}: game`, `${each}: lifeline`]);
  for (const [number, [action, keys]] of steps.entries()) {
    // The controls on show depend on how far a search has got, so one seed can give several walks, and some take longer.
    if (number >= Number(WALK_STEPS) && wanted.every((each) => seen.has(each))) break;
    const where = `step ${number}: ${action}, then ${keys}`;
    const meant = await move(game, overlay, action).catch(async (cause) => {
      throw new Error(`${where}, with the panel at "${await overlay.text()}"`, { cause });
    });
    expect(await shownOwner(overlay), where).toBe(meant);
    const [before, played] = [await lookAt(game), await game.state()];
    // Enter would play the game to its end, or press a button, which is a move.
    const mayEnter = meant === "game" ? played.typed.length < 3 && !before.focused : before.focused === "text";
    const pressed = keys.filter((each) => mayEnter || each !== "Enter");
    for (const each of pressed) await keyboard.press(each);
    expect((await game.state()).keys.slice(played.keys.length), where).toEqual(meant === "game" ? pressed : []);
    if (meant === "game") {
      const { contents } = await lookAt(game);
      // A card that the move asked for may have come meanwhile, with an empty filter.
      const filled = (all) => all.filter(Boolean);
      expect(filled(contents), where).toEqual(filled(before.contents));
    }
    seen.add(`${before.byHand ? "hand entry" : await overlay.state()}: ${meant}`);
  }
  expect([...seen]).toEqual(expect.arrayContaining(wanted));
});

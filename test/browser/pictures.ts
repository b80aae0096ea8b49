import { mkdirSync } from "node:fs";
import { Lifeline } from "./harness/lifeline.ts";
import { until } from "./harness/until.ts";
import { CHECK, openOverlay, Panel } from "./panel.ts";

// Takes the pictures in docs/images from the built extension and the stand-in game: npm run pictures

const FOLDER = "docs/images";
/** The chances depend on the day, so the pictures are all of one. */
const path = "/games/wordle/2026-10-25";
const viewport = { width: 1330, height: 720 };

const says = (panel: Panel, text: RegExp) => until(`the panel says ${text}`, async () => text.test(await panel.text()));

async function save(panel: Panel, name: string, subject = panel.page) {
  await panel.page.mouse.move(0, 0);
  await until("nothing moves", async () => !(await panel.has("progress")));
  await (await panel.control("Settings")).evaluate((button) =>
    Promise.all(
      button
        .closest(".panel")
        .getAnimations({ subtree: true })
        .map((each) => each.finished),
    ),
  );
  await subject.screenshot({ path: `${FOLDER}/${name}.png` });
}

mkdirSync(FOLDER, { recursive: true });
const lifeline = new Lifeline("chrome");
await lifeline.start();
try {
  const card = (panel: Panel, name: string) => panel.page.$(`lifeline-overlay >>> [data-card=${name}]`);

  const game = await lifeline.openGame({ answer: "dregs", played: ["adieu", "drove"], path, viewport });
  const overlay = await openOverlay(game);
  await overlay.hints(2);
  await save(overlay, "overlay");

  const advice = await openOverlay(await lifeline.openGame({ answer: "dregs", played: ["adieu"], path, viewport }));
  await advice.bestGuess();
  await says(advice, /Best of all words|By the odds/);
  await save(advice, "guess", await card(advice, "guess"));

  const beforeTrap = { answer: "night", played: ["spare", "could"], hardMode: true, path, viewport };
  const trap = await lifeline.openGame({ ...beforeTrap, dark: true });
  const check = await openOverlay(trap);
  await trap.type("fight");
  await check.press(CHECK);
  await says(check, /Show the figures/);
  await save(check, "check", await card(check, "check"));

  const over = await openOverlay(
    await lifeline.openGame({ ...beforeTrap, played: ["spare", "could", "fight", "night"] }),
  );
  await over.review();
  await save(over, "review", await card(over, "review"));

  const lab = new Panel(await lifeline.openPage("src/lab/index.html#practice"));
  await lab.page.setViewport({ ...viewport, height: 860 });
  await lab.press("Greedy adversary");
  for (const [index, word] of ["crane", "moist"].entries()) {
    await lab.page.keyboard.type(`${word}\n`);
    await says(lab, new RegExp(`${index + 1} guess(es)? played`));
  }
  await lab.bestGuess();
  await save(lab, "lab-practice");

  await lab.press("Openers");
  await lab.type("Your opener", "adieu\n");
  await until("the opener is rated", () => lab.has(".guarantee .chip"));
  await lab.page.screenshot({ path: `${FOLDER}/lab-openers.png` });
} finally {
  await lifeline.close();
}

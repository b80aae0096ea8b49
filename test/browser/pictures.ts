import { mkdirSync } from "node:fs";
import { Lifeline } from "./harness/lifeline.ts";
import { until } from "./harness/until.ts";
import { CHECK, openOverlay, openPopup, Panel } from "./panel.ts";

// Takes the pictures in docs/images from the built extension and the stand-in game: npm run pictures

const FOLDER = "docs/images";
const viewport = { width: 1330, height: 900 };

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
  const game = await lifeline.openGame({ answer: "hound", played: ["audio", "sound"], viewport });
  const overlay = await openOverlay(game);
  await overlay.bestGuess();
  await says(overlay, /Runners-up(?!,)/);
  await save(overlay, "overlay");

  const trap = await lifeline.openGame({ answer: "night", played: ["spare", "could"], hardMode: true, dark: true });
  await trap.type("fight");
  const popup = await openPopup(lifeline, trap);
  await popup.press(CHECK);
  await says(popup, /Show the figures/);
  await save(popup, "check");

  const played = ["spare", "could", "fight", "night"];
  const over = await openOverlay(
    await lifeline.openGame({ answer: "night", played, hardMode: true, viewport: { width: 1400, height: 1100 } }),
  );
  await over.press("Review my game");
  await says(over, /in all/);
  await save(over, "review", await over.page.$("lifeline-overlay >>> [data-card=review]"));

  const lab = new Panel(await lifeline.openPage("src/lab/index.html#practice"));
  await lab.page.setViewport(viewport);
  await lab.press("Greedy adversary");
  for (const [index, word] of ["crane", "moist"].entries()) {
    await lab.page.keyboard.type(`${word}\n`);
    await says(lab, new RegExp(`${index + 1} guess(es)? played`));
  }
  await lab.bestGuess();
  await says(lab, /Runners-up(?!,)/);
  await save(lab, "lab-practice");

  await lab.press("Openers");
  await lab.type("Your opener", "adieu\n");
  await until("the opener is rated", () => lab.has(".guarantee .chip"));
  await lab.page.screenshot({ path: `${FOLDER}/lab-openers.png` });
} finally {
  await lifeline.close();
}

import { test } from "vitest";
import { useLifeline } from "./harness/index.ts";
import { openPopup } from "./panel.ts";

const lifeline = useLifeline();

const BY_HAND = "Enter a board by hand";

test("it is offered in a game's tab that has crashed and has to be reloaded", async () => {
  const { page: tab } = await lifeline.openGame({ answer: "cloud" });
  const crashed = new Promise((resolve) => tab.once("error", resolve));
  // The tab dies before it can answer.
  (await tab.createCDPSession()).send("Page.crash").catch(() => {});
  await crashed;
  const popup = await (await openPopup(lifeline, tab)).shows("Reload this tab");
  await popup.press(BY_HAND);
  await popup.type("Word", "hippo\n");
  await popup.shows("1 guess played");
});

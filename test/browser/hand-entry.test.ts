import { test } from "vitest";
import { drawScreenshot, toPng } from "../picture/draw.ts";
import { useLifeline } from "./harness/index.ts";
import { openPopup } from "./panel.ts";

const lifeline = useLifeline();

const BY_HAND = "Enter a board by hand";

test("a screenshot is pasted or dropped on the popup", async () => {
  const popup = await openPopup(lifeline, await lifeline.openTab());
  await popup.press(BY_HAND);
  const give = (field, bytes, type) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
    const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
    field.dispatchEvent(type === "paste" ? new ClipboardEvent(type, init) : new DragEvent(type, init));
  };
  for (const [type, board, says] of [
    ["paste", "crane:bbbbb", "1 guess played"],
    ["drop", "crane:bbbbb moist:bbybg", "2 guesses played"],
  ]) {
    await (await popup.control("Word")).evaluate(give, [...toPng(drawScreenshot({ board }))], type);
    await popup.shows(says);
  }
});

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

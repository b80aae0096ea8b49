import { expect, test } from "vitest";
import { gameMarkup, visitOtherSite } from "../other-sites/index.ts";
import { openPopup, useLifeline } from "./harness/index.ts";

// The built extension, at a click of its toolbar button on pages that are not the game's.
const lifeline = useLifeline();

test("what cannot be helped is named, and an ordinary page is left alone", async () => {
  const page = await lifeline.openTab();
  for (const [body, words] of [
    [gameMarkup("two faces", { answer: "cloud", boards: 2 }), "2 boards"],
    [gameMarkup("two faces", { answer: "absolute" }), "8 letters"],
    [`${gameMarkup("two faces", { answer: "cloud" })}<style>main { filter:blur(8px) }</style>`, "out of sight"],
    [gameMarkup("clues in the borders", { answer: "cloud", played: ["could"] }), "borders"],
    [
      "<p>Wordle is a great little game, which those folks think about every night, while other people sleep.</p>",
      "No Wordle",
    ],
  ]) {
    await lifeline.closePopup();
    const popup = await (await openPopup(lifeline, await visitOtherSite(page, body))).shows(words);
    expect(await popup.has("[data-card]")).toBe(false);
  }
});

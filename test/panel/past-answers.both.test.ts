import { expect, test } from "vitest";
import { localDay } from "../../src/words/days.ts";
import { openOptions } from "../browser/options.ts";
import { useLifeline } from "./harness/index.ts";

const lifeline = useLifeline();

test("past answers come by paste or file, are counted before they are saved, and are never shown", async () => {
  const options = await openOptions(lifeline);
  const { upload, says } = options;
  const stored = async () => JSON.stringify(await lifeline.inExtension(() => chrome.storage.local.get()));
  const secrets = /guard|vivid|quilt|jumbo/i;

  const fold = await options.control("Add past answers yourself");
  if ((await fold.evaluate((button) => button.ariaExpanded)) === "false")
    await options.press("Add past answers yourself");
  await options.type("Paste past answers", "crane slate pious");
  await options.press("Read these words");
  await says("Found 3 past answers, with no dates.");
  await says("If today’s answer is among those");
  await options.paste("Paste past answers", `2023-03-04 GUARD\n2023-03-05 VIVID\n${localDay()} QUILT`);
  await says("Found 2 past answers, up to March 5, 2023.");
  expect([await options.markup(), ...(await options.all("textarea", "value")), await stored()].join()).not.toMatch(
    secrets,
  );
  await options.press("Save them");
  await says("Lifeline knows 2 past answers, up to March 5, 2023.");
  await options.press("Play the odds");
  await expect.poll(() => options.all("select", "value")).toContain("odds");

  await upload("Import past answers", "bad.csv", "2023-03-06,jumbo\n2023-03-07,cr4ne\n");
  await says("bad.csv was not imported. Line 2:");
  await upload("Import past answers", "past.csv", "date,word\n2023-03-06,jumbo\n");
  await says("Found 1 past answer, up to March 6, 2023.");
  expect(await options.violations()).toEqual([]);
  await options.press("Save them");
  await says("Lifeline knows 3 past answers");
  expect(await options.markup()).not.toMatch(secrets);
  expect(await stored()).not.toContain("quilt");

  await options.press("Remove all");
  await options.press("Yes, remove them");
  await says("Lifeline knows no past answers yet.");
  await expect.poll(stored).not.toMatch(secrets);
});

import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { useLifeline } from "./harness/index.ts";
import { openPopup, Panel } from "./panel.ts";

const lifeline = useLifeline({ installed: false });

// Desktop Firefox stands in for a phone. Without these two manifest keys it has no `browser.commands`, as on Android,
// and its `openOptionsPage` fails.
test("without shortcuts or a working options page, a game at phone size is still helped", async () => {
  const folder = mkdtempSync(join(tmpdir(), "lifeline-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(lifeline.folder, folder, { recursive: true });
  const { commands, options_ui, ...manifest } = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8"));
  expect(manifest.browser_specific_settings.gecko_android).toBeDefined();
  writeFileSync(join(folder, "manifest.json"), JSON.stringify(manifest));
  await lifeline.install(folder);
  onTestFinished(() => lifeline.uninstall());
  const apis = () =>
    browser.runtime.openOptionsPage().then(
      () => "opened",
      () => `failed, ${typeof browser.commands}`,
    );
  expect(await lifeline.inExtension(apis)).toBe("failed, undefined");

  const game = await lifeline.openGame({ answer: "guano", played: ["guava"], viewport: { width: 390, height: 844 } });
  const popup = await openPopup(lifeline, game);
  expect((await popup.words()).toSorted()).toEqual(["guano", "guard"]);
  await lifeline.closePopup();
  const overlay = await Panel.overlay(game);
  await overlay.press("Lifeline");
  await expect.poll(() => overlay.all("aside", "data-form")).toEqual(["strip"]);

  const again = await openPopup(lifeline, game);
  await again.press("Settings");
  await again.press(/^Past answers/);
  const addresses = () =>
    lifeline.inExtension(() => browser.extension.getViews({ type: "tab" }).map((view) => view.location.pathname));
  await expect.poll(addresses).toContain(`/${options_ui.page}`);
});

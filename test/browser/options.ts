import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { BROWSER } from "./harness/index.ts";
import { Panel } from "./panel.ts";

/** The page of settings, in a new tab. */
export async function openOptions(lifeline) {
  const folder = mkdtempSync(join(tmpdir(), "lifeline-lists-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const options = new Panel(await lifeline.openPage("src/options/index.html"));
  return Object.assign(options, {
    says: (text: string) => expect.poll(() => options.text("main")).toContain(text),
    /** Picks a file in the browser's own picker, which only Chromium lets a test answer. */
    async upload(button: string, name: string, content: string | Buffer) {
      const path = join(folder, name);
      writeFileSync(path, content);
      if (BROWSER !== "chrome") return (await options.control(button)).uploadFile(path);
      const [picker] = await Promise.all([options.page.waitForFileChooser(), options.press(button)]);
      await picker.accept([path]);
    },
  });
}

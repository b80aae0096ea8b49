import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { BUNDLED } from "../../scripts/notices.ts";
import { listingFields } from "../../scripts/store-listing.ts";
import { zipFolder } from "../../scripts/zip.ts";

test("every package that the source or the word lists draw on is credited", () => {
  const sources = readdirSync("src", { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  const text = [...sources.map((file) => join("src", file)), "scripts/word-sources.ts"]
    .map((file) => readFileSync(file, "utf8"))
    .join("\n");
  const names = [...text.matchAll(/(?:from |import |import\(|readWords\()"((?:@[\w-]+\/)?[\w-]+)["/]/g)].map(
    ([, name]) => name,
  );
  // Puppeteer is installed beside the command, and is no part of any build.
  expect(new Set(names.filter((name) => !(name in BUNDLED)))).toEqual(new Set(["puppeteer-core"]));
});

describe.each(["chrome", "firefox"])("the zip for %s", (kind) => {
  test("is under 1 MB for five letters, with the manifest at its top, the icons and the licences", async () => {
    const zip = await zipFolder(`dist/${kind}`);
    const bytes = { otherLengths: 0 };
    const filter = ({ name, size }) => {
      if (/^assets\/(meanings|words|kernels)-[467]-/.test(name)) bytes.otherLengths += size;
      return true;
    };
    const files = unzipSync(zip, { filter });
    expect(zip.length - bytes.otherLengths).toBeLessThan(1_000_000);
    expect(bytes.otherLengths).toBeLessThan(750_000);
    const { icons } = JSON.parse(strFromU8(files["manifest.json"]));
    expect(Object.keys(files)).toEqual(expect.arrayContaining([...Object.values(icons), "LICENSE.txt"]));
    const notices = strFromU8(files["THIRD-PARTY-NOTICES.txt"]);
    for (const words of ["Stuart P. Bentley", "Copyright 2000-2016 by Kevin Atkinson", "Mozilla Public License"]) {
      expect(notices).toContain(words);
    }
  });

  test("has the same bytes from another folder, at another time, in another time zone", async () => {
    const expected = await zipFolder(`dist/${kind}`);
    const copy = mkdtempSync(join(tmpdir(), "lifeline-"));
    onTestFinished(() => {
      rmSync(copy, { recursive: true });
      vi.useRealTimers().unstubAllEnvs();
    });
    cpSync(`dist/${kind}`, copy, { recursive: true });
    utimesSync(join(copy, "manifest.json"), 1e9, 1e9);
    vi.stubEnv("TZ", "Pacific/Chatham").setSystemTime(2e12).resetModules();
    const elsewhere = await import("../../scripts/zip.ts");
    expect(Buffer.compare(await elsewhere.zipFolder(copy), expected)).toBe(0);
  });
});

test("the listing fits the stores' limits, and gives a reason for each permission and for the game's site", () => {
  const fields = listingFields();
  for (const { title, text, limit } of fields) expect(text.length, title).toBeLessThanOrEqual(limit);
  const reasons = fields.map(({ title }) => title).filter((title) => title.startsWith("Permission: "));
  const { permissions } = JSON.parse(readFileSync("dist/chrome/manifest.json", "utf8"));
  const wanted = [...permissions.map((name) => `Permission: ${name}`), expect.stringContaining("nytimes.com")];
  expect(reasons).toEqual(expect.arrayContaining(wanted));
  expect(reasons).toHaveLength(wanted.length);
});

// Other systems' browsers, played by scripts that note their arguments and exit.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { installCommand, sandboxAdvice } from "../../src/cli/browser/install.ts";
import { folder, spawnLifeline } from "./lifeline.ts";

function script(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\n${text}\n`, { mode: 0o755 });
}

function machine() {
  const home = mkdtempSync(join(folder, "machine-"));
  const heard = join(home, "arguments");
  return {
    home,
    noteArguments: `printf '%s\\n' "$@" > ${heard}`,
    open(kind) {
      const env = { HOME: home, PATH: join(home, "bin") };
      const { stderr } = spawnLifeline(`open --browser ${kind} -- --headless`, "", { env });
      return { stderr, args: existsSync(heard) ? readFileSync(heard, "utf8").split("\n") : null };
    },
  };
}

describe.runIf(process.platform === "linux")("lifeline open", () => {
  test.each([
    ["chrome", "chromium-browser", "chromium"],
    ["firefox", "firefox", "firefox"],
  ])("gives the snap of %s a profile and an extension where it can read them", (kind, command, name) => {
    const { home, noteArguments, open } = machine();
    script(join(home, "usr/snap"), noteArguments);
    mkdirSync(join(home, "snap/bin"), { recursive: true });
    symlinkSync(join(home, "usr/snap"), join(home, "snap/bin", name));
    script(join(home, "bin", command), `exec ${home}/snap/bin/${name} "$@"`);
    const common = join(home, "snap", name, "common/lifeline");
    expect(open(kind).args.join(" ")).toContain(join(common, "profiles", kind));
    expect(existsSync(join(common, "extensions", kind, "manifest.json"))).toBe(true);
    expect(existsSync(join(home, ".lifeline"))).toBe(false);
  });

  test("does not take Ubuntu's script for a browser when its snap is not installed", () => {
    const { home, open } = machine();
    script(join(home, "bin/chromium-browser"), `exec ${home}/snap/bin/chromium "$@"`);
    expect(open("chrome").stderr).toMatch(/^Found no Chrome/);
  });

  test("tells Chrome and Edge not to start a second process", () => {
    const { home, noteArguments, open } = machine();
    script(join(home, "bin/microsoft-edge"), noteArguments);
    expect(open("chrome").args).toEqual(
      expect.arrayContaining([
        "--do-not-de-elevate",
        "--edge-skip-compat-layer-relaunch",
        `--user-data-dir=${home}/.lifeline/profiles/chrome`,
      ]),
    );
  });
});

test.each([
  ["debian", false, /^sudo apt-get update && sudo apt-get install -y chromium firefox-esr$/],
  ["ubuntu", false, /^sudo snap install chromium firefox$/],
  ["ubuntu", true, /^npx @puppeteer\/browsers@2 install chrome@stable .* install firefox@stable/],
  ["darwin", false, /^npx @puppeteer\/browsers@2 install chrome@stable .* install firefox@stable/],
  ["win32", false, /^winget install Google.Chrome Mozilla.Firefox$/],
])("the command that gets the browsers on %s (root: %s)", (system, isRoot, command) => {
  expect(installCommand(["chrome", "firefox"], { system, isRoot, restrictsSandbox: false })).toMatch(command);
});

test("where AppArmor denies the sandbox, the advice is another browser, and never to do without", () => {
  const ubuntu = { system: "ubuntu", isRoot: false, restrictsSandbox: true };
  expect(sandboxAdvice(ubuntu)).toMatch(/no sandbox.*: sudo snap install chromium$/);
  expect(sandboxAdvice({ ...ubuntu, restrictsSandbox: false })).toBeNull();
});

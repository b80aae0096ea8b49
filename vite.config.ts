import { crx, type ManifestV3Export } from "@crxjs/vite-plugin";
import { defineConfig, type UserConfig } from "vite";
import shared from "./manifest.json" with { type: "json" };
import project from "./package.json" with { type: "json" };

/** Files that go into the extension as they are. scripts/build.ts writes them. */
export const PUBLIC_FOLDER = "generated/public";

/** Pages that the manifest does not name. */
const PAGES = ["src/lab/index.html"];

const { version } = project;

const MANIFESTS = {
  chrome: { ...shared, version, minimum_chrome_version: "120" },
  firefox: {
    ...shared,
    version,
    action: { ...shared.action, default_area: "navbar" },
    background: { scripts: [shared.background.service_worker], type: "module" },
    browser_specific_settings: {
      gecko: {
        id: "lifeline@wordle-lifeline",
        strict_min_version: "142.0",
        data_collection_permissions: { required: ["none"] },
      },
    },
  },
};

function extension(browser: keyof typeof MANIFESTS): UserConfig {
  // A standalone content script is one file, so nothing has to be made web-accessible.
  const standaloneFiles = shared.content_scripts.flatMap((script) => script.js);
  return {
    publicDir: PUBLIC_FOLDER,
    plugins: [crx({ browser, manifest: MANIFESTS[browser] as ManifestV3Export, contentScripts: { standaloneFiles } })],
    build: {
      outDir: `dist/${browser}`,
      target: ["chrome120", "firefox142"],
      // The preload polyfill calls fetch(), and the extension is to hold no such call.
      modulePreload: false,
      chunkSizeWarningLimit: 1000,
      rolldownOptions: { input: PAGES },
    },
  };
}

function command(): UserConfig {
  return {
    publicDir: false,
    ssr: { noExternal: true, external: ["puppeteer-core"] },
    build: {
      ssr: "src/cli/main.ts",
      outDir: "dist/cli",
      target: "node20",
      rolldownOptions: {
        output: { entryFileNames: "lifeline.js", codeSplitting: false, postBanner: "#!/usr/bin/env node" },
      },
    },
  };
}

export const TARGETS: Readonly<Record<string, () => UserConfig>> = {
  chrome: () => extension("chrome"),
  firefox: () => extension("firefox"),
  cli: command,
};

export default defineConfig(({ mode }) => {
  const target = TARGETS[mode];
  if (!target) throw new Error(`There is no build target "${mode}". Choose from ${Object.keys(TARGETS).join(", ")}.`);
  return { logLevel: "warn", ...target() };
});

import { existsSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { crx, type ManifestV3Export } from "@crxjs/vite-plugin";
import { defineConfig, mergeConfig, type UserConfig } from "vite";
import shared from "./manifest.json" with { type: "json" };
import project from "./package.json" with { type: "json" };
import { ASCII_ONLY } from "./scripts/ascii-only.ts";
import { classicWorker } from "./scripts/classic-worker.ts";
import { lengthFiles } from "./scripts/length-files.ts";
import { web } from "./scripts/web-config.ts";
import { OLDEST_VERSIONS } from "./src/cli/browser/find.ts";

/** Files that go into the extension as they are. scripts/build.ts writes them. */
export const PUBLIC_FOLDER = "generated/public";

/** The extension's pages that the manifest does not name: the index.html of each other folder but the web app's. */
const PAGES = readdirSync("src")
  .filter((folder) => !["popup", "options", "web"].includes(folder))
  .map((folder) => `src/${folder}/index.html`)
  .filter(existsSync);

/** The hidden page that starts threads for Chrome's service worker. Firefox's background page starts its own. */
const OFFSCREEN_PAGE = "src/background/offscreen.html";

const { version } = project;

const MANIFESTS = {
  chrome: {
    ...shared,
    version,
    minimum_chrome_version: `${OLDEST_VERSIONS.chrome}`,
    permissions: [...shared.permissions, "offscreen"],
    // `classicWorker` adds it.
    background: undefined,
  },
  firefox: {
    ...shared,
    version,
    action: { ...shared.action, default_area: "navbar" },
    background: { scripts: [shared.background.service_worker], type: "module" },
    browser_specific_settings: {
      gecko: {
        id: "lifeline@wordle-lifeline",
        strict_min_version: `${OLDEST_VERSIONS.firefox}.0`,
        data_collection_permissions: { required: ["none"] },
      },
      gecko_android: { strict_min_version: `${OLDEST_VERSIONS.firefox}.0` },
    },
  },
};

/** Makes a build ship the kernels and the words of other lengths as files, where it would otherwise hold them as text. */
function withDataFiles(config: UserConfig): UserConfig {
  const alias = ["solver/kernel", "words/length"].map((name) => ({
    find: new RegExp(`^.*/${name.split("/")[1]}-module\\.ts$`),
    replacement: fileURLToPath(new URL(`src/${name}-file.ts`, import.meta.url)),
  }));
  return mergeConfig(config, { resolve: { alias } });
}

function extension(browser: keyof typeof MANIFESTS): UserConfig {
  // A standalone content script is one file, so nothing has to be made web-accessible.
  const standaloneFiles = shared.content_scripts.flatMap((script) => script.js);
  return {
    publicDir: PUBLIC_FOLDER,
    // Papa Parse can also download a file. Lifeline gives it only text, and this leaves it no means to.
    define: { XMLHttpRequest: "undefined" },
    plugins: [
      crx({ browser, manifest: MANIFESTS[browser] as ManifestV3Export, contentScripts: { standaloneFiles } }),
      browser === "chrome" && classicWorker(shared.background.service_worker),
    ],
    build: {
      outDir: `dist/${browser}`,
      target: Object.entries(OLDEST_VERSIONS).map(([name, oldest]) => `${name}${oldest}`),
      // The preload polyfill calls fetch(), which no page of the extension has need of.
      modulePreload: false,
      chunkSizeWarningLimit: 1000,
      rolldownOptions: { input: browser === "chrome" ? [...PAGES, OFFSCREEN_PAGE] : PAGES },
    },
  };
}

function command(): UserConfig {
  return {
    publicDir: false,
    ssr: { noExternal: true, external: ["puppeteer-core"] },
    plugins: [lengthFiles()],
    build: {
      ssr: "src/cli/main.ts",
      ssrEmitAssets: true,
      outDir: "dist/cli",
      target: "node20",
      rolldownOptions: {
        output: {
          entryFileNames: "lifeline.js",
          ...ASCII_ONLY,
          codeSplitting: false,
          postBanner: "#!/usr/bin/env node",
        },
      },
    },
  };
}

/** One ES module with no imports, for Node.js and for bundlers alike. */
function library(): UserConfig {
  return {
    publicDir: false,
    build: {
      lib: { entry: "src/library/index.ts", formats: ["es"], fileName: "index" },
      outDir: "dist/library",
      target: "es2023",
      minify: false,
      rolldownOptions: { output: ASCII_ONLY },
    },
  };
}

export const TARGETS: Readonly<Record<string, () => UserConfig>> = {
  chrome: () => withDataFiles(extension("chrome")),
  firefox: () => withDataFiles(extension("firefox")),
  cli: command,
  library,
  web: () => withDataFiles(web()),
};

export default defineConfig(({ mode }) => {
  const target = TARGETS[mode];
  if (!target) throw new Error(`There is no build target "${mode}". Choose from ${Object.keys(TARGETS).join(", ")}.`);
  return mergeConfig({ logLevel: "warn", build: { reportCompressedSize: false } }, target());
});

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { HtmlTagDescriptor, Plugin, UserConfig } from "vite";
import { receiveShare } from "../src/web/share-target.ts";
import { LATEST_SITE } from "../src/words/latest/sources.ts";
import { appFiles, THEME_COLOUR } from "./web-files.ts";

const ROOT = resolve("src/web");
const OUTPUT = resolve("dist/web");

/** The extension's pages that the app has too: src/lab/index.html is built as lab.html. */
const SHARED_PAGES = new Map(["lab", "options"].map((folder) => [resolve(ROOT, `${folder}.html`), folder]));

/** A static host sends no policy, so each page carries its own. It allows only the app's files and the word lists. */
const POLICY = `default-src 'self'; connect-src 'self' ${new URL(LATEST_SITE).origin}; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'`;

/** The bar of tabs keeps clear of the screen's corners itself, and a phone's keyboard is to shrink the page. */
const VIEWPORT = "width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content";

/** Room for the files of every other length, from this version and the last. */
const MOST_LATE_FILES = 32;

const HEAD: HtmlTagDescriptor[] = [
  { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY }, injectTo: "head-prepend" },
  { tag: "meta", attrs: { name: "viewport", content: VIEWPORT }, injectTo: "head" },
  { tag: "meta", attrs: { name: "theme-color", content: THEME_COLOUR }, injectTo: "head" },
  { tag: "link", attrs: { rel: "manifest", href: "manifest.json" }, injectTo: "head" },
  { tag: "link", attrs: { rel: "icon", href: "icons/192.png" }, injectTo: "head" },
  { tag: "link", attrs: { rel: "apple-touch-icon", href: "icons/full-180.png" }, injectTo: "head" },
];

/** Supplies the shared pages, and gives every page the app's frame. */
function pages(): Plugin {
  return {
    name: "web-app-pages",
    enforce: "pre",
    resolveId: (id) => (SHARED_PAGES.has(resolve(id)) ? id : null),
    load(id): string | null {
      const folder = SHARED_PAGES.get(resolve(id));
      if (!folder) return null;
      const html = readFileSync(`src/${folder}/index.html`, "utf8");
      return html.replace(/<(link rel="icon"|meta name="viewport")[^>]*>/g, "").replaceAll('="./', `="../${folder}/`);
    },
    transformIndexHtml: {
      order: "pre",
      handler: () => [{ tag: "script", attrs: { type: "module", src: "./frame.tsx" }, injectTo: "body" }],
    },
  };
}

/** Adds the pages' head, the web manifest, the icons, and a service worker that keeps the files for use offline. */
function installable(): Plugin {
  return {
    name: "web-app-install",
    transformIndexHtml: () => HEAD,
    generateBundle(): void {
      for (const [fileName, source] of appFiles()) this.emitFile({ type: "asset", fileName, source });
    },
    writeBundle: () => writeServiceWorker(OUTPUT),
  };
}

/** Writes sw.js for the files that are in the folder now. */
export async function writeServiceWorker(folder: string): Promise<void> {
  // It takes seconds to load, which the other builds are spared.
  const { generateSW } = await import("workbox-build");
  const { warnings } = await generateSW({
    globDirectory: folder,
    globPatterns: ["*.{html,json}", "assets/*", "icons/192.png"],
    // What only words of another length need is kept from its first use.
    globIgnores: ["assets/*-[467]-????????.*"],
    runtimeCaching: [
      {
        urlPattern: ({ sameOrigin, url }) => sameOrigin && url.pathname.includes("/assets/"),
        handler: "CacheFirst",
        options: { cacheName: "lifeline-other-lengths", expiration: { maxEntries: MOST_LATE_FILES } },
      },
      { urlPattern: /\/share$/, method: "POST", handler: receiveShare },
    ],
    swDest: resolve(folder, "sw.js"),
    // These have a hash in their names, so the copies that the page has just loaded will do.
    dontCacheBustURLsMatching: /^assets\//,
    ignoreURLParametersMatching: [/./],
    cacheId: "lifeline",
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    sourcemap: false,
    mode: "production",
  });
  if (warnings.length > 0) throw new Error(`The web app would not work offline: ${warnings.join(" ")}`);
}

/** The web app. All its addresses are relative, so that it works under any path. */
export function web(): UserConfig {
  return {
    root: ROOT,
    base: "./",
    publicDir: false,
    plugins: [pages(), installable()],
    resolve: { alias: [{ find: /^.*\/extension\/connect\.ts$/, replacement: resolve(ROOT, "connect.ts") }] },
    worker: { format: "es" },
    build: {
      outDir: OUTPUT,
      emptyOutDir: true,
      // The first versions with CSS light-dark(), which the panel's colours use.
      target: ["chrome123", "firefox120", "safari17.5"],
      modulePreload: { polyfill: false },
      chunkSizeWarningLimit: 1000,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        input: [resolve(ROOT, "index.html"), ...SHARED_PAGES.keys()],
      },
    },
  };
}

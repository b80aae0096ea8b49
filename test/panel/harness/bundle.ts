import { existsSync, readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "vite";
import manifest from "../../../manifest.json" with { type: "json" };

/** The extension's pages, such as "src/lab/index.html". */
export const PAGES = readdirSync("src")
  .map((folder) => `src/${folder}/index.html`)
  .filter((path) => existsSync(path) && !path.startsWith("src/web/"));

const ENTRY = resolve("test/panel/harness/entry.js");

/** The script and the style sheet that a page names. */
function filesOf(page: string) {
  const html = readFileSync(page, "utf8");
  const find = (pattern: RegExp) => resolve(page, "..", pattern.exec(html)[1]);
  return { script: find(/<script [^>]*src="(.*?)"/), style: find(/<link rel="stylesheet" href="(.*?)"/) };
}

/** What runs in the frames, and what in the tab around them. The hub's data would make each frame slow to load. */
export const IN_FRAMES = {
  ...Object.fromEntries(PAGES.map((page) => [page, filesOf(page)])),
  content: { script: manifest.content_scripts[0].js[0] },
  "stand-in": { script: "test/stand-in/page/main.js", style: "test/stand-in/page/style.css" },
};
export const IN_TAB = { browser: { script: "test/panel/harness/page/browser.ts" } };

/** Each program is a function that runs one entry point in the window that has loaded the bundle. */
function entry(programs: object) {
  const load = (path: string) => `await import(${JSON.stringify(path)})`;
  const lines = Object.entries(programs).map(
    ([name, { script, style }]) => `"${name}": async () => {
      ${style ? `addStyle((${load(`${resolve(style)}?inline`)}).default);` : ""}
      ${load(resolve(script))};
    },`,
  );
  return `const addStyle = (textContent) =>
      document.head.append(Object.assign(document.createElement("style"), { textContent }));
    window.programs = { ${lines.join("\n")} };`;
}

/** One script, built from the source, that holds these programs. */
export async function buildBundle(programs: object): Promise<string> {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    plugins: [
      {
        name: "entry",
        resolveId: (id) => (resolve(id) === ENTRY ? ENTRY : null),
        load: (id) => (id === ENTRY ? entry(programs) : null),
      },
    ],
    resolve: { alias: { "webextension-polyfill": resolve("test/panel/harness/page/polyfill.ts") } },
    // The bundle is no module, so it has no address of its own.
    define: { "import.meta.url": "location.href" },
    oxc: { jsx: { development: false } },
    build: {
      write: false,
      minify: false,
      lib: { entry: ENTRY, formats: ["es"] },
      rolldownOptions: { output: { codeSplitting: false } },
    },
  });
  return `(() => { "use strict"; ${output[0].code}\n})();\n//# sourceURL=bundle.js`;
}

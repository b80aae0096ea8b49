// Chrome compiles a service worker that is a module anew at each start, and keeps the compiled code of a classic script.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin } from "vite";
import { ASCII_ONLY } from "./ascii-only.ts";

const SCRIPT = "service-worker.js";

/** The bundler's own wrapper would read every property of `browser`, and Chrome sets each API up when it is first read. */
const POLYFILL_AS_MODULE: Plugin = {
  name: "polyfill-as-module",
  transform: {
    filter: { id: /browser-polyfill\.js$/ },
    handler: (code) => `const module = {}, exports = {};\n${code}\nexport default module.exports;`,
  },
};

/** Builds `source` as one classic script, which crxjs cannot, and adds it to the manifest that crxjs has written. */
export function classicWorker(source: string): Plugin {
  return {
    name: "classic-service-worker",
    async closeBundle(): Promise<void> {
      const { define, resolve, build: options } = this.environment.getTopLevelConfig();
      const { outDir, target, chunkSizeWarningLimit } = options;
      await build({
        configFile: false,
        logLevel: "warn",
        publicDir: false,
        plugins: [POLYFILL_AS_MODULE],
        resolve: { alias: resolve.alias },
        define: { ...define, "import.meta.url": "location.href" },
        build: {
          ...{ outDir, target, chunkSizeWarningLimit, emptyOutDir: false, modulePreload: false },
          rolldownOptions: { input: source, output: { format: "iife", entryFileNames: SCRIPT, ...ASCII_ONLY } },
        },
      });
      const file = join(outDir, "manifest.json");
      const manifest = { ...JSON.parse(readFileSync(file, "utf8")), background: { service_worker: SCRIPT } };
      writeFileSync(file, JSON.stringify(manifest, null, 2));
    },
  };
}

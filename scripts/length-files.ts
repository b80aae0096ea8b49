import { basename } from "node:path";
import type { Plugin } from "vite";

/** The generated modules that hold a text for each word length: the kernels, the words and the meanings. */
const BY_LENGTH = /\/generated\/(kernels|lengths|meanings)\.ts$/;

/** Moves each length's data out of the command, into files beside it that it reads only when a board needs them. */
export function lengthFiles(): Plugin {
  return {
    name: "length-files",
    enforce: "pre",
    transform: {
      filter: { id: BY_LENGTH },
      handler(code: string, id: string): string {
        const [, name, json = ""] = /^export const (\w+) = (.*);$/m.exec(code) ?? [];
        const getters = Object.entries<string>(JSON.parse(json)).map(([length, source]) => {
          const fileName = `data/${basename(id, ".ts")}-${length}.txt`;
          this.emitFile({ type: "asset", fileName, source });
          return `get ${length}() { return read("${fileName}"); }`;
        });
        return `import { readFileSync } from "node:fs";
          const read = (file) => readFileSync(new URL(file, import.meta.url), "utf8");
          export const ${name} = { ${getters.join(", ")} };`;
      },
    },
  };
}

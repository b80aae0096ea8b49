// A stand-in for the site that holds the latest words.
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { dayOf } from "../../src/words/days.ts";
import { ACCEPTED_WORDS, LATEST_SITE, PAST_ANSWERS } from "../../src/words/latest/sources.ts";
import { LISTS } from "../../src/words/lists.ts";

const SHARED = new URL("../../../shared/lists/", import.meta.url);
const NAMES = new Map(
  [ACCEPTED_WORDS, ...PAST_ANSWERS].map(({ address }, at) => [new URL(address).pathname, ["words", "json", "csv"][at]]),
);

type History = { date: string; word: string }[];
type Files = Record<string, string | undefined | ((response: ServerResponse) => void)>;

export const NEW_WORDS = ["queso", "janky", "zzyzx"];

/** A made-up history of the first puzzles. */
export const historyOf = (days: number) =>
  Array.from({ length: days }, (_, at) => ({ date: dayOf(at), word: LISTS.classic.answers[(at * 7) % 2309] }));

export const asJson = (history: History) =>
  JSON.stringify({ results: history.map(({ date, word }, at) => ({ date, number: at + 1, word })) }, null, 2);

export const asCsv = (history: History) =>
  [
    "date,answer,number,first,last,vowels,unique",
    ...history.map(({ date, word }, at) => `${date},${word.toUpperCase()},${at + 1},D,Y,1,true`),
    "",
  ].join("\r\n");

export const filesOf = (history: History, words = [...LISTS.classic.guesses, ...NEW_WORDS]) => ({
  words: `${words.join("\n")}\n`,
  json: asJson(history),
  csv: asCsv(history),
});

/** The saved copies of the real files, or null where they are absent. There is no copy of the table, so it is made. */
export function savedCopies() {
  if (!existsSync(SHARED)) return null;
  const [words = "", json = ""] = ["wide-guesses.txt", "archives/used_dated.json"].map((name) =>
    readFileSync(new URL(name, SHARED), "utf8"),
  );
  return { words, json, csv: asCsv(JSON.parse(json).results) };
}

/** Each of `files` is a text, or a function that answers the request itself. */
export async function startVolunteers(files: Files) {
  const requests: IncomingMessage[] = [];
  const server = createServer((request, response) => {
    requests.push(request);
    const file = site.files[NAMES.get(request.url ?? "") ?? ""];
    response.setHeader("access-control-allow-origin", "*");
    if (typeof file === "function") file(response);
    else response.writeHead(file === undefined ? 404 : 200).end(file ?? "404: Not Found");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const site = {
    files,
    requests,
    origin,
    stop: () => server.close().closeAllConnections(),
    /** Rewrites a copy of a build, so that its code and its policy name this server in place of the real site. */
    redirect(folder: string) {
      for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) =>
        /\.(js|json|html)$/.test(file),
      )) {
        const path = join(folder, name);
        writeFileSync(path, readFileSync(path, "utf8").replaceAll(LATEST_SITE, origin));
      }
    },
    /** A redirected copy of the build, in a temporary folder that the caller removes. */
    copyOf(build: string) {
      const folder = mkdtempSync(join(tmpdir(), "lifeline-latest-"));
      cpSync(build, folder, { recursive: true });
      site.redirect(folder);
      return folder;
    },
  };
  return site;
}

export type Volunteers = Awaited<ReturnType<typeof startVolunteers>>;

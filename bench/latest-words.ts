// How many words are lost by following `odds` with everyday words in normal mode, with and without the download.
// It needs the game's lists in ../shared/lists.
import { existsSync, readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { replay } from "../src/cli/replay.ts";
import type { Word } from "../src/game/types.ts";
import { type CheckedOptions, checkOptions } from "../src/library/options.ts";
import { dayOf, puzzleOf } from "../src/words/days.ts";
import { isSlur } from "../src/words/gate.ts";
import { withAccepted } from "../src/words/latest/accepted.ts";
import { PAST_ANSWERS } from "../src/words/latest/sources.ts";
import { LISTS } from "../src/words/lists.ts";
import { readWordList } from "../src/words/read.ts";
import { weightsFor } from "../src/words/weights.ts";

const FOLDER = new URL("../../shared/lists/", import.meta.url);
if (!existsSync(FOLDER)) {
  console.log("Skipped, as ../shared/lists is absent.");
  process.exit();
}
const { values } = parseArgs({ options: { "time-limit": { type: "string" }, without: { type: "boolean" } } });
const read = (name: string): string => readFileSync(new URL(name, FOLDER), "utf8");
const [answers = [], accepted = []] = ["wide-answers.txt", "wide-guesses.txt"].map((name) => readWordList(read(name)));
const past = Array.from(PAST_ANSWERS[0]?.read(read("archives/used_dated.json")) ?? [], ([date, word]) => ({
  word,
  date,
}));
const date = dayOf(Math.max(...past.map((entry) => puzzleOf(entry.date))) + 1);
const options = checkOptions({ strategy: "odds", everyday: true, date, timeLimit: Number(values["time-limit"] ?? 2) });

function lostOf(chosen: CheckedOptions, words: readonly Word[]): readonly Word[] {
  let played = 0;
  const { lost } = replay(chosen, words, undefined, (count) => {
    played += count;
    if (played % 500 < count) console.error(`${played} of ${words.length}`);
  });
  return lost;
}

function report(name: string, words: readonly Word[], lost: readonly Word[]): void {
  const fit = new Set(words.filter((word) => !isSlur(word)));
  const missed = lost.filter((word) => fit.has(word));
  const slurs = words.length - fit.size;
  console.log(`${name}: ${missed.length} of ${fit.size} lost, besides ${slurs} slurs. ${missed.join(" ")}`);
}

const known = new Set(LISTS.all.answers);
const lacking = answers.filter((word) => !known.has(word));
report("Without the download, the wide answers that the dictionary lacks", lacking, lostOf(options, lacking));
if (!values.without) {
  const { likely, added } = withAccepted(accepted);
  const downloaded = { ...options, list: likely, weights: weightsFor({ past, date }, added) };
  const lost = lostOf(
    downloaded,
    accepted.filter((word) => !isSlur(word)),
  );
  report("With it, the wide answers", answers, lost);
  report("With it, all accepted words", accepted, lost);
}

// What Get the latest words leaves in the extension's storage, so that the benchmarks can run with it.

import { writeDownload } from "../../src/hub/stored-latest.ts";
import { writePast } from "../../src/hub/stored-past.ts";
import { localDay } from "../../src/words/days.ts";
import { combineAnswers } from "../../src/words/latest/combine.ts";
import { ACCEPTED_WORDS, PAST_ANSWERS } from "../../src/words/latest/sources.ts";
import { savedCopies } from "../../test/words/volunteers.ts";

/** The items to add to local storage. It needs the saved copies in ../shared/lists. */
export function downloadedItems(): Record<"latest" | "past", Record<string, unknown>> {
  const copies = savedCopies();
  if (!copies) throw new Error("A run with the download needs ../shared/lists, which is absent");
  const today = localDay();
  const lists = PAST_ANSWERS.slice(0, 1).map(({ read }) => read(copies.json));
  const { answers } = combineAnswers(new Map(), lists, today);
  const words = ACCEPTED_WORDS.read(copies.words);
  // These past answers take the place of the made-up ones, so that a run has as many with the download as without.
  return {
    latest: writeDownload(undefined, { day: today, tried: today, words, answers }),
    past: writePast(undefined, []),
  };
}

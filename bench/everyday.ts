// How often the word that leads the panel's advice is obscure, and what a familiar word costs, on a real player's
// hard-mode boards. The obscure words are printed, so that a reader can judge the list of familiar ones too.
// Usage: npm run bench:everyday -- [--every N] [--games FILE]

import { existsSync, readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import Papa from "papaparse";
import { checkBoard } from "../src/game/board.ts";
import { colour } from "../src/game/colours.ts";
import type { Word } from "../src/game/types.ts";
import { leadOf, needsOdds } from "../src/hub/view/lead.ts";
import { chancesOf, problemOf, type Question, run, solve, solveWithFamiliar } from "../src/solver/index.ts";
import { FAMILIAR_MARGIN } from "../src/solver/types.ts";
import { FAMILIAR, LISTS } from "../src/words/lists.ts";
import { weightsFor } from "../src/words/weights.ts";

const { values } = parseArgs({
  options: {
    every: { type: "string", default: "1" },
    games: { type: "string", default: "../shared/lists/player-games.csv" },
  },
});
if (!existsSync(values.games)) {
  console.warn(`Skipped, as ${values.games} is absent`);
  process.exit(0);
}

type PlayedGame = Record<"date" | "mode" | "answer" | "guesses", string>;

const games = Papa.parse<PlayedGame>(readFileSync(values.games, "utf8"), { header: true, skipEmptyLines: true })
  .data.filter(({ mode }) => mode === "hard")
  .filter((_, index) => index % Number(values.every) === 0);
const obscure = { best: [] as Word[], everyday: [] as Word[], leading: [] as Word[], likeliest: [] as Word[] };
let [boards, winsGivenUp, longer] = [0, 0, 0];

for (const { date, answer, guesses } of games) {
  const rows = guesses.split(" ").map((guess) => ({ guess, colours: colour(guess, answer) }));
  const weights = weightsFor({ past: [], date });
  for (let played = 1; played < rows.length; played++) {
    const question: Question = {
      board: checkBoard(rows.slice(0, played)),
      list: LISTS.likely,
      rule: "hard",
      strategy: "minimax",
      depth: 1,
      weights,
      preferLikely: true,
      everyday: FAMILIAR,
    };
    const own = run(solveWithFamiliar(question, FAMILIAR));
    const byOdds = needsOdds(own, question)
      ? run(solve({ ...question, strategy: "odds", familiarMargin: FAMILIAR_MARGIN }))
      : null;
    const lead = leadOf(own, byOdds, question).advice;
    if (!lead.guess) continue;
    boards++;
    if (own.worstCase !== null && lead.worstCase === null) winsGivenUp++;
    if ((lead.worstCase ?? 0) > (own.worstCase ?? 0)) longer++;
    const isFavourite = (chancesOf(problemOf(question)).get(lead.guess) ?? 0) > 0.5;
    const note = (kind: keyof typeof obscure, word: Word | null): unknown =>
      word && !FAMILIAR.has(word) && obscure[kind].push(word);
    if (isFavourite) note("likeliest", lead.guess);
    else
      for (const [kind, word] of [
        ["best", own.optimum],
        ["everyday", own.guess],
        ["leading", lead.guess],
      ] as const)
        note(kind, word);
  }
}

const share = (words: readonly Word[]): string => `${words.length} (${((100 * words.length) / boards).toFixed(1)}%)`;
console.log(`Of ${boards} boards in ${games.length} games, the word is not a familiar one`);
console.log(`  as the best word of all: ${share(obscure.best)}`);
console.log(`  with --everyday: ${share(obscure.everyday)}`);
console.log(`  as the panel's leading word: ${share(obscure.leading)} ${obscure.leading.join(" ")}`);
console.log(`Left out above, as it is probably the answer: ${share(obscure.likeliest)} ${obscure.likeliest.join(" ")}`);
console.log(`The leading word gives up a certain win on ${winsGivenUp}, and has a longer worst case on ${longer}.`);

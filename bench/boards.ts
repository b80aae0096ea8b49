// The boards of the solver's benchmark, and the word-list files that they are played on.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { colour } from "../src/game/colours.ts";
import type { Word } from "../src/game/types.ts";
import { LISTS } from "../src/words/lists.ts";

export type Mode = "normal" | "hard";

export interface BenchBoard {
  readonly mode: Mode;
  readonly board: string;
  readonly answers: string;
  readonly guesses: string;
  /** The worst case and total that it must give, where they are known. */
  readonly reference?: string;
  /** Whether the peer needs too long for it. */
  readonly isUnfinished: boolean;
}

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));
const TABLE = pathOf("../../shared/reference/benchmark.tsv");
const WIDE = {
  answers: pathOf("../../shared/lists/wide-answers.txt"),
  guesses: pathOf("../../shared/lists/wide-guesses.txt"),
};

function referenceBoards(): BenchBoard[] {
  const lines = readFileSync(TABLE, "utf8").trim().split("\n").slice(1);
  return lines.map((line) => {
    const [mode, board = "", , worstCase, total] = line.split("\t");
    const isUnfinished = total === "?";
    return {
      ...WIDE,
      mode: mode as Mode,
      board,
      isUnfinished,
      reference: isUnfinished ? undefined : `${worstCase} ${total}`,
    };
  });
}

function ownBoards(): BenchBoard[] {
  const { answers, guesses } = LISTS.likely;
  const files = { answers: pathOf("../.cache/likely-answers.txt"), guesses: pathOf("../.cache/likely-guesses.txt") };
  mkdirSync(pathOf("../.cache"), { recursive: true });
  writeFileSync(files.answers, `${answers.join("\n")}\n`);
  writeFileSync(files.guesses, `${guesses.join("\n")}\n`);
  const boards = ["adieu", "audio", "stare", "raise", "crane", "slate", "train", "house"].flatMap((opener, index) =>
    [1, 2].map((turn) => `${opener}:${colour(opener, answers[(2 * index + turn) * 199] as Word)}`),
  );
  return (["hard", "normal"] as const).flatMap((mode) =>
    [...new Set(boards)].map((board) => ({ ...files, mode, board, isUnfinished: false })),
  );
}

export function benchBoards(): BenchBoard[] {
  if ([TABLE, WIDE.answers, WIDE.guesses].every((path) => existsSync(path))) return referenceBoards();
  console.log("The boards on the wide lists were skipped, as ../shared is absent. These are on the list likely.");
  return ownBoards();
}

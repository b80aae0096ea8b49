import * as v from "valibot";
import { checkBoard, isWon } from "../../game/board.ts";
import type { Row } from "../../game/types.ts";
import { EndingSchema, type LabResult, type PracticeGame, PracticeGameSchema } from "../../protocol/lab-messages.ts";
import type { Retry } from "../../protocol/retry.ts";

/** A letter from a to z, or one of two names. */
export type Key = string;
export const ENTER: Key = "Enter";
export const BACKSPACE: Key = "Backspace";

const LENGTH_NAMES: Readonly<Record<number, string>> = { 4: "four", 5: "five", 6: "six", 7: "seven" };

function isPossible({ rows, variant }: PracticeGame): boolean {
  try {
    checkBoard(rows, variant);
    return true;
  } catch {
    return false;
  }
}

const TurnSchema = v.object({
  game: v.pipe(PracticeGameSchema, v.check(isPossible)),
  typed: v.pipe(v.string(), v.regex(/^[a-z]{0,7}$/)),
  /** Whether the typed word has been entered, and waits for its colours. */
  entered: v.boolean(),
  /** The keys pressed during that wait, which belong to the rows after it. */
  ahead: v.array(v.pipe(v.string(), v.regex(/^([a-z]|Enter|Backspace)$/))),
  /** Why the typed word was not taken. */
  refused: v.string(),
  ending: v.nullable(EndingSchema),
});

export const PracticeSchema = v.object({
  ...TurnSchema.entries,
  /** The game that was left for this one. It can be brought back until this one has a row. */
  left: v.nullable(TurnSchema),
});

export type Practice = v.InferOutput<typeof PracticeSchema>;
export type GameOptions = Omit<PracticeGame, "luck" | "rows" | "given">;

export function newGame({ opponent, hard, list, variant }: GameOptions): Practice {
  const game = { opponent, hard, list, variant, luck: Math.random(), rows: [], given: 0 };
  return { game, typed: "", entered: false, ahead: [], refused: "", ending: null, left: null };
}

/** A new game in place of this one, which is kept if it had begun. */
export function restarted({ left, ...turn }: Practice, options: Partial<GameOptions>): Practice {
  const fresh = newGame({ ...turn.game, ...options });
  const hasBegun = turn.game.rows.length > 0 || turn.entered;
  const typed = hasBegun ? "" : turn.typed.slice(0, fresh.game.variant.length);
  return { ...fresh, typed, left: hasBegun ? turn : left };
}

/** A game that starts from these rows, against a word that fits them. */
export function retried(practice: Practice, { rows, hard, variant }: Retry): Practice {
  const fresh = restarted(practice, { opponent: "random", hard, variant });
  return { ...fresh, typed: "", game: { ...fresh.game, rows: [...rows], given: rows.length } };
}

export function broughtBack(practice: Practice): Practice {
  return practice.left ? { ...practice.left, left: null } : practice;
}

export function isOver({ rows, variant }: PracticeGame): boolean {
  return isWon(rows) || rows.length >= variant.maxGuesses;
}

export function withKey(practice: Practice, key: Key): Practice {
  const { typed, entered, game } = practice;
  if (isOver(game)) return practice;
  const { length } = game.variant;
  if (entered) {
    // An impatient Enter or Backspace, with no letter typed ahead, means nothing for the next row.
    return key.length === 1 || practice.ahead.length > 0 ? { ...practice, ahead: [...practice.ahead, key] } : practice;
  }
  if (key === BACKSPACE) return { ...practice, typed: typed.slice(0, -1), refused: "" };
  if (key !== ENTER) return typed.length < length ? { ...practice, typed: typed + key, refused: "" } : practice;
  if (typed.length < length) return { ...practice, refused: `A guess has ${LENGTH_NAMES[length]} letters.` };
  return { ...practice, entered: true, refused: "" };
}

/** Starts the next row with the keys that were pressed ahead. */
function nextRow(practice: Practice): Practice {
  return practice.ahead.reduce(withKey, { ...practice, typed: "", entered: false, ahead: [] });
}

/** The letters that the next row will start with. */
export function typedAhead(practice: Practice): string {
  return nextRow(practice).typed;
}

/** The game after the worker's answer to the entered word. A refused word keeps its row, to be mended. */
export function withMove(practice: Practice, move: LabResult<"move">): Practice {
  if (!practice.entered) return practice;
  if ("refused" in move) return { ...practice, entered: false, ahead: [], refused: move.refused };
  const rows = [...practice.game.rows, { guess: practice.typed, colours: move.colours }];
  return nextRow({ ...practice, game: { ...practice.game, rows }, ending: move.ending, left: null });
}

/** The best colour that a letter has had, if it has been played. */
export function colourOfLetter(letter: string, rows: readonly Row[]): string | undefined {
  const seen = rows.flatMap(({ guess, colours }) => [...colours].filter((_, place) => guess[place] === letter));
  return [..."gyb"].find((colour) => seen.includes(colour));
}

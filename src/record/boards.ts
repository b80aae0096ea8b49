// How the record follows the boards on show. Every step states a result, so repeating one changes nothing.
import { addHelp, mergeHelp } from "../coach/help.ts";
import type { Help } from "../coach/types.ts";
import type { RecordEntries, RecordEntry } from "./entries.ts";
import { hasSameRows, type RecordedGame } from "./format.ts";
import { gameAnswerOf } from "./game-answers.ts";
import type { LeftOut } from "./left-out.ts";
import { differsBySlip, mergeGames, withBasis } from "./merge.ts";
import { findSame, holdersOf, join, place, withDispute } from "./placement.ts";

export interface Tables {
  readonly entries: RecordEntries;
  readonly leftOut: LeftOut;
}

export interface FinishedBoard {
  /** The board's id. */
  readonly board: string;
  /** The game as the board shows it, with the help that was taken on this board. */
  readonly game: RecordedGame;
  /** The help that was taken on other boards of the same day, each with the start of its board's id. */
  readonly helpElsewhere: readonly { readonly id: string; readonly help: Help }[];
  /** What the player has just changed on the board. In all else the record stands. */
  readonly changed: Partial<Pick<RecordedGame, "day" | "mode" | "answer">>;
  /** `always` when the player asks for a game that was left out, and `never` while the record is off. */
  readonly add: "always" | "unless left out" | "never";
}

export async function recordBoard(tables: Tables, finished: FinishedBoard): Promise<void> {
  const { entries, leftOut } = tables;
  const { board, changed, add } = finished;
  let { game } = finished;
  const known = await entries.ofBoard(board);
  const hasMoved = changed.day !== undefined && changed.day !== known?.game.day;
  if (known && hasSameRows(known.game, game) && !hasMoved) {
    await entries.put({ ...known, game: mergeGames(withBasis(known.game, changed), game) });
    return;
  }
  if (known) {
    await takeBackBoard(tables, board);
    const { id, ended, day, kind } = known.game;
    if (known.boards.length === 1) game = { ...game, id, ended, ...(hasMoved ? {} : { day, kind }) };
  }
  const same = await findSame(entries, game);
  const reason = known || add === "always" ? null : await leftOut.reasonFor(board, game);
  const isOff = reason === "off, and mended" || (reason === "off" && ("answer" in changed || "day" in changed));
  if (same) await join(entries, same, { game, boards: [board] });
  else if (isOff || (!known && !reason && add === "never"))
    await leftOut.add({ game, boards: [board] }, "off", gameAnswerOf(game));
  else if (!reason) await addGame(tables, { game: await withDaysHelp(entries, game, finished), boards: [board] });
}

/** The board is no longer a finished game: Undo has taken it off, or a row of it. */
export async function takeBackBoard({ entries, leftOut }: Tables, board: string): Promise<void> {
  await leftOut.remove(board);
  const entry = await entries.ofBoard(board);
  if (!entry) return;
  const boards = entry.boards.filter((each) => each !== board);
  if (boards.length > 0) return void (await entries.put({ ...entry, boards }));
  await entries.delete(entry.game);
  if (entry.replaced) await place(entries, entry.replaced);
}

/** Makes the entry its day's puzzle, and deletes the one that was. The help taken on either was help with that puzzle. */
export async function replaceGame({ entries, leftOut }: Tables, old: RecordEntry, entry: RecordEntry): Promise<void> {
  await entries.delete(old.game);
  await leftOut.add(old, "deleted");
  const game = { ...entry.game, disputed: false, help: mergeHelp(entry.game.help, old.game.help) };
  await entries.put({ ...entry, game, replaced: { game: old.game, boards: old.boards } });
}

async function addGame(tables: Tables, entry: RecordEntry): Promise<void> {
  const { entries } = tables;
  const [holder] = await holdersOf(entries, entry.game);
  const isByHand = holder?.game.origin === "hand";
  if (isByHand && differsBySlip(holder.game, entry.game)) return replaceGame(tables, holder, entry);
  // Until the player decides, the game's own tiles are believed before a board that was entered by hand.
  if (isByHand && entry.game.origin === "page") await entries.put(withDispute(holder, true));
  await place(entries, entry);
}

/** Help counts for a day's puzzle on whichever board it was taken, unless that board ended as another game. */
async function withDaysHelp(
  entries: RecordEntries,
  game: RecordedGame,
  { helpElsewhere }: FinishedBoard,
): Promise<RecordedGame> {
  if (game.kind !== "puzzle") return game;
  const taken = (await entries.on(game.day, "puzzle")).flatMap(({ boards }) => boards.map((id) => id.split(" ")[0]));
  const help = helpElsewhere
    .filter(({ id }) => !taken.includes(id))
    .reduce((sum, { help }) => addHelp(sum, help), game.help);
  return { ...game, help };
}

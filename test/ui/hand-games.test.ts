import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { parseBoard } from "../../src/game/notation.ts";
import { EMPTY_DRAFT, readDraft } from "../../src/protocol/draft.ts";
import { wonByLastWord } from "../../src/ui/manual/colouring.ts";
import { clear, confirmTiles, paint, respell, resume, undo } from "../../src/ui/manual/edits.ts";
import { atOtherLength } from "../../src/ui/manual/other-length.ts";
import { takePicture } from "../../src/ui/manual/pictured-game.ts";
import { isLeftOver } from "../../src/ui/manual/progress.ts";
import { board, GAME, pasted, shareOf, THREE_ROWS, type } from "./hand.ts";

const [TODAY, TOMORROW] = ["2026-12-28", "2026-12-29"];
const SHARE = shareOf(GAME, TODAY);
const goTo = (day: string) => vi.setSystemTime(new Date(`${day}T08:00`));

beforeEach(() => goTo(TODAY));
afterEach(() => vi.useRealTimers());

describe("a finished game from its words", () => {
  const SIX_WORDS = "crane moist light night sight tight\n";
  const LOST = `${THREE_ROWS} night:bgggg sight:bgggg tight:bgggg`;

  test("the last word as the answer gives every colour, and one Undo takes them back", () => {
    const words = type("crane moist light fight\n");
    expect(board(wonByLastWord(words))).toBe(GAME);
    expect(undo(wonByLastWord(words)).rows).toEqual(words.rows);
  });

  test.each([
    ["is being coloured", paint(type("crane\n"), 0, 0, "y")],
    ["does not fit a row that the player coloured", type("crane gbbbb fight\n")],
    ["was played before", type("crane moist crane\n")],
    ["has words missing above it", type("crane\n", pasted(SHARE))],
  ])("that is not offered for a word that %s", (_, draft) => expect(wonByLastWord(draft)).toBe(null));

  test("a sixth word is no loss until its colours are confirmed, typed, or given by the answer", () => {
    const waiting = type(SIX_WORDS);
    for (const draft of [waiting, paint(waiting, 5, 1, "g")]) {
      expect(readDraft(draft)).toMatchObject({ flipping: true, rows: { length: 5 } });
    }
    for (const draft of [confirmTiles(waiting), type("bgggg", waiting), type("fight\n", waiting)]) {
      expect(readDraft(draft)).toMatchObject({ flipping: false, rows: { length: 6 } });
    }
    expect(readDraft(wonByLastWord(waiting)).rows[5].colours).toBe("ggggg");
  });

  test("a lost game's answer is typed or pasted after its words", () => {
    for (const draft of [type(`${SIX_WORDS}fight\n`), pasted(`${SIX_WORDS}fight`)]) {
      expect([board(draft), draft.answer]).toEqual([LOST, "fight"]);
    }
    expect(() => type(`${SIX_WORDS}light\n`)).toThrow("LIGHT does not fit row 3");
  });
});

describe("pasting over a board", () => {
  test("the game's words add the one that is missing", () => {
    const three = pasted(THREE_ROWS);
    const four = pasted("crane moist light fight", three);
    expect([board(four), four.began]).toEqual([`${THREE_ROWS} fight:bgggg`, three.began]);
  });

  test("a share takes the word that is still in the field, in one edit", () => {
    const typed = type("crane moist light fight");
    const shared = pasted(SHARE, typed);
    expect([board(shared), shared.word, undo(shared).rows]).toEqual([GAME, "", typed.rows]);
  });

  test.each([
    ["one wrong colour", THREE_ROWS.replace("bbybg", "bbbbg"), `${THREE_ROWS} :ggggg`],
    ["several wrong colours in a won game", GAME.replace("bbybg", "bbbbb"), GAME],
  ])("a share mends %s and keeps the words", (_, before, after) => {
    const slipped = pasted(before);
    expect([board(pasted(SHARE, slipped)), pasted(SHARE, slipped).began]).toEqual([after, slipped.began]);
  });

  test("a friend's share takes none of the words", () => {
    expect(board(pasted(shareOf("slate:bbbyb light:bgggg fight:ggggg", TODAY), pasted(THREE_ROWS)))).toBe(
      ":bbbyb :bgggg :ggggg",
    );
  });

  test("the game with one word mended is the same game", () => {
    const slipped = pasted(GAME.replace("fight", "tight"));
    expect(pasted(GAME, slipped).began).toBe(slipped.began);
  });

  test("Undo names the game that it takes off the board, and Clear does not", () => {
    const game = pasted(GAME);
    expect([undo(game).undone, clear(game).undone, undo(paint(game, 0, 0, "y")).undone]).toEqual([game.began, 0, 0]);
    expect(pasted(GAME, undo(game)).began).not.toBe(game.began);
  });
});

describe("the next day", () => {
  test("a word begins a new game, unless the player carries on", () => {
    const left = type("crane bbbbb moist bbybg");
    goTo(TOMORROW);
    expect([isLeftOver(left), isLeftOver(resume(left))]).toEqual([true, false]);
    expect(type("light\n", left)).toMatchObject({ rows: [{ guess: "light" }], day: TOMORROW });
    expect(type("light\n", resume(left))).toMatchObject({ rows: { length: 3 }, day: TODAY, began: left.began });
  });

  test("last night's game, typed now, moves to its share's day with its words", () => {
    goTo(TOMORROW);
    const typed = type(GAME);
    const shared = pasted(SHARE, typed);
    expect([board(shared), shared.day, shared.began]).toEqual([GAME, TODAY, typed.began]);
  });

  test("a share does not take the words that were left from the day before", () => {
    const left = type("crane bbbbb");
    goTo(TOMORROW);
    expect(pasted(shareOf(GAME, TOMORROW), left)).toMatchObject({ day: TOMORROW, rows: { 0: { guess: "" } } });
  });
});

describe("a picture", () => {
  const pictured = (text: string, draft = EMPTY_DRAFT, more = {}) => {
    const rows = parseBoard(text).board;
    return takePicture(draft, { length: rows.variant.length, rows, typed: "", unsure: [], ...more });
  };
  const HIDDEN = { unsure: [{ row: 1, column: 3 }] };

  test("gives today's board, and its typed word to the check", () => {
    const reading = readDraft(pictured(THREE_ROWS, EMPTY_DRAFT, { typed: "fight" }));
    expect(reading).toMatchObject({ rows: { length: 3 }, typed: "fight", day: TODAY, flipping: false });
    expect(pictured(THREE_ROWS, EMPTY_DRAFT, { typed: "fi" }).word).toBe("");
  });

  test("gets no advice while a tile is in doubt, which one edit settles", () => {
    const draft = pictured(THREE_ROWS, EMPTY_DRAFT, HIDDEN);
    const settled = [confirmTiles(draft), paint(draft, 0, 2, "y"), respell(draft, 0, "crone"), pictured(GAME, draft)];
    expect([draft, ...settled].map((each) => readDraft(each).flipping)).toEqual([true, false, false, false, false]);
  });

  test("of the same game adds its rows, and takes a hidden tile from the board", () => {
    const first = pasted("Wordle 2,018 X/6* crane:bbbbb");
    const later = pictured(THREE_ROWS.replace("crane", "crone"), first, HIDDEN);
    expect(board(later)).toBe(THREE_ROWS);
    expect(readDraft(later)).toMatchObject({ puzzle: readDraft(first).puzzle, hardMode: true, flipping: false });
    expect(board(pictured("crane:bbbbb", later))).toBe(THREE_ROWS);
  });

  test("of another game, or with the same opener on the next day, replaces the board", () => {
    const first = pictured("crane:bbbbb");
    expect(pictured("slate:bbbbb", first).began).not.toBe(first.began);
    goTo(TOMORROW);
    expect(pictured(THREE_ROWS, first).day).toBe(TOMORROW);
  });

  test("sets the length, and one of an empty board is refused", () => {
    expect(pictured("saltire:bbybbbb", pictured(GAME))).toMatchObject({ variant: { length: 7 }, day: null });
    expect(() => pictured("")).toThrow("No guess has been played");
  });
});

describe("other lengths", () => {
  test.each([
    ["tale", "bbyb", "loin"],
    ["salter", "bbybbb", "clingy"],
    ["saltire", "bbybbbb", "clupons"],
  ])("%s is refused as a first word, and offered as another game", (word, colours, second) => {
    for (const before of [EMPTY_DRAFT, pasted(GAME)]) {
      const typed = type(`${word} ${colours}`, before);
      const add = (draft) => type("\n", type(" ", draft));
      expect(() => add(typed)).toThrow(`"${word}" has length ${word.length}, not 5`);
      const game = atOtherLength(typed, add);
      expect([board(game), game.day, undo(game).rows]).toEqual([`${word}:${colours}`, null, before.rows]);
      expect(readDraft(type(`${second}\n`, game))).toMatchObject({
        rows: { length: 2 },
        variant: { length: word.length },
      });
      expect(clear(game).variant.length).toBe(5);
    }
  });

  test("a slip in a later word offers nothing", () => {
    expect(atOtherLength(type("crane\nmois"), (draft) => type("\n", draft))).toBe(null);
  });

  test("a pasted board brings its length, and a row that is short of a square does not", () => {
    expect(pasted("salter:bbybbb", pasted(GAME)).variant.length).toBe(6);
    expect(() => pasted("⬛⬛🟨⬛", type("crane\n"))).toThrow("needs 5 colours, not 4");
  });
});

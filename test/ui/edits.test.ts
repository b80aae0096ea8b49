import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { colour } from "../../src/game/colours.ts";
import { InputError } from "../../src/game/errors.ts";
import { checkVariant } from "../../src/game/variant.ts";
import { DraftSchema, EMPTY_DRAFT, MAX_UNDO, readDraft } from "../../src/protocol/draft.ts";
import { addWord, clear, paint, removeRow, respell, undo } from "../../src/ui/manual/edits.ts";
import { paste } from "../../src/ui/manual/pasting.ts";
import { faultOf } from "../../src/ui/manual/progress.ts";
import { localDay } from "../../src/words/days.ts";
import { board, pasted, type } from "./hand.ts";

const TWO_ROWS = "crane:bbyyy laden:bgbgg";
const HARD_SHARE = "Wordle 1,720 X/6*\n\nCRANE ⬛⬛🟨🟨🟨\nLADEN ⬛🟩⬛🟩🟩";
const SQUARES = "Wordle 1,720 X/6*\n\n⬛⬛🟨🟨🟨\n⬛🟩⬛🟩🟩";

describe("typing", () => {
  test.each([
    ["CRANE\nMOLDY\n", "crane:bbbbb moldy:bbbbb"],
    ["crane moldy ", "crane:bbbbb moldy:bbbbb"],
    ["cranemoldy\n", "crane:bbbbb moldy:bbbbb"],
    ["crane\nbbyyy\nladen\nbgbgg\n", TWO_ROWS],
    ["crane:00111, laden=.g.gg", TWO_ROWS],
    ["crane⬛⬛🟨🟨🟨", "crane:bbyyy"],
    ["crane\ngabby\n", "crane:bbbbb gabby:bbbbb"],
  ])("%j gives %s", (keys, rows) => {
    expect(type(keys)).toMatchObject({ word: "" });
    expect(board(type(keys))).toBe(rows);
  });

  test("five letters stay in the field, to be checked", () => {
    expect(readDraft(type("crane\nMoldy"))).toMatchObject({ typed: "moldy", rows: [{ guess: "crane" }] });
  });

  test("a word with its colours adds a row, typed or pasted", () => {
    const two = pasted(TWO_ROWS);
    for (const draft of [type("waxen bybgb\n", two), pasted("waxen bybgb", two)]) {
      expect(board(draft)).toBe(`${TWO_ROWS} waxen:bybgb`);
      expect(draft.began).toBe(two.began);
    }
  });

  test("a new row starts with the colours that the rows above demand", () => {
    expect(board(type("guava gggbb guard\n"))).toBe("guava:gggbb guard:gggbb");
    expect(board(type("crane bybbb robot\n"))).toBe("crane:bybbb robot:ybbbb");
  });

  test("a new row never contradicts true rows above it", () => {
    const word = fc.stringMatching(/^[a-h]{5}$/);
    const property = fc.property(word, fc.array(word, { maxLength: 4 }), word, (answer, played, next) => {
      const rows = played
        .filter((guess) => guess !== answer)
        .map((guess) => ({ guess, colours: colour(guess, answer) }));
      expect(faultOf(addWord({ ...EMPTY_DRAFT, rows }, next))).toBe(null);
    });
    fc.assert(property, { seed: 1 });
  });

  test("a word after the end of a game begins today's, and Undo brings the last one back", () => {
    const won = pasted("Wordle 1 1/6*\nslate 🟩🟩🟩🟩🟩");
    const next = type("crane\n", won);
    expect(next).toMatchObject({ rows: [{ guess: "crane" }], hard: null, day: localDay() });
    expect(readDraft(next).puzzle).not.toBe(readDraft(won).puzzle);
    expect(readDraft(undo(next))).toEqual(readDraft(won));
  });

  test("a word of another length, and a seventh row, are refused", () => {
    expect(() => type("four\n")).toThrow('"four" has length 4, not 5');
    expect(() => type("crane\n", pasted(`fuzzy:gbbbb ${"fuzzy:bbbbb ".repeat(5)}`))).toThrow("only 6 rows");
  });
});

describe("mending", () => {
  test("a board copied from a game of eight rows keeps all eight", () => {
    const eight = { ...EMPTY_DRAFT, variant: checkVariant({ length: 5, maxGuesses: 8 }) };
    const seven = type("crane\n", pasted("fuzzy:bbbbb ".repeat(6), eight));
    expect([seven.rows.length, faultOf(seven), readDraft(seven).variant]).toEqual([7, null, eight.variant]);
    expect(() => pasted("fuzzy:bbbbb ".repeat(9), eight)).toThrow("the game only 8");
  });

  test("a word is changed in place, and keeps its colours, its game and its mode", () => {
    const before = pasted(HARD_SHARE);
    const after = respell(before, 0, "crone");
    expect(board(after)).toBe("crone:bbyyy laden:bgbgg");
    expect(after).toMatchObject({ hard: true, began: before.began });
  });

  test("Undo takes back Clear, Remove and a paste, with the mode and the day", () => {
    const before = pasted(HARD_SHARE);
    const edited = [clear(before), removeRow(before, 0), pasted("raise:bbbbb mount:bbbbb", before)];
    for (const draft of [...edited, pasted("taken waxen", before)]) {
      expect(board(draft)).not.toBe(TWO_ROWS);
      expect(readDraft(undo(draft))).toEqual(readDraft(before));
    }
  });

  test("Clear empties the field too", () => {
    expect(clear(type("crane\nsigil"))).toMatchObject({ rows: [], word: "" });
  });

  test("the history is bounded", () => {
    let draft = type("crane\n");
    for (let click = 0; click < 2 * MAX_UNDO; click++) draft = paint(draft, 0, 0, "gy"[click % 2]);
    expect(draft.history).toHaveLength(MAX_UNDO);
  });
});

describe("pasting", () => {
  test("a share gives its mode and its day, and another starts afresh", () => {
    const first = pasted(HARD_SHARE);
    expect(readDraft(first)).toMatchObject({ hardMode: true, day: "2026-03-05" });
    const second = pasted(HARD_SHARE.replace("1,720 X/6*", "1,721 X/6"), first);
    expect(readDraft(second)).toMatchObject({ hardMode: false, day: "2026-03-06" });
    expect(readDraft(second).puzzle).not.toBe(readDraft(first).puzzle);
    expect(readDraft(pasted("raise:bbbbb mount:bbbbb", first)).hardMode).toBe(null);
  });

  test("squares alone wait for their words, and get no advice until then", () => {
    const waiting = pasted(SQUARES);
    expect([board(waiting), faultOf(waiting)]).toEqual([":bbyyy :bgbgg", null]);
    expect(readDraft(type("crane\n", waiting)).flipping).toBe(true);
    for (const draft of [type("crane laden\n", waiting), pasted("CRANE\nLADEN", waiting)]) {
      expect([board(draft), readDraft(draft).flipping, draft.hard]).toEqual([TWO_ROWS, false, true]);
    }
  });

  test("squares colour the words that were typed for them", () => {
    expect(board(pasted(SQUARES, type("crane laden\n")))).toBe(TWO_ROWS);
    expect(board(pasted("⬛🟩⬛🟩🟩", type("crane bbyyy laden\n")))).toBe(TWO_ROWS);
    expect(board(pasted("⬛🟩⬛🟩🟩", type("crane bbyyy laden")))).toBe(TWO_ROWS);
  });

  test("the share of the game on the board keeps its words", () => {
    const begun = type("crane bbyyy");
    const shared = pasted("⬛⬛🟨🟨🟨\n🟩🟩🟩🟩🟩", begun);
    expect([board(shared), shared.began]).toEqual(["crane:bbyyy :ggggg", begun.began]);
  });

  test.each([
    ["crane:gbbbb slate:gbbbb", "crane:gbbbb slate:gbbbb", [1, 2], undefined],
    ["crane:bbbbb speed:bbbyb", "crane:bbbbb speed:bbbyb", [2], undefined],
    ["crane:bbbbb moldy:bbrbb", "crane:bbbbb moldy:bb?bb", [2], /^Row 2: "r" is not a colour/],
    ["crane:bbbb moldy:bbbbb", "crane:????? moldy:bbbbb", [1], /^Row 1: CRANE needs 5 colours/],
    ["cran:bbbbb moldy:bbbbb", ":bbbbb moldy:bbbbb", undefined, /^Row 1: "cran" has length 4/],
  ])("%s appears, to be put right", (text, rows, outlined, cause) => {
    const { draft, slip } = paste(pasted(TWO_ROWS), text);
    expect([board(draft), faultOf(draft)?.rows]).toEqual([rows, outlined]);
    expect(slip?.message).toEqual(cause && expect.stringMatching(cause));
  });

  test.each([
    ["", "no words or squares"],
    ["see you at the station at half past nine", "no board in that text"],
    ["fuzzy:bbbbb ".repeat(7), "has 7 rows"],
    ["raise:bbbbb ".repeat(5000), "10 kB"],
  ])("refusal %#", (text, cause) => expect(() => pasted(text)).toThrow(cause));
});

test("any keys and pastes give a newer draft that the worker accepts, or a named error", () => {
  const row = fc.stringMatching(/^([a-c]{4,5})?[ :]([gybr]{5}|(⬛|🟩){5})?\n?$/u);
  const text = fc.oneof(
    fc.string({ unit: "grapheme" }),
    row,
    fc.array(row).map((rows) => rows.join("\n")),
  );
  const property = fc.property(fc.array(fc.tuple(fc.constantFrom(type, pasted), text)), (steps) => {
    let draft = EMPTY_DRAFT;
    for (const [step, each] of steps) {
      const before = draft;
      try {
        draft = step(each, draft);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
      expect(v.is(DraftSchema, draft)).toBe(true);
      expect(draft === before || draft.revision > before.revision).toBe(true);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkBoard } from "../../src/game/board.ts";
import { colour, decodeColours, fits } from "../../src/game/colours.ts";
import { InputError } from "../../src/game/errors.ts";
import { formatBoard, parseBoard } from "../../src/game/notation.ts";
import { SEED, wordOf } from "../solver/games.ts";

const CLEAN = "raise:bbbbb hotly:bygyb";

function refusal(read) {
  try {
    read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

describe("a board reads the same", () => {
  test.each([
    ["in capitals", "RAISE:BBBBB Hotly:bYgYb"],
    ["with commas", "raise:bbbbb,hotly:bygyb,"],
    ["with semicolons", "raise:bbbbb; hotly:bygyb"],
    ["on Windows lines", "\ufeffraise:bbbbb\r\n\r\nhotly:bygyb\r\n"],
    ["with = and spaces", "raise = bbbbb\thotly bygyb"],
    ["with other signs for grey", "raise:.-_x0 hotly:-ygyX"],
    ["with digits", "raise:00000 hotly:01210"],
    ["with dots that a phone joined", "raise:….. hotly:.ygy."],
    ["in quotes", '"raise:bbbbb","hotly:bygyb"'],
    ["with squares", "raise ⬛⬛⬛⬛⬛\nhotly ⬛🟨🟩🟨⬛"],
    ["with light, high-contrast squares and U+FE0F", "raise:⬜️⬜️⬜️⬜️⬜️ hotly⬜️🟦🟧🟦⬜️"],
    ["with squares among letters", "raise:bb⬛bb hotly:b🟨🟩y⬛"],
    ["under an archive's header", "Archive March 5, 2023\nWordle 624 X/6\n\nraise:bbbbb\nhotly:bygyb"],
    ["under the thousandth header", `Wordle 1,000 🎉 4/6 ${CLEAN}`],
  ])("%s", (_, text) => {
    const { board, hard } = parseBoard(text);
    expect([formatBoard(board), hard]).toEqual([CLEAN, false]);
  });

  test.each(["2,015", "2.015", "2'015", "2’015", "2\u00a0015", "2\u202f015", "2 015", "2015", "٢٬٠١٥", "२,०१५"])(
    "under a hard-mode header for puzzle %s",
    (number) => expect(parseBoard(`Wordle ${number} 4/6*\n\n${CLEAN}`)).toEqual({ ...parseBoard(CLEAN), hard: true }),
  );
});

describe("a board is refused", () => {
  test.each([
    ["raise:bbbbb hot:bbb", "wrong-length", [2], /^Row 2: "hot" has length 3/],
    ["raise:bbbb", "wrong-length", [1], /RAISE needs 5 colours, not 4/],
    ["ra1se:bbbbb", "bad-sign", [1], /"1" in "ra1se" is not a letter/],
    ["crème:bbbbb", "bad-sign", [1], /"è" in "crème"/],
    ["raise:bbrbb", "bad-sign", [1], /"r" is not a colour/],
    ["raise:bbbbb hotly", "no-colours", [2], /"hotly" has no colours/],
    ["raise:bbbbb ".repeat(7), "too-many-rows", [7], /only 6 rows/],
    ["raise:ggggg raise:ggggg", "row-after-win", [2], /already won in row 1/],
    ["speed:bbbyb", "impossible-colours", [1], /grey E before a yellow one/],
    ["raise:ggggy", "impossible-colours", [1], /no place left/],
    ["raise:bbbbb hotly:bbbbb crumb:bybbb", "contradiction", [1, 3], /^Rows 1 and 3 contradict/],
    ["abxxx:yybbb cdxxx:yybbb efxxx:yybbb", "contradiction", [1, 2, 3], /^Rows 1, 2 and 3 contradict/],
    ["Wordle 2,015 2/6\n\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩", "no-words", [1], /squares with no word/],
    [" ".repeat(10_001), "too-large", [], /10 kB/],
    ["🟩".repeat(2501), "too-large", [], /10 kB/],
  ])("case %#", (text, fault, rows, message) => {
    expect(refusal(() => parseBoard(text))).toMatchObject({ fault, rows, message: expect.stringMatching(message) });
  });

  test("exactly when no five letters would give its rows", () => {
    const spellings = [0, 1, 2, 3, 4].reduce(
      (starts) => starts.flatMap((start) => [..."abcz"].map((end) => start + end)),
      [""],
    );
    const outcomes = new Set();
    const row = fc.tuple(wordOf("abc"), wordOf("abcz"), fc.option(fc.nat(241)));
    const property = fc.property(wordOf("abcz"), fc.array(row, { maxLength: 3 }), (answer, drawn) => {
      const rows = drawn
        .map(([guess, other, code], at) => ({
          guess,
          colours: code % 3 === 1 ? decodeColours(code, 5) : colour(guess, at ? answer : other),
        }))
        .filter(({ colours }) => colours !== "ggggg");
      const possible = spellings.some((word) => fits(word, rows));
      expect(refusal(() => checkBoard(rows)) === undefined).toBe(possible);
      outcomes.add(possible);
    });
    fc.assert(property, { seed: SEED, numRuns: 1500 });
    expect(outcomes.size).toBe(2);
  });
});

test("any text gives a board that reads back the same, or a named error in one line", () => {
  const pieces = [
    "raise",
    "hotly",
    "speed",
    ":",
    " ",
    "\n",
    "bbbbb",
    "bygyb",
    "ggggg",
    "🟩",
    "⬛️",
    "Wordle 1,2",
    "4/6*",
    "Archive",
    "<b>",
  ];
  const texts = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: fc.constantFrom(...pieces), maxLength: 12 }));
  const property = fc.property(texts, (text) => {
    const error = refusal(() => parseBoard(text));
    if (error) expect(error.message).toMatch(/^(Rows? \d|The text holds \d+ games|There is no row).{5,200}$/u);
    else expect(parseBoard(formatBoard(parseBoard(text).board)).board).toEqual(parseBoard(text).board);
  });
  fc.assert(property, { seed: SEED, numRuns: 5000 });
});

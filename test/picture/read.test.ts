import { describe, expect, test } from "vitest";
import { readPicture } from "../../src/library/picture.ts";
import { drawCase, drawnCases, judge, STRANGE_FACES, USUAL_FACES } from "./cases.ts";
import { cropped, recoloured } from "./degrade.ts";
import { drawScreenshot, OTHER_THEMES, THEMES } from "./draw.ts";

const BOARD = "crane:bbbbb moist:bbybg light:bgggg";
const SMALL = { size: [300, 520] };
const draw = (screen) => drawScreenshot({ board: BOARD, ...SMALL, ...screen });
const places = ({ unsure }) => unsure.map(({ row, column }) => `${row},${column}`).join(" ");

describe("random games, scaled and with JPEG loss", () => {
  test.each([
    ...Object.entries(THEMES).map(([name, theme], index) => [name, [theme], USUAL_FACES, 4, index]),
    ["other sites' colours, in typefaces that the reader has no shapes from", OTHER_THEMES, STRANGE_FACES, 8, 4],
  ])("%s", (_, themes, faces, count, seed) => {
    for (const each of drawnCases(themes, faces, count, seed)) {
      expect(judge(drawCase(each), each.screen.board)).toEqual({ verdict: "right", got: each.screen.board });
    }
  });
});

test.each([
  ["an empty board", { board: "" }, {}],
  ["part of a typed word", { typed: "fi" }, { typed: "fi" }],
  ["a typed first word", { board: "", typed: "crane", theme: THEMES.dark }, { typed: "crane" }],
  ["an all-grey board", { board: "crane:bbbbb jumpy:bbbbb", theme: THEMES.dark }, {}],
  ["a row whose tiles are still turning", { board: `${BOARD} fight:gg---` }, { board: BOARD, typed: "fight" }],
  ["a word that the dictionary lacks", { board: "cranf:bbbbb qqqqo:bbbby" }, {}],
  ["four letters", { board: "tale:bybg acre:gbbg" }, { length: 4 }],
  ["six letters", { board: "salter:bybbgb" }, { length: 6 }],
  ["seven letters", { board: "saltire:bybbgbb jukebox:bbbbbbb" }, { length: 7 }],
  ["round tiles", { radius: 0.5 }, {}],
  ["tiles that touch", { gap: 0, theme: THEMES.dark }, {}],
  ["a phone's whole screen", { size: [390, 844], density: 3, theme: THEMES["dark high-contrast"] }, {}],
])("%s", (_, screen, expected) => {
  expect(readPicture(draw(screen))).toEqual({
    board: screen.board ?? BOARD,
    length: 5,
    typed: "",
    unsure: [],
    ...expected,
  });
});

test("a crop through the outer tiles of two rows", () => {
  expect(readPicture(cropped(draw(), 50, 64, 200, 75))).toMatchObject({ board: "crane:bbbbb moist:bbybg", unsure: [] });
});

test.each([
  [0.75, 0.85],
  [1.3, 1.2],
])("colours of saturation %d and gamma %d", (saturation, gamma) => {
  for (const theme of [THEMES.dark, THEMES["light high-contrast"]]) {
    expect(readPicture(recoloured(draw({ theme }), saturation, gamma))).toMatchObject({ board: BOARD, unsure: [] });
  }
});

describe("doubts", () => {
  test("a letter under a message is guessed by the dictionary and the other rows, and marked", () => {
    // CHART, CHIRT and others fit the first row alone. The second shows that its green tile is an E.
    const board = "chert:bbgbb spend:bbggg";
    const reading = readPicture(draw({ board, toast: true }));
    expect([reading.board, places(reading)]).toEqual([board, "1,3"]);
  });

  test("a row that a message hides is kept, with every tile marked", () => {
    const reading = readPicture(draw({ toast: 5.5 }));
    expect(reading.board).toMatch(/^\w{5}:bbbbb moist:bbybg light:bgggg$/);
    expect(places(reading)).toBe("1,1 1,2 1,3 1,4 1,5");
  });

  test("rows that contradict each other are read as they are, and marked", () => {
    const board = "crane:gbbbb jumpy:bbbbb cloth:bbbbb";
    const reading = readPicture(draw({ board }));
    expect([reading.board, places(reading)]).toEqual([board, "1,1 1,2 1,3 1,4 1,5 3,1 3,2 3,3 3,4 3,5"]);
  });

  test("a colour that could be either clue is marked", () => {
    const reading = readPicture(draw({ board: "crane:bbgbb", theme: { ...THEMES.light, g: "#9b51e0" } }));
    expect(places(reading)).toBe("1,3");
  });
});

describe("refusals", () => {
  const sideBySide = (left, right) => {
    const line = ({ data, width }, y) => [...data.subarray(4 * width * y, 4 * width * (y + 1))];
    const lines = Array.from({ length: left.height }, (_, y) => [...line(left, y), ...line(right, y)]);
    return { width: 2 * left.width, height: left.height, data: Uint8Array.from(lines.flat()) };
  };

  test.each([
    ["a keyboard alone", () => draw({ board: "", rows: 0 }), /No Wordle board/],
    ["one pixel", () => ({ width: 1, height: 1, data: new Uint8Array(4) }), /No Wordle board/],
    [
      "a share's squares",
      () => draw({ board: "_____:bbybb _____:ggggg", rows: 2, keyboard: false }),
      /only the squares/,
    ],
    ["the statistics, light", () => draw({ dialog: "statistics" }), /dialog/],
    ["the statistics, dark", () => draw({ dialog: "statistics", theme: THEMES.dark }), /dialog/],
    ["how to play", () => draw({ board: "", dialog: "help" }), /dialog/],
    ["two boards", () => sideBySide(draw(), draw({ board: "slate:bbbbb" })), /more than one board/],
    ["eight letters", () => draw({ board: "absolute:bybbbbbb" }), /4 to 7 letters/],
    ["digits", () => draw({ board: "12345:bbybb 67890:bgbbb" }), /cannot be made out/],
  ])("%s", (_, picture, message) => {
    expect(() => readPicture(picture())).toThrow(
      expect.objectContaining({ fault: "no-board", message: expect.stringMatching(message) }),
    );
  });

  test.each([
    [undefined, /`width` and a `height`/],
    [{ width: 2.5, height: 2, data: new Uint8Array(20) }, /whole numbers/],
    [{ width: 2, height: 2, data: new Uint8Array(12) }, /of 16 bytes/],
    [{ width: 2, height: 2, data: new Uint16Array(16) }, /Uint8Array/],
    [{ width: 8000, height: 5001, data: new Uint8Array(0) }, /40 megapixels/],
  ])("pixels that are not RGBA, or too many: %#", (picture, message) => {
    expect(() => readPicture(picture)).toThrow(message);
  });
});

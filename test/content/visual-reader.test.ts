import { describe, expect, test } from "vitest";
import { interpret } from "../../src/content/visual-reader/interpret.ts";
import { NO_KNOWN_STYLES } from "../../src/content/visual-reader/rows.ts";
import { clueNamedIn } from "../../src/content/visual-reader/tile.ts";
import { formatBoard } from "../../src/game/notation.ts";
import { hueFamilyOf } from "../../src/tiles/colour.ts";
import { findGrids } from "../../src/tiles/grids.ts";

const rgb = (hex) => [...hex.match(/\w\w/g).map((pair) => Number.parseInt(pair, 16) / 255), 1];

test.for([
  ["green", "6aaa64 538d4e 22c55e 79b851 3aa394 a3be8c 90ee90 008000 9acd32"],
  ["yellow", "c9b458 b59f3b eab308 f3c237 d3ad69 ffff00 ffa500 f59e0b f9e2af"],
  ["grey", "787c7e 3a3a3c 94a3b8 334155 0f172a a4aec4 615458 ffffff 000000 d8cfb8"],
  ["orange", "f5793a f97316 c24e12"],
  ["blue", "85c0f9 06b6d4 2a6fb5"],
  ["red", "ff0000 dc2626"],
  ["other", "800080 dcfce7"],
])("the family %s", ([family, colours]) => {
  for (const colour of colours.split(" ")) expect(hueFamilyOf(rgb(colour)), colour).toBe(family);
});

test.for([
  ["Row-letter letter-elsewhere", "y"],
  ["tile isCorrect", "g"],
  ["5th letter, U, absent", "b"],
  ["incorrect", null],
  ["correct letter, wrong position", null],
  ["presentation", null],
])("the attributes %j name %s", ([attributes, clue]) => {
  expect(clueNamedIn(attributes)).toBe(clue);
});

describe("grids", () => {
  const block = (rows, columns, { left = 0, top = 0, size = 50, pitch = 55 } = {}) =>
    Array.from({ length: rows * columns }, (_, at) => {
      const [x, y] = [left + (at % columns) * pitch, top + Math.floor(at / columns) * pitch];
      return { x, y, width: size, height: size };
    });

  test.for([
    ["a board", block(6, 5), ["6×5"]],
    ["boxes in any order", block(6, 5).reverse(), ["6×5"]],
    ["two faces and a letter in each tile", [...block(6, 5), ...block(6, 5), ...block(2, 5, { size: 34 })], ["6×5"]],
    ["two boards side by side", [...block(7, 5), ...block(7, 5, { left: 287 })], ["7×5", "7×5"]],
    ["one board above another", [...block(7, 5), ...block(7, 5, { top: 500 })], ["7×5", "7×5"]],
    ["a keyboard just below", [...block(6, 5), ...block(1, 10, { left: -135, top: 330 })], ["6×5", "1×10 ragged"]],
    ["a row that shakes", [...block(2, 5), ...block(1, 5, { left: 12, top: 110 })], ["2×5 ragged", "1×5 ragged"]],
    ["a missing tile", block(3, 5).slice(0, -1), ["2×5 ragged", "1×4"]],
    ["rows on both sides of a field", [...block(4, 5, { top: 170 }), ...block(2, 5)], ["4×5 ragged", "2×5 ragged"]],
    ["boxes far apart", block(6, 5, { pitch: 120 }), []],
  ])("%s", ([, boxes, expected]) => {
    const shapes = findGrids(boxes).map(
      ({ rows, ragged }) => `${rows.length}×${rows[0].length}${ragged ? " ragged" : ""}`,
    );
    expect(shapes).toEqual(expected);
  });
});

/** Each tile of a test's board is painted by a sign. A dot is an empty tile's fill. */
const PAINTS = {
  ".": "ffffff",
  t: "eeeeee",
  b: "787c7e",
  d: "444444",
  g: "6aaa64",
  l: "a7f3a0",
  y: "c9b458",
  o: "f97316",
  O: "f5793a",
  u: "2a6fb5",
  U: "85c0f9",
  r: "dc2626",
  p: "800080",
};
const tile = (text, sign, named = null) => {
  const ink = rgb(".t".includes(sign) ? "111111" : "ffffff");
  return { text, fill: rgb(PAINTS[sign]), ink, trim: [], gap: 5, turned: false, obscure: false, named };
};

/** `usedKeys` gives the page a keyboard with those keys grey. `names` gives the clue that each sign's tiles name. */
function see(board, { rows = 6, usedKeys = null, names = {}, knownStyles = NO_KNOWN_STYLES } = {}) {
  const lines = Array.from({ length: rows }, (_, row) => {
    const [word = "", signs = "....."] = board.split(" ")[row]?.split(":") ?? [];
    return [...signs].map((sign, at) => tile(word[at] ?? "", sign, names[sign]));
  });
  const letters = usedKeys === null ? [] : [..."abcdefghijklmnopqrstuvwxyz"];
  const keyboard = new Map(letters.map((letter) => [letter, tile(letter, usedKeys.includes(letter) ? "b" : "t")]));
  const grid = {
    lines,
    tileArea: 2500,
    ragged: false,
    inDialog: false,
    isOutOfSight: () => false,
    backdrop: rgb("ffffff"),
  };
  return interpret({ grids: [grid], keyboard, fieldLengths: [] }, knownStyles);
}
const brief = (sight) =>
  sight.kind === "board"
    ? [formatBoard(sight.rows), sight.typed, `(${sight.stage})`].join(" ").replace(/ +/g, " ").trim()
    : sight.kind;

describe("what the colours mean", () => {
  test.for([
    ["orange beside blue", "crane:oubbb", {}, "crane:gybbb (played)"],
    ["orange beside green", "crane:gobbb", {}, "crane:gybbb (played)"],
    ["orange alone", "crane:obbbb", {}, "doubt"],
    ["orange alone, named", "crane:obbbb", { names: { o: "y" } }, "crane:ybbbb (played)"],
    ["the original's orange alone", "crane:Obbbb", {}, "crane:gbbbb (played)"],
    ["the original's blue alone", "crane:Ubbbb", {}, "crane:ybbbb (played)"],
    ["blue alone", "crane:ubbbb", {}, "doubt"],
    ["blue beside yellow", "crane:uybbb", {}, "doubt"],
    ["blue named as the right place", "crane:oubbb", { names: { u: "g", o: "y" } }, "crane:ygbbb (played)"],
    ["yellow named as the right place", "crane:ybbbb", { names: { y: "g" } }, "doubt"],
    ["purple beside green and grey", "crane:gpbbb", {}, "crane:gybbb (played)"],
    ["red in place of grey", "crane:gyrrr", {}, "crane:gybbb (played)"],
    ["red as well as grey", "crane:grbbb", {}, "doubt"],
    ["four colours", "crane:gypbb", {}, "doubt"],
    ["two greens", "crane:glbbb", {}, "doubt"],
    ["two greys", "crane:gbbbb mould:dddgd ab", {}, "doubt"],
    ["letters after a win", "crane:ggggg mould:bbbby", {}, "doubt"],
    ["another alphabet", "слово:gybbb", {}, "doubt"],
  ])("%s", ([, board, options, expected]) => {
    expect(brief(see(board, options))).toBe(expected);
  });

  test("a meaning is remembered for the next game on the page", () => {
    expect(brief(see("mould:obbbb", { knownStyles: see("crane:oubbb").knownStyles }))).toBe("mould:gbbbb (played)");
  });
});

describe("the lowest row", () => {
  const after = (board) => ({ knownStyles: see(board).knownStyles });

  test.for([
    ["half typed", "crane:gybbb mo", {}, "crane:gybbb mo (typed)"],
    ["typed in full", "crane:gybbb mould", {}, "crane:gybbb mould (typed)"],
    ["typed on a tint", "crane:gybbb mould:ttttt", {}, "crane:gybbb mould (typed)"],
    ["in the grey of the row above", "crane:gybbb mould:bbbbb", {}, "crane:gybbb mould:bbbbb (played)"],
    ["first, and strongly grey", "mould:bbbbb", {}, "mould:bbbbb (played)"],
    ["first, and faintly grey", "mould:ttttt", {}, "doubt"],
    ["the same, with its keys grey", "mould:ttttt", { usedKeys: "mould" }, "mould:bbbbb (played)"],
    ["the same, with no key grey", "mould:ttttt", { usedKeys: "" }, "mould (typed)"],
    ["grey as it was while typed", "mould:bbbbb", after("mo:bb..."), "mould (typed)"],
    ["highlighted in blue", "crane:gbbbb mould:uuuuu", {}, "doubt"],
    ["half turned", "crane:gb...", {}, "(turning)"],
    ["half turned, with no grey yet", "crane:gy...", {}, "(turning)"],
    ["half turned on a tint that was seen typed", "crane:gyttt", after("cr:tt..."), "(turning)"],
    ["half turned below a played row", "mould:bbbby crane:gyttt", {}, "mould:bbbby (turning)"],
    ["unfilled where its keys are grey", "crane:gy...", { usedKeys: "ane" }, "crane:gybbb (unconfirmed)"],
    ["unfilled before a colour too", "crane:.g...", {}, "crane:bgbbb (unconfirmed)"],
    ["unfilled like the greys above", "crane:.g... mould", {}, "doubt"],
    ["the same, with its keys unmarked", "crane:.g... mould", { usedKeys: "cane" }, "crane:bgbbb mould (typed)"],
    ["below a row with no colours", "crane mould", {}, "doubt"],
    ["the same, half typed", "crane mo", {}, "doubt"],
    ["named absent like every empty tile", "mould", { names: { ".": "b" } }, "mould (typed)"],
  ])("%s", ([, board, options, expected]) => {
    expect(brief(see(board, options))).toBe(expected);
  });
});

test.for([
  [8, "crane:gybbb", 8],
  [2, "crane:gybbb mould:bbbby", null],
  [6, Array(6).fill("crane:gybbb").join(" "), 6],
])("a board of %i rows with %j allows %s guesses", ([rows, board, maxGuesses]) => {
  expect(see(board, { rows }).maxGuesses).toBe(maxGuesses);
});

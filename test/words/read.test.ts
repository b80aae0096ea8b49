import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/game/errors.ts";
import { customList, readWordList } from "../../src/words/read.ts";
import { SEED } from "../solver/games.ts";

const utf16 = (text) => Buffer.from(text, "utf16le");
const read = (file) => readWordList(Buffer.from(file));

test.each([
  ["one a line", "cigar\nrebut\nsissy\n"],
  ["parted by commas", "cigar, rebut,sissy,"],
  ["as a JSON array", '["cigar","rebut","sissy"]'],
  ["as an indented JSON array with a BOM", `\ufeff${JSON.stringify(["CIGAR", "rebut", "sissy"], null, 2)}\r\n`],
  ["in any case, with CRLF", "CIGAR\r\nRebut\r\nsissy"],
  ["with old Mac line ends", "cigar\rrebut\rsissy"],
  ["from a spreadsheet", '"cigar";\n"rebut";\nsissy\t\n'],
  ["with blank lines, comments and duplicates", "# my list\n\ncigar # the first\n  rebut  \ncigar\nsissy\nREBUT"],
  ["in UTF-16", utf16("\ufeffcigar\r\nrebut\r\nsissy")],
  ["in big-endian UTF-16", utf16("\ufeffcigar\nrebut\nsissy").swap16()],
  ["in UTF-16 with no BOM", utf16("cigar\nrebut\nsissy")],
])("a list reads the same %s", (_, file) => expect(read(file)).toEqual(["cigar", "rebut", "sissy"]));

const manyWords = (count) =>
  Array.from({ length: count }, (_, at) => [...`${10_000 + at}`].map((digit) => "abcdefghij"[digit]).join(""));

test.each([
  ["a short word", "cigar\n\nword\n", /^Line 3: "word" is not a word of five letters/],
  ["an accent", "cigar,crème", /^Line 1: "crème"/],
  ["a number in JSON", '[\n"cigar",\n12345\n]', /^Line 3: "12345"/],
  ["JSON that is cut short", '["cigar", "rebut"', /^Line 1: /],
  ["an escape sequence, which is spelled out", "\x1b[2J", /^Line 1: "\\u\{1b\}\[2J"/],
  ["nothing but comments", "# none\n", /has no words/],
  ["too many bytes", "\n".repeat(2_000_001), /limit of 2 MB/],
  ["too many words", manyWords(20_001).join(), /limit of 20,000 words/],
])("a list is refused for %s", (_, file, message) => expect(() => read(file)).toThrow(message));

test("a list may have 20,000 words", () => expect(read(manyWords(20_000).join("\n"))).toHaveLength(20_000));

test("every answer of one's own list may be guessed", () => {
  expect(customList(["cigar", "rebut"], ["salet", "cigar"]).guesses).toEqual(["cigar", "rebut", "salet"]);
});

test("any bytes give words or a named error", () => {
  const pieces = fc.constantFrom("cigar", "REBUT", ",", "\n", "\r", "#", "[", "]", '"', " ", "\0", "\ufeff", "é");
  const files = fc.oneof(fc.uint8Array(), fc.string({ unit: "binary" }), fc.string({ unit: pieces }));
  const property = fc.property(files, (file) => {
    let outcome = null;
    try {
      outcome = read(file).join();
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      outcome = error.message;
    }
    expect(outcome).toMatch(/^([a-z]{5},)*[a-z]{5}$|^Line \d+: .+$|^The word list has no words$/u);
  });
  fc.assert(property, { seed: SEED, numRuns: 5000 });
});

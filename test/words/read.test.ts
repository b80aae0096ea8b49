import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/game/errors.ts";
import { customList, readWeights, readWordList } from "../../src/words/read.ts";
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
  ["parted by spaces", "cigar rebut\nsissy"],
  ["with a comment that starts with a number", "#1 of my lists\ncigar #1 pick\nrebut #2 after a long wait\nsissy"],
  ["with numbers", "cigar 4210\nrebut 12\nsissy 3"],
  ["as a numbered or bulleted list", "1. cigar\n2) rebut\n- **sissy**"],
  ["under a heading", "Word\ncigar\nrebut\nsissy"],
  ["under a title", "My five letter words\n\ncigar\nrebut\nsissy"],
  ["as CSV whose headings have five letters", "words,count\ncigar,4210\nrebut,12\nsissy,3"],
  [
    "as CSV with a title and more columns",
    "Word counts, 2024\nrank;word;share;class\n1;cigar;0,5;nouns\n2;rebut;0,3;verbs\n3;sissy;0,2;a noun, or rude",
  ],
  ["as CSV with more columns and no headings", "cigar,4210,noun\nrebut,12,verb\nsissy,3,noun"],
  ["as CSV with quoted meanings", 'word,meaning\ncigar,"rolled, dried leaves"\nrebut,argue\nsissy,"a ""timid"" one"'],
  ["as a Markdown table", "| Word | Count |\n| --- | ---: |\n| cigar | 4 |\n| rebut | 2 |\n| sissy | 1 |"],
  ["as past answers", "CIGAR 0 06/19/21\nREBUT* 1 06/20/21\nSISSY (repeat) 2 06/21/21"],
  [
    "as past answers with the date first",
    "Jun 19, 2021 - #0: CIGAR\nJun 20, 2021 - #1: REBUT†\nJun 21, 2021 - #2: SISSY",
  ],
  ["as a script", 'const words = ["CIGAR", "REBUT", "SISSY"];'],
  [
    "as a typed module",
    "// mine\nexport const WORDS: string[] = [\n  'cigar', // first\n  'rebut', /* other */\n  'sissy',\n];\nexport default WORDS;",
  ],
  ["as a string that a script splits", 'const words = "cigar rebut sissy".split(" ");'],
  [
    "as a script that does more",
    'export default ["cigar", "rebut", "sissy"];\nconsole.log("hello");\nconst pick = (n) => { return all[n]; };',
  ],
  ["as a Python string", 'WORDS = """\ncigar\nrebut\nsissy\n""".split()'],
  ["under a title of five-letter words", "Daily words\ncigar\nrebut\nsissy"],
  ["as a PHP array with keys", "$lists = ['words' => ['cigar' => 4, 'rebut' => 2, 'sissy' => 1]];"],
  ["as a Python set", "words = {'cigar', 'rebut', 'sissy'}"],
  ["as the keys of an object", '{"cigar": 4.5e-6, "rebut": 1, "sissy": 2}'],
  ["as the keys of an inner object", '{"count": 3, "words": {"cigar": 4, "rebut": 1, "sissy": 2}}'],
  ["as keys with details", '{"cigar": {"count": 4}, "rebut": {"count": 1}, "sissy": {"count": 2}}'],
  ["as two lists in an object", '{"common": ["cigar"], "other": ["rebut", "sissy"]}'],
  [
    "as a list beside its description",
    '{"count": 3, "title": "Other", "url": "https://a.example/#b", "words": ["cigar", "rebut", "sissy"]}',
  ],
  ["as records", '[{"word": "cigar", "class": "nouns"}, {"word": "rebut"}, {"word": "sissy"}]'],
  ["as JSON lines", '{"word": "cigar"}\n{"word": "rebut"}\n{"word": "sissy"}'],
  ["as pairs", '[["cigar", 4], ["rebut", 2], ["sissy", 1]]'],
  ["inside a Markdown fence", 'Here is their list:\n```json\n["cigar", "rebut", "sissy"] // three\n```\nEnjoy these'],
])("a list reads the same %s", (_, file) => expect(read(file)).toEqual(["cigar", "rebut", "sissy"]));

const manyWords = (count) =>
  Array.from({ length: count }, (_, at) => [...`${10_000 + at}`].map((digit) => "abcdefghij"[digit]).join(""));

test.each([
  ["a short word", "cigar\n\nword\n", /^Line 3: "word" is not a word of five letters/],
  ["an accent", "cigar,crème", /^Line 1: "crème"/],
  ["a number in JSON", '[\n"cigar",\n12345\n]', /^Line 3: "12345"/],
  ["JSON that is cut short", '["cigar", "rebut"', /^Line 1: /],
  ["an escape sequence, which is spelled out", "\x1b[2J", /^Line 1: "\\u\{1b\}\[2J"/],
  ["a mistyped first word", "cigr\nrebut\nsissy", /^Line 1: "cigr"/],
  ["a mistyped word among spaces", "cigr rebut\nsissy humph", /^Line 1: "cigr"/],
  ["a mistyped first word with a number", "cigarr 4\nrebut 2", /^Line 1: "cigarr"/],
  ["a word that a space has cut", "cigar\nreb ut\nsissy", /^Line 2: "reb"/],
  ["a first word that a space has cut", "cig ar\nrebut\nsissy", /^Line 1: "cig"/],
  ["a mistyped word under headings", "word,count\ncigr,4\nrebut,2\nsissy,1", /^Line 2: "cigr"/],
  ["an empty cell", "word,count\ncigar,4\n,2\nsissy,1", /^Line 3: "2" has no word/],
  ["a mistyped past answer", "Sep 9, 2023 - #812: DRIL\nSep 10, 2023 - #813: FRILL", /^Line 1: "DRIL"/],
  ["a mistyped word in a script", 'const words = [\n"cigar",\n"rebutt"];', /^Line 3: "rebutt"/],
  ["a mistyped key", '{"cigar": 1,\n"rebt": 2}', /^Line 2: "rebt"/],
  ["a mistyped word in a second list", '{"common": ["cigar"],\n"other": ["rebt"]}', /^Line 2: "rebt"/],
  ["a mistyped word in a fence", "Text\n```\ncigar\nrebt\n```", /^Line 4: "rebt"/],
  ["endless brackets", "[".repeat(5000) + "]".repeat(5000), /nested too deeply/],
  ["nothing but comments", "# none\n", /has no words/],
  ["too many bytes", "\n".repeat(2_000_001), /limit of 2 MB/],
  ["too many words", manyWords(50_001).join(), /limit of 50,000 words/],
])("a list is refused for %s", (_, file, message) => expect(() => read(file)).toThrow(message));

test.each([
  ["words\ncigar\nrebut", ["cigar", "rebut"], /^Line 1: "words" was read as a heading/],
  ["Guess\ncigar\nrebut", ["cigar", "rebut"], /^Line 1: "Guess" was read as a heading/],
  ["guess\ncigar\nrebut", ["guess", "cigar", "rebut"], /^Line 1: "guess" was read as a word/],
  ['{"answers": ["cigar"], "guesses": ["rebut"]}', ["cigar", "rebut"], /2 lists \("answers", "guesses"\)/],
  ["word,count\ncigar,4\nrebut,2\nTotal,6", ["cigar", "rebut"], /^Line 4: "total" was read as the sum/],
])("%j can be read in two ways, and says which", (text, words, note) => {
  const notes = [];
  expect(readWordList(text, (said) => notes.push(said))).toEqual(words);
  expect(notes).toEqual([expect.stringMatching(note)]);
});

test("words that could be headings or months are words among the others", () => {
  const words = ["other", "count", "words", "march", "april", "total"];
  for (const text of [words.join("\n"), words.join(), words.join(" "), words.map((word) => `${word} 12`).join("\n")]) {
    expect(readWordList(text)).toEqual(words);
  }
  expect(readWordList("other,count,words\nmarch\napril\ntotal")).toEqual(words);
  expect(readWordList("Cigar 3\nMarch 12\nApril 2023")).toEqual(["cigar", "march", "april"]);
});

test.each([
  ["spaces", "drill 4210\nfrill 0.5"],
  ["one line", "drill: 4210, frill: 0.5"],
  ["CSV", "word,count\ndrill,4210\nfrill,5e-1"],
  ["a decimal comma", "Häufigkeit\nWort;Anzahl\ndrill;4.210,0\nfrill;0,5"],
  ["a decimal comma after a space", "drill 4210\nfrill 0,5"],
  ["grouped thousands", 'word,count\ndrill,"4,210"\nfrill,0.5'],
  ["thousands parted by a space", "drill\t4\u202f210\nfrill\t0,5"],
  ["a rank before the word", "1 drill 4210\n2 frill .5"],
  ["more columns", "id,word,length,weight,seen\n7,drill,5,4210,2023-09-09\n9,frill,5,0.5,"],
  ["an object", '{"drill": 4.21e3, "FRILL": "0.5"}'],
  ["records", '[{"id": 7, "word": "drill", "freq": 4210}, {"freq": 0.5, "word": "frill", "id": 9}]'],
])("weights are read from %s", (_, text) => {
  const notes = [];
  expect(Object.fromEntries(readWeights(text, (note) => notes.push(note)))).toEqual({ drill: 4210, frill: 0.5 });
  expect(notes).toEqual([]);
});

test.each([
  ["drill 4,210\nfrill 980", [4210, 980], /^Line 1: "4,210" was read as 4210/],
  ["drill;4,210\nfrill;980", [4.21, 980], /^Line 1: "4,210" was read as 4.210/],
  ["drill;4.210\nfrill;980", [4210, 980], /^Line 1: "4.210" was read as 4210/],
  ["drill 7 40\nfrill 3 90", [7, 3], /^Number 1 of each line was read as the weight/],
])("the weights %j can be read in two ways, and say which", (text, weights, note) => {
  const notes = [];
  expect([...readWeights(text, (said) => notes.push(said)).values()]).toEqual(weights);
  expect(notes).toEqual([expect.stringMatching(note)]);
});

test.each([
  ["drill 4\nfrill", /^Line 2: "frill" has no number/],
  ["word,count\ndrill,4\nfrill,many\ngrill,2", /^Line 3: "frill" has no number/],
  ["drill 4\nfrill 0", /^Line 2: the weight "0" is not a number above zero/],
  ["drill 4\nfrill -2", /^Line 2: the weight "-2"/],
  ["drill 1e999", /^Line 1: the weight "1e999"/],
  ["drill 4\nfrill 1.2.3", /^Line 2: the weight "1.2.3"/],
  ["drill 4\nfrill 1\nDRILL 5", /^Line 3: "drill" already has another weight, on line 1/],
  ["word,count\ndrill,4\nfrill,0,5\ngrill,2", /^Line 3: there are more numbers than headings/],
])("the weights %j are refused", (text, message) => expect(() => readWeights(text)).toThrow(message));

test.each([
  ["one a line", "%a\n%b\n%c"],
  ["under a heading", "Word\n%a\n%b\n%c"],
  ["as CSV", "word,count\n%a,4\n%b,2\n%c,1"],
  ["as CSV with meanings", "answer;meaning\n%a;about their house\n%b;never again\n%c;other thing"],
  ["as records", '[{"word": "%a", "rank": 1}, {"word": "%b", "rank": 2}, {"word": "%c", "rank": 3}]'],
  ["as a script", "const words =\n  ['%a', '%b', '%c'];"],
])("words of every length are read %s", (_, form) => {
  for (const words of ["june game maze", "cigar march sissy", "puzzle august salter", "january tuesday saltire"]) {
    const list = words.split(" ");
    expect(read(form.replace(/%([abc])/g, (_, name) => list["abc".indexOf(name)]))).toEqual(list);
  }
});

test.each([
  ["salter\nbanana\ncigar\norange", /^Line 3: "cigar" is not a word of six letters/],
  ["cigar\nsalter\nrebut\nsissy", /^Line 2: "salter" is not a word of five letters/],
  ["mazes\ngame\nwolf\nlamb", /^Line 1: "mazes" is not a word of four letters/],
  ["elephant\naardvark", /^Line 1: "elephant" is not a word/],
])("a list of mixed lengths, %j, names the odd line", (text, message) => expect(() => read(text)).toThrow(message));

test("a list may have 50,000 words", () => expect(read(manyWords(50_000).join("\n"))).toHaveLength(50_000));

test("every answer of one's own list may be guessed", () => {
  expect(customList(["cigar", "rebut"], ["salet", "cigar"]).guesses).toEqual(["cigar", "rebut", "salet"]);
});

test("any bytes give words or a named error", () => {
  const pieces = fc.constantFrom(
    "cigar",
    "REBUT",
    ",",
    "\n",
    "\r",
    "#",
    "[",
    "]",
    '"',
    " ",
    "\0",
    "\ufeff",
    "é",
    "{",
    "}",
    ":",
    "12",
    "=",
    "word",
  );
  const files = fc.oneof(fc.uint8Array(), fc.string({ unit: "binary" }), fc.string({ unit: pieces }));
  const property = fc.property(files, (file) => {
    let outcome = null;
    try {
      outcome = read(file).join();
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      outcome = error.message;
    }
    expect(outcome).toMatch(
      /^([a-z]{4},?)+$|^([a-z]{5},?)+$|^([a-z]{6},?)+$|^([a-z]{7},?)+$|^Line \d+: .+$|^The word list has no words$/u,
    );
  });
  fc.assert(property, { seed: SEED, numRuns: 5000 });
});

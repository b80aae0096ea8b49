import fc from "fast-check";
import { expect, test } from "vitest";
import { formatBoard, formatSquares, parseBoard, readPasted } from "../../src/game/notation.ts";

const CLEAN = "artel:bbybb tonic:ygyyb";
const ONE = "⬛⬛🟨⬛⬛";
const TWO = "🟨🟩🟨🟨⬛";
const ROWS = `artel ${ONE}\ntonic ${TWO}`;
const SHARE = `Wordle 2,015 X/6\n\n${ONE}\n${TWO}`;

const named = (grey, yellow, green) =>
  ROWS.replaceAll("⬛", `:${grey}:`).replaceAll("🟨", `:${yellow}:`).replaceAll("🟩", `:${green}:`);

const FORMS = {
  "squares first": `${ONE} ARTEL\n${TWO} TONIC`,
  "squares first, with no space": `${ONE}ARTEL\n${TWO}TONIC`,
  Scoredle: `Scoredle 3/6\n\n14,855\n${ONE} ARTEL (107)\n${TWO} TONIC (2)`,
  "Scoredle on Discord": `Scoredle 3/6\n\n12,972\n${ONE} ||ARTEL|| (1,107)\n${TWO} ||\`TONIC\`|| ||(2)||`,
  "Scoredle on Reddit": `Scoredle 3/6\n\n14,855  \n${ONE} >!ARTEL!< (107)  \n${TWO} >!TONIC (2)!<`,
  "Scoredle under the game's own share": `${SHARE}\n\nScoredle X/6\n${ONE} ARTEL 107\n${TWO} TONIC 2`,
  "Slack's names": named("white_large_square", "large_yellow_square", "large_green_square"),
  "Discord's names": named("black_large_square", "yellow_square", "green_square"),
  "names in high contrast": named("black_square", "large_blue_square", "orange_square"),
  hearts: ROWS.replaceAll("⬛", "🖤").replaceAll("🟨", "💛").replaceAll("🟩", "💚"),
  "a share, then its words on a line": `${SHARE}\nartel tonic`,
  "a share, then its words in a list": `${SHARE}\n\nARTEL, TONIC`,
  "a share, then its words with arrows": `${SHARE}\n||artel -> tonic||`,
  "a share, then its words with remarks": `${SHARE}\n\nARTEL as always\ntonic - a lucky pick\nTricky one today!`,
  "a share, then its words with a label": `${SHARE}\nphew\nMy words: artel/tonic\nSkill 99`,
  "words, then a share": `artel\ntonic\n${SHARE}`,
  "each word above its squares": `artel\n${ONE}\ntonic\n${TWO}`,
  "counts in place of words": `${ONE} 446\n${TWO} 8\n\nARTEL\nTONIC`,
  "numbered, with spaced squares": "1. artel - ⬛ ⬛ 🟨 ⬛ ⬛\n2. tonic - 🟨 🟩 🟨 🟨 ⬛",
  "labelled rows": `Guess 1: artel → ${ONE}\nGuess 2: tonic → ${TWO}`,
  "numbered notation": "1) artel bbybb\n2) tonic ygyyb",
  "spaced letters": "A R T E L\nb b y b b\nT O N I C\ny g y y b",
  "colours first": "bbybb artel\nygyyb tonic",
  "joined by dashes": "artel-bbybb tonic-12110",
  "joined to its squares by an arrow": `artel->${ONE}\ntonic→${TWO}`,
  "colours in brackets": "artel (00100), tonic [ygyyb]",
  "WordleBot's scores": `${ROWS}\n\nWordleBot\nSkill 99/99\nLuck 45/99`,
  "WordleBot's scores under notation": `${CLEAN}\nWordleBot\nSkill 99/99\nLuck 45/99`,
  "a hashtag": `${ROWS}\n#Wordle #Wordle2015`,
  "a link": `${ROWS}\nhttps://www.nytimes.com/games/wordle/index.html`,
  "chat around a share": `Sarah\nLook at this one!\nWordle 2,015 X/6\n${ROWS} so close\n\nAny ideas? 😩`,
  "a remark after each row": `${ONE} ARTEL (107) not much there\n${TWO} tonic - getting warmer`,
  "a quoted message": `> Wordle 2,015 X/6\n>\n> artel ${ONE}\n> tonic ${TWO}`,
  "a bold header": `**Wordle 2,015 X/6**\n${ROWS}`,
  "a fence and a comment": "```text\n// today\nartel:bbybb # first\ntonic:ygyyb\n```",
  "a table": "| Guess | Colours |\n| ----- | ----- |\n| artel | bbybb |\n| tonic | ygyyb |",
  "a spreadsheet": "row,guess,colours,left\n1,artel,bbybb,107\n2,tonic,ygyyb,2",
  "a spreadsheet with remarks": "sep=;\nScore;Notes;Guess\nbbybb;usual;artel\nygyyb;a long shot;tonic",
  "a spreadsheet with a comma in a cell": 'note,guess,colours\n"well, why not",artel,bbybb\n,tonic,ygyyb',
  "a table of two columns": "guess,colours\nartel,bbybb\ntonic,ygyyb",
  "rows between remarks": `Look at this one\n${ROWS}\nAny ideas for me?`,
  "squares first, between remarks": `My game for today\n${ONE} ARTEL\n${TWO} TONIC\nnot my best`,
  "messages from a chat": `[28/12/2026, 08:14] Sarah: artel ${ONE}\n[28/12/2026, 08:15] Sarah: tonic ${TWO}`,
  "pairs in JSON": '[["artel","bbybb"],["tonic","ygyyb"]]',
};

test.each(Object.entries(FORMS))("%s", (_, text) => {
  for (const lineEnd of ["\n", "\r\n"]) {
    const { board, hard } = parseBoard(text.replaceAll("\n", lineEnd));
    expect([formatBoard(board), hard]).toEqual([CLEAN, false]);
  }
});

test.each([
  "squares first",
  "Scoredle",
  "Scoredle on Discord",
  "Scoredle on Reddit",
  "Slack's names",
  "a share, then its words on a line",
  "numbered, with spaced squares",
  "WordleBot's scores",
  "a hashtag",
  "a link",
  "a table",
  "a table of two columns",
  "a spreadsheet",
  "rows between remarks",
  "squares first, between remarks",
])("%s, on one line", (name) => {
  expect(formatBoard(parseBoard(FORMS[name].replaceAll("\n", " ")).board)).toBe(CLEAN);
});

test.each([
  ["Wordle 2,015 4/6*", true, 2015],
  ["Wordle 2\u202f015 4/6", false, 2015],
  ["Wordle ٢٬٠١٥ 4/6", false, 2015],
  ["#Wordle 624 X/6\\*", true, 624],
  ["**Wordle 1,000 🎉 4/6***", true, 1000],
  ["Scoredle 4/6*", true, null],
  ["", null, null],
])("the header %j gives the mode and the puzzle", (header, hard, puzzle) => {
  expect(readPasted(`${header}\n${ROWS}`)).toMatchObject({ hard, puzzle });
});

test.each([
  "[28/12/2026, 08:14] Sarah: ",
  "[12/28/26, 8:14:05\u202fAM] Sarah Jones: ",
  "[08:14, 28/12/2026] +44 7700 900123: ",
  "28/12/2026, 08:14 - Sarah: ",
  "Sarah, [28.12.2026 08:14]\n",
  "Sarah Jones — Today at 8:14 AM\n",
  "Sarah: ",
  "Sarah\n",
])("the sender in %j is not taken for a guess", (sender) => {
  expect(formatBoard(readPasted(sender + SHARE).rows)).toBe(":bbybb :ygyyb");
});

test.each([
  ["tale", "bbyb", "loin", "ybgb"],
  ["salter", "bbybbb", "clingy", "bgbbbb"],
  ["saltire", "bbybbbb", "clupons", "bgbbbbb"],
])("a board that begins with %s has its own length, in every form", (first, one, second, two) => {
  const swaps = {
    artel: first,
    tonic: second,
    bbybb: one,
    ygyyb: two,
    [ONE]: formatSquares(one),
    [TWO]: formatSquares(two),
  };
  Object.assign(swaps, { ARTEL: first.toUpperCase(), TONIC: second.toUpperCase() });
  // A remark in words of about the game's own length cannot be told from guesses.
  Object.assign(swaps, { phew: "oh", "getting warmer": "a bit better" });
  const any = new RegExp(Object.keys(swaps).join("|"), "g");
  const spelledOut = /names|hearts|spaced|dashes|in brackets/;
  for (const [name, text] of Object.entries(FORMS).filter(([name]) => !spelledOut.test(name))) {
    const { rows, length } = readPasted(text.replace(any, (part) => swaps[part]));
    expect.soft([formatBoard(rows), length], name).toEqual([`${first}:${one} ${second}:${two}`, first.length]);
  }
  expect(parseBoard(`${first}:${one}`).board.variant).toEqual({ length: first.length, maxGuesses: 6 });
});

test("twenty squares on a line are four rows of five, and not five of four", () => {
  expect(readPasted(ONE + TWO + ONE + TWO)).toMatchObject({ length: 5, rows: { length: 4 } });
});

test("squares alone give rows without words, and a remark is not taken for a word", () => {
  expect(formatBoard(readPasted(`${SHARE} tough one today\nWordleBot\nSkill 99/99`).rows)).toBe(":bbybb :ygyyb");
  expect(formatBoard(readPasted(ONE + TWO).rows)).toBe(":bbybb :ygyyb");
});

test.each([
  [`${ONE} ARTEL\n${TWO}`, /^Row 2: squares with no word/],
  [`${ONE} ARTEL\n${TWO} TONC`, /^Row 2: "tonc" has length 4/],
  [`${ONE} ARTEL\n🟨🟩🟨🟨 TONIC`, /^Row 2: TONIC needs 5 colours, not 4/],
  ["1. artel - ⬛ ⬛ 🟨 ⬛", /^Row 1: ARTEL needs 5 colours, not 4/],
  [`${SHARE}\nartel tonc`, /^Row 2: "tonc" has length 4/],
  [`${SHARE}\nartel tonic point`, /^Row 3: "point" has no colours/],
  [`artel ${ONE}\ntonic\npoint 🟨🟩🟨🟨🟩`, /^Row 2: "tonic" has no colours/],
  ["artel tonic:ygyyb", /^Row 1: "artel" has no colours/],
  ["artel bbybb\ntonic ygyyr", /^Row 2: "r" is not a colour/],
  ["artel bby\ntonic ygyyb", /^Row 1: ARTEL needs 5 colours, not 3/],
  ["artel bbybb\ntonic yellow green yellow yellow grey", /^Row 2: "tonic" has no colours/],
  ["artel :red_square::red_square:⬛⬛⬛", /^Row 1: "🟥" is not a colour/],
  ["planet ⬛⬛🟨⬛⬛", /^Row 1: "planet" has length 6, not 5/],
  ["artel:bbyb tonic:ygyy", /^Row 1: ARTEL needs 5 colours, not 4/],
  ["artel:bbybb planet:bbybbb tonic:ygyyb", /^Row 2: "planet" has length 6, not 5/],
  ["planet:bbybbb tonic:ygyyb", /^Row 2: "tonic" has length 5, not 6/],
  ["absolute:bbybbbbb", /^Row 1: "absolute" has length 8/],
  ["???", /^There is no row in "\?\?\?"/],
  ["Wordle 1,234 4/6", /^There is no row in "Wordle 1,234 4\/6"/],
  [`${SHARE}\n\n${SHARE}`, /^The text holds 2 games/],
])("%j is refused for its true cause", (text, message) => {
  expect(() => parseBoard(text)).toThrow(message);
});

test("one character typed wrong, lost or doubled in a row never loses that row in silence", () => {
  const layouts = [(word, colours) => `${word}:${colours}`, (word, colours) => `${word} ${colours}`];
  layouts.push((word, colours) => `${colours} ${word}`);
  const rows = fc.constantFrom(["artel", "bbybb", "tonic", "ygyyb"], ["artel", ONE, "tonic", TWO]);
  const slip = fc.tuple(fc.nat(3), fc.nat(4), fc.constantFrom("", "q", "qq", "é", "3"));
  const property = fc.property(rows, slip, fc.constantFrom(...layouts), (clean, [part, place, typed], layout) => {
    const [a, b, c, d] = clean.with(part, [...clean[part]].with(place, typed).join(""));
    expect(readPasted(`${layout(a, b)}\n${layout(c, d)}`).rows.length).toBeGreaterThanOrEqual(2);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

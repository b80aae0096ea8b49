import { describe, expect, test } from "vitest";
import { FAMILY, file, folder, json, lifeline, linesOf, ownLists } from "./lifeline.ts";

describe("solve", () => {
  test("gives its fields as JSON, and its promise in words", async () => {
    expect(await json("solve trill:bgggg --list classic")).toMatchObject({
      candidates: ["drill", "frill", "grill", "krill"],
      status: "playing",
      guess: "fudge",
      worstCase: 2,
      total: 8,
      winnable: 4,
      proof: "full",
      list: "classic",
      ms: expect.any(Number),
    });
    expect((await lifeline("solve trill:bgggg --list classic")).stdout).toMatch(
      /FUDGE.*\nWins in at most 2 more guesses, about 2.00 on average/,
    );
    expect((await lifeline("solve trill:bgggg --list classic --hard --max-guesses 3")).stdout).toContain(
      "This one finds 2 of the 4",
    );
  });

  test("takes the empty board, dashes for grey, a share header's hard mode, and lists from files", async () => {
    expect(await json("solve")).toMatchObject({ list: "likely", worstCase: 5 });
    expect(await json("solve raise --y-- hotly ----- --strategy letter-frequency")).toMatchObject({
      board: "raise:bbybb hotly:bbbbb",
      proof: "none",
    });
    expect(await json(["solve", "Wordle 2,015 4/6*\ntrill ⬛🟩🟩🟩🟩", "--list", "classic"])).toMatchObject({
      rule: "hard",
      worstCase: 4,
    });
    expect(await json(["solve", ...ownLists])).toMatchObject({
      list: "custom",
      candidates: FAMILY,
      guess: "norms",
      total: 10,
    });
    expect(await json(["solve", ...ownLists, "--strict"])).toMatchObject({ guess: "light", total: 15 });
  });

  test("stops at its time limit with a guess that claims nothing", async () => {
    expect(await json("solve --list all --time-limit 0.01")).toMatchObject({
      guess: expect.stringMatching(/^[a-z]{5}$/),
      proof: "none",
    });
  });

  const BATCH = `trill:bgggg\r\n\r\nraise:bbbb\r\n${"x".repeat(200_000)}\r\nTRILL 02222; fudge=gbbbb`;
  test.each([
    ["standard input", "-", BATCH],
    ["a UTF-16 file", file("batch.txt", Buffer.from(`\ufeff${BATCH}`, "utf16le")), ""],
  ])("goes on past the bad lines of a batch from %s, and exits 2", async (_, path, input) => {
    const result = await lifeline(["solve", "--list", "classic", "--json", "--batch", path], input);
    expect(linesOf(result)).toMatchObject([
      { guess: "fudge" },
      { line: 3, error: "Row 1: RAISE needs 5 colours, not 4" },
      { line: 4, error: expect.stringContaining("10 kB") },
      { guess: "frill" },
    ]);
    expect(result.status).toBe(2);
  });
});

test.each([
  ["solve raise:bbbbb rough:gbbbb", /Rows 1 and 2 contradict/],
  ["solve --list huge", /--list.*likely, classic, all/],
  ["solve --strategy best", /--strategy.*minimax/],
  ["solve --depth 2", /minimax takes no --depth/],
  ["solve --strategy smallest-group --depth 3", /takes --depth 1 to 2/],
  ["solve --max-guesses 0", /--max-guesses.*whole number/],
  ["solve --time-limit soon", /--time-limit.*seconds/],
  ["solve --colour", /unknown option '--colour'/],
  ["solve raise:bbbbb --batch -", /not both/],
  ["solve --batch missing.txt", /missing.txt: there is no such file/],
  ["solve --guesses words.txt", /needs --answers/],
  ["solve --list all --answers words.txt", /cannot be used with/],
  [["solve", "--answers", folder], /it is a folder/],
  [["solve", "--answers", file("bad.txt", "cigar\nsix\n")], /bad.txt: Line 2: "six"/],
  [["solve", "--answers", file("huge.txt", "cigar\n".repeat(400_000))], /huge.txt: .*2 MB/],
  ["solve --date 2023-02-30", /--date.*day that exists/],
  ["solve --everyday --strategy fewest-left", /--everyday needs the strategy/],
  [["solve", "--weights", file("zero.txt", "cigar 2\nrebut -1\n")], /zero.txt: Line 2/],
  [["solve", "--past", file("past.txt", "cigar\nsix\n")], /past.txt: Line 2/],
  ["replay --from 2024-01-01", /--from needs --days/],
  [["replay", "--days", file("undated.txt", "cigar\n")], /undated.txt: no answer has a date/],
  [["replay", "--days", file("days.txt", "2021-06-19,cigar\n"), "--from", "2022-01-01"], /no answer is dated 2022/],
  ["replay --opener four", /"four" has 4 letters, and the game.s words have 5/],
  ["openers --words salet,sal3t", /four to seven letters, A to Z/],
  ["review", /missing required argument/],
  ["adversary qqqqq:gggbb", /No word on the all list fits/],
  ["guess", /unknown command 'guess'/],
])("bad input %# exits 2 with one line that names the cause", async (line, cause) => {
  const { status, stdout, stderr } = await lifeline(line);
  expect({ status, stdout, lines: stderr.trim().split("\n") }).toEqual({
    status: 2,
    stdout: "",
    lines: [expect.stringMatching(cause)],
  });
});

test("replay counts the games won and names the lost ones", async () => {
  const lostTwo = { games: 5, total: 6, histogram: { 1: 1, 2: 1, 3: 1 }, lost: ["right", "sight"] };
  expect(await json(["replay", ...ownLists, "--strict", "--max-guesses", "3"])).toEqual(lostTwo);
  const only = ["--only", file("only.txt", "night,sight"), "--opener", "NIGHT"];
  expect(await json(["replay", ...ownLists, ...only])).toEqual({
    games: 2,
    total: 4,
    histogram: { 1: 1, 3: 1 },
    lost: [],
  });
});

test("review grades each row", async () => {
  const { rows } = await json(["review", "light:bgggg", "sight:ggggg", ...ownLists, "--max-guesses", "2"]);
  expect(rows[0]).toMatchObject({
    guess: "light",
    before: 5,
    after: 4,
    best: "norms",
    bestOnAverage: "norms",
    proof: "full",
  });
  expect(rows[0]).toMatchObject({
    worstCase: null,
    bestWorstCase: 2,
    cost: expect.closeTo(0.6),
    luck: expect.closeTo(-0.4),
  });
  expect((await lifeline(["review", "light:bgggg", ...ownLists, "--max-guesses", "2"])).stdout).toContain(
    "gave up a certain win",
  );
});

test.each([[[]], [["--perfect"]]])("adversary %j holds out until it must give five greens", async (flags) => {
  const { rows } = await json(["adversary", "light:bgggg", ...ownLists, "--strict", ...flags]);
  expect(rows).toEqual(
    FAMILY.map((guess, at) => ({ guess, colours: at < 4 ? "bgggg" : "ggggg", left: Math.max(1, 4 - at) })),
  );
});

describe("openers", () => {
  const ranked = async (line) => (await json(`openers --list classic ${line}`)).openers;

  test("gives each strategy's own fields, best first", async () => {
    expect(await ranked("--strategy letter-frequency --top 1")).toEqual([{ word: "oater", score: 4584 }]);
    expect(await ranked("--strategy fewest-left")).toHaveLength(12_947);
    expect(await ranked("--strategy smallest-group --words qqqqq,ROATE")).toMatchObject([
      { word: "roate", worst: 194 },
      { word: "qqqqq" },
    ]);
    expect((await ranked("--strategy fewest-left --depth 2 --words slate,roate"))[0]).toMatchObject({
      word: "roate",
      average: expect.closeTo(3.14),
    });
    expect(await ranked("--hard --words salet,palet --time-limit 0")).toMatchObject([
      { word: "palet", worstCase: 5, total: 8181, proof: "full" },
      { word: "salet", worstCase: 6, total: 8099, proof: "full" },
    ]);
    expect(await ranked("--strategy average --shortlist 6 --top 1 --time-limit 0")).toMatchObject([
      { word: "salet", total: 7897 },
    ]);
  });
});

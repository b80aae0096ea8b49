import { expect, test } from "vitest";
import { NO_HELP } from "../../src/coach/help.ts";
import {
  againstLifeline,
  guessCounts,
  habits,
  openers,
  outcomes,
  skillOverTime,
  streaks,
} from "../../src/record/statistics.ts";
import { game, withReport } from "./games.ts";

const slip = (habit, cost) => ({ habit, cost });
const GAMES = [
  withReport(game("2026-01-01", "crane moist knell"), {
    skill: 60,
    line: "crane knell",
    slips: [slip("long-shot", 0.25)],
  }),
  withReport(game("2026-01-02", "adieu stale", { help: { ...NO_HELP, count: true } }), {
    skill: 90,
    line: "adieu stale",
  }),
  withReport(game("2026-01-03", "crane match patch batch latch hatch", { answer: "watch" }), {
    skill: 30,
    slips: [slip("long-shot", 0.25), slip("guessed-in-trap", 1)],
  }),
  game("2026-01-04", "slate"),
];

test("the figures of a few games", () => {
  expect(outcomes(GAMES)).toEqual({ unaided: 2, helped: 1, lost: 1 });
  expect(againstLifeline(GAMES).map(({ own, lifeline }) => `${own.length}:${lifeline.length}`)).toEqual(["3:2", "2:2"]);
  expect(openers(GAMES)).toEqual([
    { word: "crane", games: 2, guesses: 5 },
    { word: "slate", games: 1, guesses: 1 },
    { word: "adieu", games: 1, guesses: 2 },
  ]);
  expect(habits(GAMES)).toMatchObject([
    { habit: "guessed-in-trap", cases: [{ game: GAMES[2], row: 2 }], games: 1, lost: 1, cost: 1 },
    {
      habit: "long-shot",
      cases: [
        { game: GAMES[2], row: 1 },
        { game: GAMES[0], row: 1 },
      ],
      games: 2,
      lost: 1,
      cost: 0.5,
    },
  ]);
  expect(
    guessCounts(
      GAMES.map(({ rows }) => rows),
      6,
    ),
  ).toEqual({ won: [1, 1, 1, 0, 0, 0], lost: 1 });
});

test("only a loss ends a streak, and a day with two games counts once", () => {
  expect(streaks(GAMES)).toEqual({ current: 1, longest: 2, missing: 0 });
  const later = [game("2026-01-07", "crane"), game("2026-01-07", "slate"), game("2026-01-08", "crane")];
  expect(streaks([...GAMES, ...later])).toEqual({ current: 3, longest: 3, missing: 2 });
  expect(streaks(GAMES.slice(0, 3))).toEqual({ current: 0, longest: 2, missing: 0 });
  expect(streaks(later.map((each) => ({ ...each, kind: "practice" })))).toEqual({ current: 3, longest: 3, missing: 0 });
});

test("skill over time has a point a graded game, or a run of them, and their running mean", () => {
  expect(skillOverTime(GAMES, 9).map(({ trend }) => trend)).toEqual([60, 75, 60]);
  expect(skillOverTime(GAMES, 2)).toEqual([
    { day: "2026-01-02", skill: 75, trend: 75 },
    { day: "2026-01-03", skill: 30, trend: 52.5 },
  ]);
  expect(skillOverTime([], 9)).toEqual([]);
});

// A player with seeded whims drives the hub, beside a plain model of what they mean the record to hold.
import { afterEach, expect, test, vi } from "vitest";
import { formatBoard, formatSquares, parseBoard } from "../../src/game/notation.ts";
import { addWord, clear, undo } from "../../src/ui/manual/edits.ts";
import { paste } from "../../src/ui/manual/pasting.ts";
import { takePicture } from "../../src/ui/manual/pictured-game.ts";
import { dayOf, localDay, puzzleOf } from "../../src/words/days.ts";
import { boardOf, gamesIn, handPanel, pastOf, startSmall } from "./record-rig.ts";

const SEEDS = Number(process.env.RECORD_SEEDS ?? 6);
const STEPS = 30;
const DAY_MS = 86_400_000;

/** The player's real game of each day. */
const PLAYS = [
  "crane moist light fight",
  "raise tumpy cloud",
  "slate pious dough",
  "adieu north blunt",
  "stare colin night",
];
const playOn = (day) => boardOf(PLAYS[puzzleOf(day) % PLAYS.length]);
const answerOn = (day) => playOn(day).slice(-11, -6);
const rowsOf = (board) => [...parseBoard(board).board];
const firstRows = (board, count) => board.split(" ").slice(0, count).join(" ");

class Model {
  isOn = true;
  /** For each day whose puzzle is in the record, whether it was played with help. */
  readonly puzzles = new Map();
  /** The practice games in the record, likewise. */
  practice = [];
  readonly helped = new Set();
  /** The days whose answer is known, each with whether Erase takes it away. */
  readonly past = new Map();
  /** The days that opening the game's page must not add. */
  readonly keptOut = new Set();

  help(day) {
    if (this.isOn) this.helped.add(day);
  }

  finish(day, byHand, withHelp) {
    if (this.puzzles.has(day)) return void this.puzzles.set(day, this.puzzles.get(day) || withHelp);
    if (!byHand && this.keptOut.has(day)) return;
    if (this.isOn) this.puzzles.set(day, this.helped.has(day));
    else this.keptOut.add(day);
    this.past.set(day, this.isOn || byHand || this.past.get(day) === true);
  }

  delete(day) {
    this.puzzles.delete(day);
    this.past.delete(day);
    this.keptOut.add(day);
  }

  erase() {
    for (const day of [...this.puzzles.keys()]) this.delete(day);
    for (const [day, isErased] of this.past) if (isErased) this.past.delete(day);
    this.practice = [];
  }
}

class Player {
  readonly model = new Model();
  readonly log = [];
  private tabs = 0;
  private practised = [];

  constructor(
    private readonly rig,
    private readonly hand,
    private seed: number,
  ) {}

  pick(choices) {
    this.seed = (this.seed * 48_271) % 2_147_483_647;
    return choices[(this.seed >> 8) % choices.length];
  }

  maybe = () => this.pick([true, false]);

  async step() {
    const name = this.pick(Object.keys(this.steps));
    this.log.push(name);
    vi.advanceTimersByTime(60_000);
    await this.steps[name](localDay());
    await this.rig.run();
  }

  /** Stops the worker. A panel that has nothing to say may stay away until it has. */
  private async restart() {
    await this.rig.restart();
    this.hand.link.open();
    await this.rig.run();
  }

  private async open(board, more, source = `tab:${100 + ++this.tabs}`) {
    vi.advanceTimersByTime(1000);
    const page = this.rig.panel(source, true);
    await page.read(board, more);
    await this.rig.run();
    return page;
  }

  private async enter(board, from = 0) {
    const how = this.pick(["typing", "a paste", "a picture"]);
    this.log.push(`by ${how}`);
    if (how === "a paste") await this.hand.edit(paste, board);
    else if (how === "a picture")
      await this.hand.edit(takePicture, { length: 5, rows: rowsOf(board), typed: "", unsure: [] });
    else for (const { guess, colours } of rowsOf(board).slice(from)) await this.hand.edit(addWord, guess, colours);
  }

  private readonly steps = {
    "plays on the page": async (day) => {
      if (this.model.puzzles.has(day) || this.model.keptOut.has(day)) return;
      let page = await this.open(firstRows(playOn(day), 2), { day });
      if (this.maybe()) await page.show("count").then(() => this.model.help(day));
      if (this.maybe()) {
        page.link.close();
        page = await this.open(firstRows(playOn(day), 2), { day });
      }
      await page.read(playOn(day), { day });
      await this.rig.run();
      page.link.close();
      this.model.finish(day, false, false);
    },
    "opens a finished puzzle in two tabs": async (today) => {
      const day = dayOf(puzzleOf(today) - this.pick([0, 1, 2]));
      const more = { day, puzzle: day === today ? "daily" : day };
      for (const page of [await this.open(playOn(day), more), await this.open(playOn(day), more)]) page.link.close();
      this.model.finish(day, false, false);
    },
    "plays by hand": async (day) => {
      await this.hand.edit(clear);
      await this.enter(firstRows(playOn(day), 2));
      const withHelp = this.maybe() && !this.model.puzzles.has(day);
      if (withHelp) await this.hand.show("count").then(() => this.model.help(day));
      if (this.maybe()) await this.restart();
      const startsOver = this.maybe();
      if (startsOver) await this.hand.edit(clear);
      await this.enter(playOn(day), startsOver ? 0 : 2);
      this.model.finish(day, true, withHelp);
    },
    "makes a slip and mends it": async (day) => {
      if (this.model.puzzles.has(day) || !this.model.isOn || this.model.past.has(day)) return;
      await this.hand.edit(clear);
      await this.enter(playOn(day).replace(/\w(\w{4}:g{5})$/, "z$1"));
      const how = this.pick(["Undo", "Clear", "a paste", "the page"]);
      this.log.push(`by ${how}`);
      if (how === "Undo") while (this.hand.view.draft.rows.length > 0) await this.hand.edit(undo);
      if (how === "Clear") await this.hand.edit(clear);
      const isOnPage = how === "the page" && !this.model.keptOut.has(day);
      if (isOnPage) (await this.open(playOn(day), { day })).link.close();
      else if (how === "Undo" || how === "Clear") await this.enter(playOn(day));
      else await this.hand.edit(paste, playOn(day));
      this.model.finish(day, true, false);
    },
    "tries HELLO and takes it away": async () => {
      await this.hand.edit(clear);
      await this.hand.edit(paste, "hello:ggggg");
      if (this.maybe()) await this.restart();
      const { record } = this.hand.view;
      if (!this.model.isOn || this.maybe()) await this.hand.edit(undo);
      else if (record.kind === "dispute")
        await this.hand.editRecord({ type: "prefer", id: record.games[0].id, rival: record.games[1].id });
      else
        await this.hand
          .edit(clear)
          .then(() => this.hand.editRecord({ type: "delete", id: this.hand.view.record.game.id }));
    },
    "enters last night's game": async (today) => {
      const day = dayOf(puzzleOf(today) - 1);
      if (this.model.helped.has(day) || this.model.helped.has(today) || !this.model.isOn) return;
      await this.hand.edit(clear);
      await this.enter(playOn(day));
      const { game, games } = this.hand.view.record;
      const squares = rowsOf(playOn(day)).map(({ colours }) => formatSquares(colours));
      if (this.maybe()) await this.hand.editRecord({ type: "redate", id: (game ?? games[1]).id, day });
      else await this.hand.edit(paste, [`Wordle ${puzzleOf(day)} ${squares.length}/6`, ...squares].join("\n"));
      this.model.finish(day, true, false);
    },
    practises: async () => {
      const [more, withHelp] = [{ puzzle: `practice-${this.log.length}` }, this.maybe()];
      const first = await this.open("raise:bbbbb", more, `own:practice-${++this.tabs}`);
      if (withHelp) await first.show("count");
      first.link.close();
      this.practised.push(more);
      for (const each of [more, this.pick(this.practised)]) {
        (await this.open(boardOf("raise cloud"), each, `own:practice-${++this.tabs}`)).link.close();
      }
      if (this.model.isOn) this.model.practice.push(withHelp);
    },
    "deletes a puzzle": async () => {
      const game = this.pick((await gamesIn(this.rig)).filter(({ kind }) => kind === "puzzle"));
      if (!game) return;
      await this.hand.editRecord({ type: "delete", id: game.id });
      this.model.delete(game.day);
    },
    "erases everything": async () => {
      if (this.maybe()) return;
      await this.hand.act({ type: "record-changed", answers: (await this.rig.record.erase()).answers });
      this.model.erase();
    },
    "turns the record off or on": async () => {
      this.model.isOn = !this.model.isOn || this.maybe();
      await this.hand.act({ type: "settings", change: { record: this.model.isOn } });
    },
    reloads: () => this.restart(),
    "passes midnight": async () => {
      vi.advanceTimersByTime(DAY_MS);
      this.rig.today = localDay();
    },
  };
}

afterEach(() => void vi.useRealTimers());

test.for(Array.from({ length: SEEDS }, (_, index) => index + 1))(
  "the record holds what player %i meant",
  async (seed) => {
    vi.useFakeTimers({ now: new Date(2026, 2, 10, 8), toFake: ["Date"] });
    const rig = await startSmall();
    // No search gets any time.
    rig.pace = 10_000;
    const player = new Player(rig, await handPanel(rig), seed * 7919);
    const { model, log } = player;
    for (let step = 0; step < STEPS; step++) {
      await player.step();
      const games = await gamesIn(rig);
      const of = (kind) => games.filter((game) => game.kind === kind);
      expect(
        {
          puzzles: of("puzzle").map(({ day, rows, help, disputed }) => [day, formatBoard(rows), help.count, disputed]),
          practice: of("practice").map(({ help }) => help.count),
          other: of("other"),
          past: pastOf(rig),
        },
        log.join(", "),
      ).toEqual({
        puzzles: [...model.puzzles].sort().map(([day, withHelp]) => [day, playOn(day), withHelp, false]),
        practice: model.practice,
        other: [],
        past: [...model.past.keys()].sort().map((day) => `${day} ${answerOn(day)}`),
      });
    }
  },
);

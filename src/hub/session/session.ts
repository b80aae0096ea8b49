import { NO_HELP } from "../../coach/help.ts";
import { checkBoard } from "../../game/board.ts";
import { InputError } from "../../game/errors.ts";
import type { Word } from "../../game/types.ts";
import type { Draft } from "../../protocol/draft.ts";
import { type BoardAction, boardKey } from "../../protocol/messages.ts";
import type { PageReading } from "../../protocol/page-reading.ts";
import type { RecordNote } from "../../protocol/record-messages.ts";
import type { Screen } from "../../protocol/view.ts";
import type { RecordEdit } from "../../record/edits.ts";
import { needsReview } from "../../record/format.ts";
import { GameRecorder, type RecorderServices } from "../game-recorder.ts";
import type { MeaningLoader } from "../meanings.ts";
import type { Choices } from "../preferences.ts";
import { rankOf, type Subscriber } from "../searches/request.ts";
import type { Searches } from "../searches/searches.ts";
import type { Facts } from "../view/facts.ts";
import { leadFrom } from "../view/lead.ts";
import { screenOf } from "../view/screens.ts";
import { helpOnShow } from "../view/spoilers.ts";
import { contextOf, type GameContext } from "./context.ts";
import { onAction, onPrivateUse, onReading, onRecorded } from "./events.ts";
import { isFinished, kindOf } from "./game-kind.ts";
import { isStrangersBoard } from "./identity.ts";
import { logHelp } from "./logged-help.ts";
import { type Needs, needsOf } from "./requests.ts";
import { readState, type State } from "./state.ts";
import { GuessWatch } from "./told.ts";

/** Who has a session's panel in sight. */
export type Audience = "nobody" | "page" | "popup";

export interface Services extends RecorderServices {
  readonly searches: Searches;
  readonly meanings: MeaningLoader;
  readonly lengths: { isReady(length: number): boolean };
  now(): number;
  choices(): Choices;
  draft(): Draft;
  /** Asks for the views to be sent again: at once, or at leisure. */
  changed(urgent: boolean): void;
}

/**
 * One source of boards: a tab, the board entered by hand, or a practice game. Every event ends in `update`, which
 * alone changes the searches and stores the state. The screen is a pure function of the state and the results.
 */
export class Session implements Subscriber {
  reading: PageReading | null = null;
  /** Higher for a session that was used later. */
  recency = 0;
  /** Whether the board was last supplied from a private window. */
  isPrivate = false;
  private state: State;
  private stored: State;
  private audience: Audience = "nobody";
  private context: GameContext | null = null;
  private fault: InputError | null = null;
  /** The answer of a loss as it was last typed into the board entered by hand. The review may be given another. */
  private typedAnswer: Word | null = null;
  private readonly guessWatch = new GuessWatch();
  private readonly recorder: GameRecorder;

  constructor(
    private readonly id: string,
    private readonly services: Services,
  ) {
    this.state = readState(services.store.get(id));
    this.stored = this.state;
    this.recorder = new GameRecorder(id, services, () => this.onRecorderIdle());
  }

  /** Whether a stop of the worker now would cut something short. */
  get busy(): boolean {
    return this.recorder.busy || this.services.searches.isBusy(this);
  }

  get key(): string {
    return this.reading ? boardKey(this.reading) : "";
  }

  /** The number of candidates, while there is a game to play. */
  get count(): number | null {
    const survey = this.context?.survey;
    return survey?.status === "playing" || survey?.status === "no-words" ? survey.candidates.length : null;
  }

  /** What there is to say about the record. */
  get note(): RecordNote | null {
    const { reading, state, context } = this;
    const { record } = this.services.choices().settings;
    if (reading?.kind !== "board" || !context) return null;
    return state.game.isPrivate && record && isFinished(reading) ? { kind: "private" } : this.recorder.note(record);
  }

  screen(): Screen {
    const { reading, context, state } = this;
    const isHeld = reading?.kind === "board" && (context ? state.game.isHeld : isStrangersBoard(state, reading));
    return isHeld ? { kind: "finished" } : screenOf(reading, this.fault, this.facts());
  }

  /** Null when the source has gone, which ends its searches. */
  read(reading: PageReading | null): void {
    if (!reading || boardKey(reading) !== this.key) this.guessWatch.reset();
    this.reading = reading;
    if (reading?.kind === "board" && kindOf(reading) === "manual")
      this.recorder.followDraft(reading, this.services.draft());
    this.update();
  }

  act(action: BoardAction): void {
    const { reading, context, services } = this;
    if (reading?.kind !== "board" || !context) return;
    this.state = onAction(this.state, action, reading, services.choices().settings);
    if (action.type === "claim") this.recorder.refresh(services.choices().settings.record);
    this.update();
    if (action.type === "resume") services.searches.resume(this);
  }

  editRecord(edit: RecordEdit): Promise<void> {
    return this.recorder.edit(edit);
  }

  /** Call it when the record may have been changed elsewhere. */
  rereadRecord(): void {
    this.recorder.refresh();
    this.update();
  }

  watch(audience: Audience): void {
    if (audience === this.audience) return;
    this.audience = audience;
    this.update();
  }

  rank(asked: boolean): number {
    if (this.reading?.puzzle.startsWith("record")) return rankOf("look-up");
    if (this.reading && kindOf(this.reading) === "practice") return rankOf("practice", this.recency);
    if (!asked) return rankOf("game-unasked", this.recency);
    return rankOf(this.audience === "popup" ? "popup" : "game", this.recency);
  }

  onProgress(milestone: boolean): void {
    if (milestone) this.update();
    this.services.changed(milestone);
  }

  /** Brings all else in line with the reading, the state, the settings and the results. */
  update(): void {
    const { searches, store, meanings } = this.services;
    this.updateContext();
    searches.subscribe(this, this.needs()?.requests ?? []);
    const facts = this.facts();
    if (facts) {
      this.noteWhatIsShown(facts);
      this.recorder.follow(facts, this.state);
      if (facts.reveals.shown.some((what) => what !== "count")) meanings.prepare(facts.reading.variant.length);
    }
    if (this.state !== this.stored) void store.set(this.id, this.state);
    this.stored = this.state;
  }

  private updateContext(): void {
    const { reading, context: last } = this;
    this.context = null;
    this.fault = null;
    // Half-coloured rows are no board. After a reload they turn into the old one, which is still revealed.
    if (reading?.kind !== "board" || reading.flipping) return;
    if (!this.services.lengths.isReady(reading.variant.length)) return;
    try {
      const board = checkBoard(reading.rows, reading.variant);
      const { services } = this;
      const choices = services.choices();
      this.state = onReading(this.state, reading, choices.settings);
      const typedAnswer = kindOf(reading) === "manual" ? services.draft().answer : null;
      if (typedAnswer && typedAnswer !== this.typedAnswer) {
        this.state = onAction(this.state, { type: "answer", word: typedAnswer }, reading, choices.settings);
      }
      this.typedAnswer = typedAnswer;
      if (this.isPrivate) this.state = onPrivateUse(this.state);
      const [today, meaningOf] = [services.today(), services.meanings.meaningOf];
      this.context = contextOf(board, { reading, state: this.state, choices, today, meaningOf }, last);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.fault = error;
    }
  }

  /** Notes the help, the promises and the best guess that the screen gives. */
  private noteWhatIsShown(facts: Facts): void {
    const { helpLog, now } = this.services;
    const shown = this.count === null ? NO_HELP : helpOnShow(facts);
    this.state = logHelp(helpLog, this.state, shown, facts, this.recorder.gameOn(facts.reading));
    this.state = this.guessWatch.note(this.state, shown.guess && this.audience !== "nobody" ? facts : null, now());
  }

  private onRecorderIdle(): void {
    const { reading, context, services } = this;
    if (reading?.kind === "board" && context) {
      const recorded = this.recorder.gameOn(reading);
      if (recorded) this.state = onRecorded(this.state, recorded, reading, services.choices().settings);
    }
    this.onProgress(true);
  }

  private needs(): Needs | null {
    const { context, state } = this;
    const { searches, choices } = this.services;
    const { settings } = choices();
    const watched = this.audience !== "nobody";
    const recorded = this.reading?.kind === "board" ? this.recorder.gameOn(this.reading) : null;
    const lacksReport = recorded !== null && needsReview(recorded);
    return context && needsOf({ context, state, settings, watched, lacksReport, resultOf: searches.resultOf });
  }

  private facts(): Facts | null {
    const { reading, context } = this;
    const results = this.needs()?.results;
    if (reading?.kind !== "board" || !context || !results) return null;
    const { reveals, game, told } = this.state;
    const replaces = told.guesses.findLast((guess) => guess !== leadFrom({ results, context })?.advice.guess) ?? null;
    const { settings } = this.services.choices();
    const { meaningOf } = this.services.meanings;
    const { help } = this.recorder.gameOn(reading) ?? game;
    const meaningsPhase = this.services.meanings.phaseOf(reading.variant.length);
    const { answer } = game;
    return { reading, context, settings, reveals, help, answer, replaces, results, meaningOf, meaningsPhase };
  }
}

// Which searches a session needs, as a pure function of its state and of the results so far.

import type { CoachedCheck, CoachedReview } from "../../coach/types.ts";
import { firstRows, guessesLeftOn } from "../../game/board.ts";
import { FOLDS } from "../../protocol/answers.ts";
import type { Reveal } from "../../protocol/messages.ts";
import type { Settings } from "../../protocol/settings.ts";
import {
  type Advice,
  type Alternatives,
  FAMILIAR_MARGIN,
  type FamiliarAdvice,
  isExact,
  type Question,
  type StrategyName,
} from "../../solver/types.ts";
import type { Allowance, Result, SearchRequest, Task } from "../searches/request.ts";
import type { Results } from "../view/facts.ts";
import { needsOdds } from "../view/lead.ts";
import { FOR_GUARANTEE, FOR_HINTS, FOR_RECORD, FOR_SIGN, isQuickToReview } from "./allowances.ts";
import type { GameContext, Variation } from "./context.ts";
import type { State } from "./state.ts";
import { adviceTask, alternativesTask, candidateTask, checkTask, guessToTryTask, reviewTask } from "./tasks.ts";

const NOT_NEEDED: Result<never> = { value: null, phase: "done" };

export interface Situation {
  readonly context: GameContext;
  readonly state: State;
  readonly settings: Settings;
  /** Whether a panel of this session is in sight. */
  readonly watched: boolean;
  /** Whether the record is waiting for the game's scores. */
  readonly lacksReport: boolean;
  resultOf<T>(task: Task<T>): Result<T>;
}

export interface Needs {
  readonly requests: readonly SearchRequest<unknown>[];
  readonly results: Results;
}

export function needsOf(situation: Situation): Needs {
  const list = new RequestList(situation);
  const advice = list.advice();
  const toTry = list.toTry(advice);
  const results: Results = {
    advice,
    beside: list.beside(advice),
    candidate: list.candidate(advice),
    toTry,
    exact: list.exact({}, toTry),
    alternatives: list.runnersUp(advice),
    check: list.check({}),
    inNormal: situation.context.mode === "unknown" ? list.inNormal() : null,
    review: list.review(),
  };
  return { requests: list.requests, results };
}

/** Each method adds the requests behind one result, if anything needs that, and looks up how it stands. */
class RequestList {
  readonly requests: SearchRequest<unknown>[] = [];
  private readonly context: GameContext;
  /** A strategy that proves a worst case: the chosen one, or else `minimax`. */
  private readonly exactly: Variation;

  constructor(private readonly situation: Situation) {
    this.context = situation.context;
    this.exactly = isExact(this.context.question.strategy) ? {} : { strategy: "minimax", depth: 1 };
  }

  advice(): Result<FamiliarAdvice> {
    const { question, survey } = this.context;
    const asked = this.shows("guess");
    // With no row played the search can take hours, and most players never ask for an opener.
    if (!asked && (survey.status !== "playing" || question.board.length === 0)) return NOT_NEEDED;
    return this.request<FamiliarAdvice>(this.advise({}), { share: 3, asked, allowance: FOR_GUARANTEE });
  }

  beside({ value: own }: Result<Advice>): Result<Advice> {
    const familiarMargin = needsOdds(own, this.context.question) ? FAMILIAR_MARGIN : undefined;
    const strategy = besideOf(this.context.question.strategy);
    return this.shows("guess")
      ? this.request(this.advise({ strategy, depth: 1, familiarMargin }), { share: 1 })
      : NOT_NEEDED;
  }

  candidate({ value }: Result<FamiliarAdvice>): Results["candidate"] {
    const { survey, inputFor } = this.context;
    const guess = (value?.familiar ?? value)?.guess;
    if (!this.shows("guess") || !guess || survey.candidates.includes(guess)) return null;
    const { value: best, phase } = this.request(candidateTask(inputFor(this.exactly)), { share: 2 });
    return phase === "done" ? best : null;
  }

  /** Unasked, it waits for an open panel and for the guarantee, and no view gets it. */
  toTry({ value: advice }: Result<Advice>): Results["toTry"] {
    const asked = this.shows("hints");
    if (!asked && (!this.situation.watched || !advice?.guess || advice.proof === "none")) return NOT_NEEDED;
    const task = guessToTryTask(this.context.inputFor(this.exactly));
    const result = this.request(task, { share: 4, asked, allowance: FOR_HINTS });
    return asked ? result : NOT_NEEDED;
  }

  /**
   * The hints need it only once they have their word, and only until it tells how the game stands. The check's figures
   * need all of it.
   */
  exact(variation: Variation, toTry: Results["toTry"] = NOT_NEEDED): Result<Advice> {
    if (!(toTry.value && toTry.phase === "done") && !this.shows("figures")) return NOT_NEEDED;
    const task = this.advise({ ...this.exactly, ...variation });
    const asked = this.shows("figures") || !tellsStanding(this.situation.resultOf(task).value, this.context.question);
    const result = this.request(task, { share: 2, asked });
    return asked ? result : { ...result, phase: "done" };
  }

  runnersUp({ value: best, phase }: Result<Advice>): Result<Alternatives> {
    const isOpen = this.shows("guess") && this.situation.state.reveals.unfolded.includes(FOLDS.figures);
    if (!isOpen || !best || phase !== "done" || !isExact(this.context.question.strategy)) return NOT_NEEDED;
    return this.request(alternativesTask(this.context.inputFor({}), best), { share: 1 });
  }

  check(variation: Variation): Result<CoachedCheck> {
    const { state, settings } = this.situation;
    const asked = this.shows("check");
    const forSign = settings.checkAsTyped && this.context.survey.status === "playing";
    if (!state.reveals.checked || !(asked || forSign)) return NOT_NEEDED;
    const task = checkTask(this.context.inputFor({ ...this.exactly, ...variation }), state.reveals.checked);
    return this.request(task, { share: 4, asked, ...(forSign && { allowance: FOR_SIGN }) });
  }

  inNormal(): Results["inNormal"] {
    const normal: Variation = { rule: "normal" };
    const advice = this.shows("guess") ? this.request(this.advise(normal), { share: 2 }) : NOT_NEEDED;
    return { advice, exact: this.exact(normal), check: this.check(normal) };
  }

  review(): Result<CoachedReview> {
    const { state, lacksReport } = this.situation;
    const { question, survey, inputFor } = this.context;
    const asked = state.reveals.shown.includes("review");
    if (survey.status !== "won" && survey.status !== "lost") return NOT_NEEDED;
    const forRecord = lacksReport && isQuickToReview(question);
    if (!asked && !forRecord) return NOT_NEEDED;
    const opening = inputFor({ ...this.exactly, board: firstRows(question.board, 0) });
    const task = reviewTask(inputFor(this.exactly), opening, state.game.answer ?? null);
    return this.request(task, { share: 1, asked, ...(forRecord && { allowance: FOR_RECORD }) });
  }

  private shows(what: Reveal): boolean {
    return this.context.survey.status === "playing" && this.situation.state.reveals.shown.includes(what);
  }

  private advise(variation: Variation): Task<FamiliarAdvice> {
    return adviceTask(this.context.inputFor(variation));
  }

  /** What is asked for in a panel that nobody sees does not count as asked for. */
  private request<T>(task: Task<T>, how: { share: number; asked?: boolean; allowance?: Allowance<T> }): Result<T> {
    this.requests.push({ ...task, ...how, asked: this.situation.watched && (how.asked ?? true) });
    return this.situation.resultOf(task);
  }
}

/** Whether it is known if a win is certain, and if so whether a guess is to spare. `average` never proves the latter. */
function tellsStanding(advice: Advice | null, { board, strategy }: Question): boolean {
  if (!advice || advice.proof === "none") return false;
  const hasSpare = (advice.worstCase ?? Infinity) < guessesLeftOn(board);
  return advice.proof !== "guarantee" || hasSpare || strategy === "average";
}

/** The strategy whose guess stands below the leading one. */
export function besideOf(leading: StrategyName): StrategyName {
  return isExact(leading) ? "odds" : "minimax";
}

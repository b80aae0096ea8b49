import type { InputError } from "../../game/errors.ts";
import type { Guarded } from "../../protocol/answers.ts";
import type { BoardReading, PageReading } from "../../protocol/page-reading.ts";
import { typedGuess } from "../../protocol/page-reading.ts";
import type { Game, Playing, Screen, Source } from "../../protocol/view.ts";
import { kindOf } from "../session/game-kind.ts";
import { checkOf, signOf } from "./check.ts";
import { countOf } from "./common.ts";
import type { Facts } from "./facts.ts";
import { guessOf, wordsNamed } from "./guess.ts";
import { hintsOf, isTrapAhead } from "./hints.ts";
import { reviewOf } from "./review.ts";
import { mayShow, verdictTells } from "./spoilers.ts";
import { meaningsOf, wordsAt } from "./words.ts";

/** What a panel is to show. A board has no `facts` while its tiles flip, or if it has a `fault`. */
export function screenOf(reading: PageReading | null, fault: InputError | null, facts: Facts | null): Screen {
  if (!reading) return { kind: "waiting" };
  // The page's text may hold today's answer.
  if (reading.kind === "elsewhere") return { kind: "elsewhere" };
  if (reading.kind !== "board") return reading;
  const { rows } = reading;
  if (fault) return { kind: "contradiction", rows, message: fault.message, culprits: [...fault.rows] };
  if (!facts) return { kind: "flipping", rows };
  const { mode, modeLocked, survey } = facts.context;
  const game: Game = { variant: reading.variant, rows, mode, modeLocked, source: sourceOf(reading) };
  if (survey.status !== "won" && survey.status !== "lost") return playingScreen(game, facts);
  return { kind: "over", ...game, review: facts.reveals.shown.includes("review") ? reviewOf(facts) : null };
}

function sourceOf(reading: BoardReading): Source {
  if (kindOf(reading) === "manual") return "hand";
  if (reading.visual) return "looks";
  return reading.puzzle === "custom" ? "custom" : "game";
}

function playingScreen(game: Game, facts: Facts): Playing {
  const { reading, context, reveals, settings } = facts;
  const reveal = <T>(what: "words" | "guess" | "check", content: (facts: Facts) => T): Guarded<T> => {
    if (!reveals.shown.includes(what)) return null;
    return mayShow(what, facts) ? content(facts) : "confirm";
  };
  const words = reveal("words", () => wordsAt(context));
  const guess = reveal("guess", guessOf);
  const listed = words && words !== "confirm" ? [...words.words, ...words.rarerWords].map(([word]) => word) : [];
  const advised = guess !== "confirm" && guess?.pick ? wordsNamed(guess.pick) : [];
  return {
    kind: "playing",
    ...game,
    typed: reading.typed,
    safest: context.safest,
    count: settings.alwaysCount || reveals.shown.includes("count") ? countOf(context) : null,
    hints: reveals.shown.includes("hints") ? hintsOf(facts) : null,
    trapAhead: isTrapAhead(facts),
    words,
    guess,
    check: typedGuess(reading) !== "" ? reveal("check", checkOf) : null,
    sign: settings.checkAsTyped && !verdictTells(facts) ? signOf(facts) : null,
    meanings: meaningsOf([...listed, ...advised], facts),
  };
}

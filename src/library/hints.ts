import { findGuessToTry } from "../coach/hints/index.ts";
import { ladderFor, standingOf } from "../coach/index.ts";
import { meaningOf } from "../coach/meanings.ts";
import {
  type Advice,
  alternatives,
  during,
  mapWork,
  type Question,
  run,
  solve,
  until,
  type Work,
} from "../solver/index.ts";
import { copyOf, HINT_FIELDS } from "./fields.ts";
import type { Hints } from "./types.ts";

/** The hints, which need no exact search, and how the game stands, which needs its worst case whatever the strategy. */
export function* hintsWithStanding(asked: Question): Work<Hints> {
  const question: Question = { ...asked, strategy: "minimax", depth: 1, everyday: undefined };
  const ladder = ladderFor(question, run(findGuessToTry(question)).guess, meaningOf);
  const hints = ladder.hints.map((hint) => copyOf(hint, HINT_FIELDS));
  const asHints = (advice: Advice, trap: boolean | null): Hints => ({
    standing: standingOf(question, ladder, { advice, trap }),
    hints,
  });
  const isSettled = ({ proof }: Advice): boolean => proof === "minimax" || proof === "full";
  const advice = yield* during(until(solve(question), isSettled), (soFar) => asHints(soFar, null));
  return yield* mapWork(
    alternatives(question, advice),
    ({ trap }) => asHints(advice, trap),
    ({ trap }) => trap !== null,
  );
}

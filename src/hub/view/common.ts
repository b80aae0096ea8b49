import { chancesFor } from "../../coach/chances.ts";
import type { Chances } from "../../coach/types.ts";
import type { CountView, Figures } from "../../protocol/answers.ts";
import type { GameContext } from "../session/context.ts";

/** Keeps each result for as long as its context lives, since a view is made anew many times a second. */
export function perContext<Args extends unknown[], T>(
  compute: (context: GameContext, ...args: Args) => T,
): (context: GameContext, ...args: Args) => T {
  const known = new WeakMap<GameContext, { args: Args; value: T }>();
  return (context, ...args) => {
    const last = known.get(context);
    if (last?.args.every((arg, index) => arg === args[index])) return last.value;
    const value = compute(context, ...args);
    known.set(context, { args, value });
    return value;
  };
}

export const chancesAt: (context: GameContext) => Chances = perContext(({ question }) => chancesFor(question));

export function countOf({ survey: { candidates, rarer, list, widened } }: GameContext): CountView {
  return { scope: { count: candidates.length, list: list.name, widened }, rarer: rarer.length };
}

/** Copies the numbers alone, so that no word or plan rides along. */
export function figuresOf({ worstCase, total, winnable, proof }: Figures): Figures {
  return { worstCase, total, winnable, proof };
}

import { chancesFor } from "../../coach/chances.ts";
import type { Chances } from "../../coach/types.ts";
import type { CountView, Figures } from "../../protocol/answers.ts";
import type { Position } from "../session/position.ts";

/** Keeps each result for as long as its position lives, since a view is made anew many times a second. */
export function perPosition<Args extends unknown[], T>(
  compute: (position: Position, ...args: Args) => T,
): (position: Position, ...args: Args) => T {
  const known = new WeakMap<Position, { args: Args; value: T }>();
  return (position, ...args) => {
    const last = known.get(position);
    if (last?.args.every((arg, index) => arg === args[index])) return last.value;
    const value = compute(position, ...args);
    known.set(position, { args, value });
    return value;
  };
}

export const chancesAt: (position: Position) => Chances = perPosition(({ question }) => chancesFor(question));

export function countOf({ survey: { candidates, rarer, list, widened } }: Position): CountView {
  return { scope: { count: candidates.length, list: list.name, widened }, rarer: rarer.length };
}

/** Copies the numbers alone, so that no word or plan rides along. */
export function figuresOf({ worstCase, total, winnable, proof }: Figures): Figures {
  return { worstCase, total, winnable, proof };
}

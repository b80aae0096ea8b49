// The phrases that the coach's sentences share.
import type { Sayable } from "../words/gate.ts";

export function upper(text: string): string {
  return text.toUpperCase();
}

/** The only way for a word to get into a sentence. */
export function spell(word: Sayable): string {
  return word.toUpperCase();
}

export function capitalised(text: string): string {
  return upper(text.slice(0, 1)) + text.slice(1);
}

/** "B, M and P". The first use of `Intl` in a process takes some 20 ms, which the first advice would wait for. */
export function listOf(items: readonly string[], conjunction: "and" | "or"): string {
  return items.length < 2 ? items.join() : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** "1,204". A small number is written without `Intl`, for the same reason. */
export function formatCount(count: number): string {
  return count < 1000 ? String(count) : count.toLocaleString("en-US");
}

/** Letters in capitals and in alphabetical order, so that they spell nothing. */
export function lettersOf(letters: Iterable<string>, conjunction: "and" | "or"): string {
  return listOf([...letters].sort().map(upper), conjunction);
}

/** "an L", "a U" */
export function aLetter(letter: string): string {
  return `${"aefhilmnorsx".includes(letter) ? "an" : "a"} ${upper(letter)}`;
}

/** "1 word", "1,204 words" */
export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** A chance as the fraction that a person would say, rounded as befits an estimate. */
function fractionOf(chance: number): [number, number] {
  if (chance >= 0.985) return [99, 100];
  if (chance >= 0.925) return [19, 20];
  if (Math.abs(chance - 2 / 3) < 0.02) return [2, 3];
  if (Math.abs(chance - 3 / 4) < 0.02) return [3, 4];
  if (chance >= 0.37) return Math.round(10 * chance) === 5 ? [1, 2] : [Math.round(10 * chance), 10];
  const among = 1 / Math.max(chance, 1e-6);
  const step = among < 12 ? 1 : among < 50 ? 5 : 10 ** Math.floor(Math.log10(among));
  return [1, Math.round(among / step) * step];
}

/** "1 in 800", "6 in 10" */
export function oddsPhrase(chance: number): string {
  const [times, among] = fractionOf(chance);
  return `${times} in ${formatCount(among)}`;
}

/** "1 time in 800", "6 times in 10" */
export function timesPhrase(chance: number): string {
  const [times, among] = fractionOf(chance);
  return `${counted(times, "time")} in ${formatCount(among)}`;
}

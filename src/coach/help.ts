import type { Help } from "./types.ts";

export const NO_HELP: Help = { hints: 0, count: false, words: false, guess: false, check: false };

export function isUnaided({ hints, count, words, guess, check }: Help): boolean {
  return hints === 0 && !count && !words && !guess && !check;
}

/** All the help that either of two accounts of one game tells of. */
export function mergeHelp(a: Help, b: Help): Help {
  return {
    hints: Math.max(a.hints, b.hints),
    count: a.count || b.count,
    words: a.words || b.words,
    guess: a.guess || b.guess,
    check: a.check || b.check,
  };
}

/** The help that was taken on two boards of one puzzle. */
export function addHelp(a: Help, b: Help): Help {
  return { ...mergeHelp(a, b), hints: a.hints + b.hints };
}

const NAMES = { count: "word count", check: "guess check", words: "word list", guess: "best guess" } as const;
const SHOWN = Object.keys(NAMES) as (keyof typeof NAMES)[];

/** "no hints", or what was used: "2 hints, word list". */
export function describeHelp(help: Help): string {
  const hints = help.hints > 0 ? [`${help.hints} ${help.hints === 1 ? "hint" : "hints"}`] : [];
  return [...hints, ...SHOWN.filter((kind) => help[kind]).map((kind) => NAMES[kind])].join(", ") || "no hints";
}

/** The reverse of `describeHelp`. */
export function readHelp(text: string): Help {
  const shown = Object.fromEntries(SHOWN.map((kind) => [kind, text.includes(NAMES[kind])]));
  return { ...NO_HELP, ...shown, hints: Number(/(\d{1,4}) hint/.exec(text)?.[1] ?? 0) };
}

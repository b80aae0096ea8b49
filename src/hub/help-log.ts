// The help taken on the latest boards, stored as `{ version: 1, days: [{ day, help, id? }] }`. A game is often begun in
// one tab and finished in another, or by hand, hours later, and its record must still tell of the help.

import * as v from "valibot";
import { mergeHelp, NO_HELP } from "../coach/help.ts";
import type { Help } from "../coach/types.ts";
import { fieldsOf, versionAfterChange } from "../protocol/settings.ts";
import { HelpSchema } from "../record/format.ts";
import type { Day } from "../words/days.ts";
import type { Store } from "./storage.ts";

const KEY = "help";
const VERSION = 1;
const MAX_BOARDS = 50;

/** The game's own page has its day as its id. A board that is no day's puzzle has an empty day. */
const LoggedSchema = v.pipe(
  v.object({ day: v.string(), help: HelpSchema, id: v.optional(v.string()) }),
  v.transform(({ day, help, id = day }) => ({ day, help, id })),
);

type Logged = v.InferOutput<typeof LoggedSchema>;

export function isSameHelp(a: Help, b: Help): boolean {
  return (Object.keys(a) as (keyof Help)[]).every((kind) => a[kind] === b[kind]);
}

export class HelpLog {
  constructor(private readonly store: Store) {}

  of(id: string): Help {
    return this.boards().find((board) => board.id === id)?.help ?? NO_HELP;
  }

  /** The other boards of that day. */
  beside(id: string, day: Day): Logged[] {
    return this.boards().filter((board) => board.day === day && board.id !== id);
  }

  note(id: string, day: Day | null, taken: Help): void {
    const boards = this.boards();
    const old = boards.find((board) => board.id === id);
    const board = { day: day ?? "", help: mergeHelp(old?.help ?? NO_HELP, taken), id };
    if (isSameHelp(board.help, old?.help ?? NO_HELP) && (!old || old.day === board.day)) return;
    const days = [...boards.filter((each) => each !== old), board].slice(-MAX_BOARDS);
    void this.store.set(KEY, { version: versionAfterChange(this.store.get(KEY), VERSION), days });
  }

  private boards(): Logged[] {
    return v.parse(v.fallback(v.array(LoggedSchema), []), fieldsOf(this.store.get(KEY)).days);
  }
}

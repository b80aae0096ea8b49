import { NO_HELP } from "../../coach/help.ts";
import type { Help } from "../../coach/types.ts";
import type { RecordedGame } from "../../record/format.ts";
import type { HelpLog } from "../help-log.ts";
import type { Facts } from "../view/facts.ts";
import { onHelp } from "./events.ts";
import { helpIdOf, puzzleDayOf } from "./outcome.ts";
import type { State } from "./state.ts";

/** Adds the help on show to the log, and gives the state with that and all that any tab has logged for the board. */
export function logHelp(log: HelpLog, before: State, shown: Help, facts: Facts, recorded: RecordedGame | null): State {
  const { reading, settings } = facts;
  const id = settings.record && !before.game.isPrivate ? helpIdOf(reading) : null;
  const state = onHelp(before, shown, id ? log.of(id) : NO_HELP);
  // The help goes with a game that the player has given another day, or none.
  const day = recorded ? (recorded.kind === "puzzle" ? recorded.day : null) : puzzleDayOf(reading);
  if (id) log.note(id, day, state.game.help);
  return state;
}

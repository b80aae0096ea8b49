import { colour } from "../../src/game/colours.ts";
import { Rig } from "./rig.ts";

const WORDS = "cloud could blunt chunk flunk fluff bough cough dough raise tumpy fight light might night sight tight";

/** On a short list a review takes moments. A fast clock lets it finish within what an unasked search is allowed. */
export async function startSmall(settings = {}) {
  const rig = await Rig.start({ ...settings, list: "custom" });
  const list = { name: "few", words: WORDS.split(" ") };
  Object.assign(rig.local.items, { answers: list, guesses: list });
  rig.pace = 0.1;
  await rig.restart();
  return rig;
}

export const gamesIn = async (rig: Rig) => (await rig.record.read()).games;

/** The past answers, as "2026-03-10 fight". */
export const pastOf = (rig: Rig) =>
  (rig.local.items.past?.answers ?? []).map(({ date, word }) => `${date} ${word}`).sort();

/** The board of these guesses. Its answer is the last of them, unless it is given. */
export function boardOf(guesses: string, answer = guesses.split(" ").at(-1)) {
  return guesses
    .split(" ")
    .map((guess) => `${guess}:${colour(guess, answer)}`)
    .join(" ");
}

/** A panel for hand entry. `edit` takes one of the editor's own edits. */
export async function handPanel(rig: Rig, tab = 99) {
  const panel = await rig.popup(tab);
  await panel.act({ type: "manual", on: true });
  const edit = async (change, ...args) => {
    const changed = change(panel.view.draft, ...args);
    await panel.act({ type: "draft", draft: changed.draft ?? changed });
    await rig.run();
  };
  const editRecord = async (change) => {
    await panel.act({ type: "edit-record", edit: change });
    await rig.run();
  };
  return Object.assign(panel, { edit, editRecord });
}

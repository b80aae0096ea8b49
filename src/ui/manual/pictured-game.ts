import { isWon } from "../../game/board.ts";
import { InputError } from "../../game/errors.ts";
import { checkVariant, WORDLE } from "../../game/variant.ts";
import type { PictureReading } from "../../picture/types.ts";
import { type Draft, type EnteredRow, withChange } from "../../protocol/draft.ts";
import { localDay } from "../../words/days.ts";
import { beginGame } from "./edits.ts";
import { hasEnded, isLeftOver } from "./progress.ts";
import { hold } from "./typing.ts";

/** A picture of the game on the board adds its rows, and one of another game replaces it. */
export function takePicture(draft: Draft, picture: PictureReading): Draft {
  const { length } = picture;
  const typed = picture.typed.length === length ? picture.typed : "";
  if (picture.rows.length === 0 && typed === "") {
    throw new InputError("no-words", "No guess has been played on the board in that picture");
  }
  const rows = picture.rows.map(({ guess, colours }, index) => {
    const unsure = picture.unsure.filter(({ row }) => row === index + 1).map(({ column }) => column - 1);
    return { guess, colours, unsure };
  });
  if (length === draft.variant.length && rows.length <= draft.variant.maxGuesses && isSameGame(draft, rows)) {
    const merged = [...rows.map((row, index) => settled(row, draft.rows[index])), ...draft.rows.slice(rows.length)];
    return hold(withChange(draft, { rows: merged, resumed: localDay() }), merged.length > rows.length ? "" : typed);
  }
  // A picture does not tell how many rows a longer game has, so it is taken to have one more than were played.
  const maxGuesses = rows.length > WORDLE.maxGuesses ? rows.length + Number(!isWon(rows)) : WORDLE.maxGuesses;
  return hold(beginGame(draft, checkVariant({ length, maxGuesses }), rows), typed);
}

function isSameGame(draft: Draft, rows: readonly EnteredRow[]): boolean {
  const shared = draft.rows.slice(0, rows.length);
  const agreeIn = (part: "guess" | "colours"): boolean =>
    shared.every((old, index) => {
      const row = rows[index] as EnteredRow;
      const unsure = [...(old.unsure ?? []), ...(row.unsure ?? [])];
      const isOpen = part === "colours" && old.colouring === "assumed";
      return isOpen || [...old[part]].every((sign, place) => sign === row[part][place] || unsure.includes(place));
    });
  if (shared.length === 0 || !agreeIn("guess")) return false;
  // Many players open with the same word every day, and it often gets the same colours.
  if (isLeftOver(draft) || hasEnded(draft)) return shared.length > 1 && agreeIn("colours");
  return rows.length >= draft.rows.length || agreeIn("colours");
}

/** The pictured row, with its doubts settled by what the board already has. */
function settled(row: EnteredRow, old: EnteredRow | undefined): EnteredRow {
  if (!old?.guess) return row;
  const known = (row.unsure ?? []).filter((place) => !old.unsure?.includes(place));
  const coloured = known.filter((place) => old.colouring !== "assumed" && old.colours[place] !== "?");
  const mix = (part: "guess" | "colours", places: readonly number[]): string =>
    [...row[part]].map((sign, place) => (places.includes(place) ? old[part][place] : sign)).join("");
  const unsure = row.unsure?.filter((place) => !coloured.includes(place));
  return { guess: mix("guess", known), colours: mix("colours", coloured), unsure };
}

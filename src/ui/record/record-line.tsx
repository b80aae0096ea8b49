import type { JSX } from "preact";
import { isWon } from "../../game/board.ts";
import type { RecordNote } from "../../protocol/record-messages.ts";
import type { RecordEdit } from "../../record/edits.ts";
import type { Act } from "../act.ts";
import { DisputeQuestion } from "./dispute.tsx";

interface RecordLineProps {
  readonly note: RecordNote;
  /** Whether to link to the record's page. */
  readonly links: boolean;
  readonly act: Act;
}

/** What became of a finished game in the record, and what the player can do about that. */
export function RecordLine({ note, links, act }: RecordLineProps): JSX.Element | null {
  const edit = (change: RecordEdit): void => act({ type: "edit-record", edit: change });
  const link = (label: string, onClick: () => void): JSX.Element => (
    <button type="button" class="link" onClick={onClick}>
      {label}
    </button>
  );
  switch (note.kind) {
    case "dispute":
      return (
        <DisputeQuestion key={note.games.map(({ id, day }) => id + day).join()} games={note.games} onEdit={edit} />
      );
    case "kept":
      return links ? (
        <div class="record-line">
          {link("See your record", () => act({ type: "open", page: "record" }))}
          {note.game.origin === "hand" && link("Remove this game", () => edit({ type: "delete", id: note.game.id }))}
        </div>
      ) : null;
    case "cleared":
      return (
        <div class="record-line note">
          Your {isWon(note.game.rows) ? `win in ${note.game.rows.length}` : "loss"} stays in your record.
          {link("Remove it", () => edit({ type: "delete", id: note.game.id }))}
        </div>
      );
    case "left-out":
      return (
        <div class="record-line note">
          This game is not in your record. {link("Add it", () => act({ type: "claim" }))}
        </div>
      );
    case "private":
      return <p class="record-line note">A game in a private window is not recorded.</p>;
    case "failed":
      return (
        <p class="warning" role="alert">
          The browser could not update your record. {link("Try again", () => act({ type: "claim" }))}
        </p>
      );
  }
}

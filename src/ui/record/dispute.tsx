import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameOutline } from "../../protocol/record-messages.ts";
import type { RecordEdit } from "../../record/edits.ts";
import { SmallBoard } from "../tiles.tsx";
import { formatDay } from "./dates.ts";
import { DayForm } from "./day-form.tsx";

const ORIGIN_NAMES: Readonly<Record<GameOutline["origin"], string>> = {
  page: "From the game",
  hand: "Entered by hand",
  file: "Imported",
  unknown: "Recorded earlier",
};

interface DisputeProps {
  /** The game that counts for now, and the disputed one. */
  readonly games: readonly [GameOutline, GameOutline];
  onEdit(edit: RecordEdit): void;
}

/** The question when a day has two different games. */
export function DisputeQuestion({ games, onEdit }: DisputeProps): JSX.Element {
  const [holder, disputed] = games;
  const [moving, setMoving] = useState<GameOutline | null>(null);
  const names =
    holder.origin === disputed.origin ? ["Earlier", "New"] : games.map(({ origin }) => ORIGIN_NAMES[origin]);
  return (
    <div class="dispute stack">
      <p role="status">
        <b>Two games for {formatDay(holder.day)}.</b> Which is right?
      </p>
      <div class="dispute-games">
        {games.map((game, index) => (
          <fieldset key={game.id}>
            <legend class="note">{names[index]}</legend>
            <SmallBoard rows={game.rows} label="Its guesses" />
            <button
              type="button"
              class="button"
              onClick={() => onEdit({ type: "prefer", id: game.id, rival: (index === 0 ? disputed : holder).id })}
            >
              Keep only this
            </button>
            <button type="button" class="link" aria-expanded={moving?.id === game.id} onClick={() => setMoving(game)}>
              Another day…
            </button>
          </fieldset>
        ))}
      </div>
      {moving ? (
        <DayForm
          key={moving.id}
          day={moving.day}
          onChoose={(day) => onEdit({ type: "redate", id: moving.id, day })}
          onCancel={() => setMoving(null)}
        />
      ) : (
        <button type="button" class="link" onClick={() => onEdit({ type: "set-apart", id: disputed.id })}>
          Keep both, the second as another game
        </button>
      )}
    </div>
  );
}

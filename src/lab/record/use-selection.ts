import { useMemo } from "preact/hooks";
import * as v from "valibot";
import { WORDLE } from "../../game/variant.ts";
import { RECORDED_KINDS, type RecordedGame } from "../../record/format.ts";
import { useRemembered } from "../remembered.ts";

/** `after` is the end of the latest game at the time of the choice. */
const ChosenSchema = v.nullable(v.object({ kind: v.picklist(RECORDED_KINDS), length: v.number(), after: v.number() }));

export interface GameSelection {
  readonly kind: RecordedGame["kind"];
  readonly length: number;
  /** The word lengths among the games of that kind. */
  readonly lengths: readonly number[];
  readonly games: readonly RecordedGame[];
  choose(kind: RecordedGame["kind"], length: number): void;
}

/** The games on show: those like the one that ended last, unless the player has chosen others since. */
export function useSelection(all: readonly RecordedGame[]): GameSelection {
  const [chosen, setChosen] = useRemembered("record", ChosenSchema, null);
  const last = all.reduce<RecordedGame | null>(
    (last, game) => ((game.ended ?? 0) > (last?.ended ?? 0) ? game : last),
    null,
  );
  const after = last?.ended ?? 0;
  const wanted =
    chosen && chosen.after >= after ? chosen : { kind: last?.kind ?? "puzzle", length: last?.variant.length };
  const { kind } = wanted;
  const lengths = [...new Set(all.filter((game) => game.kind === kind).map(({ variant }) => variant.length))].sort();
  const length =
    [wanted.length, WORDLE.length].find((each) => each && lengths.includes(each)) ?? lengths[0] ?? WORDLE.length;
  const games = useMemo(
    () => all.filter((game) => game.kind === kind && game.variant.length === length && !game.disputed),
    [all, kind, length],
  );
  return { kind, length, lengths, games, choose: (kind, length) => setChosen({ kind, length, after }) };
}

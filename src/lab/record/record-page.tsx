import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { RecordedGame } from "../../record/format.ts";
import { RadioGroup } from "../radio-group.tsx";
import { GameList } from "./game-list.tsx";
import { GuessChart } from "./guess-chart.tsx";
import { HabitSheet } from "./habit-sheet.tsx";
import { Keeping } from "./keeping.tsx";
import { OpenerSheet, OutcomeSheet } from "./sheets.tsx";
import { SkillChart } from "./skill-chart.tsx";
import { useHub } from "./use-hub.ts";
import { useRecord } from "./use-record.ts";

type Kind = RecordedGame["kind"];

const KINDS: Readonly<Record<Kind, { name: string; none: string }>> = {
  puzzle: { name: "Puzzles", none: "Finish a daily or archive puzzle, and it appears here with its review." },
  practice: { name: "Practice games", none: "Practice games from the lab appear here, apart from your puzzles." },
  other: { name: "Other", none: "Custom puzzles and games on other sites appear here." },
};

/** The player's finished games: a few pictures, each game's review, and the controls for keeping them. */
export function RecordPage(): JSX.Element {
  const { contents, failure, reload } = useRecord();
  const [kind, setKind] = useState<Kind>("puzzle");
  const games = useMemo(() => contents?.games.filter((game) => game.kind === kind) ?? [], [contents, kind]);
  const ungraded = useMemo(() => games.filter(({ report }) => !report).reverse(), [games]);
  const hub = useHub(ungraded, reload);
  return (
    <>
      <div class="lede">
        <div>
          <h2>Your record</h2>
          <p>
            {hub.isOn === false
              ? "The record is off: new games are not kept."
              : "Kept on this device, and nowhere else."}
          </p>
        </div>
        <RadioGroup label="Games" options={KINDS} value={kind} onChange={setKind} />
      </div>
      {failure && (
        <p class="warning" role="alert">
          The browser would not open the record. {failure}
        </p>
      )}
      {contents && games.length === 0 && (
        <section class="sheet" aria-label="No games yet">
          <h3>No games yet</h3>
          <p>{KINDS[kind].none}</p>
        </section>
      )}
      {games.length > 0 && (
        <div class="record" key={kind}>
          <div class="record-pictures">
            <OutcomeSheet games={games} />
            <HabitSheet games={games} />
            <GuessChart games={games} />
            <SkillChart games={games} />
            <OpenerSheet games={games} />
          </div>
          <GameList games={games} isGrading={hub.isGrading} />
        </div>
      )}
      {contents && <Keeping contents={contents} hub={hub} onChange={reload} />}
    </>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RecordEdit } from "../../record/edits.ts";
import type { RecordedGame } from "../../record/format.ts";
import { disputeIn } from "../../record/store.ts";
import { DisputeQuestion } from "../../ui/record/dispute.tsx";
import { reasonOf } from "../../ui/settings/file-picker.tsx";
import { counted } from "../../ui/wording.ts";
import { RadioGroup } from "../radio-group.tsx";
import { type GameActions, GameList } from "./game-list.tsx";
import { GuessChart } from "./guess-chart.tsx";
import { HabitSheet } from "./habit-sheet.tsx";
import { Keeping } from "./keeping.tsx";
import { OpenerSheet, StreakSheet } from "./sheets.tsx";
import { SkillChart } from "./skill-chart.tsx";
import { useHub } from "./use-hub.ts";
import { record, useRecord } from "./use-record.ts";
import { useSelection } from "./use-selection.ts";

const KINDS: Readonly<Record<RecordedGame["kind"], { name: string; none: string }>> = {
  puzzle: {
    name: "Puzzles",
    none: "Finish a daily or archive puzzle, and it appears here with its review. Or import your history below.",
  },
  practice: { name: "Practice games", none: "Practice games from the lab appear here, apart from your puzzles." },
  other: { name: "Other", none: "Custom puzzles and games on other sites appear here." },
};

const NO_GAMES: readonly RecordedGame[] = [];

async function storedGame(id: string): Promise<RecordedGame | null> {
  return (await record.read()).games.find((game) => game.id === id) ?? null;
}

/** The player's finished games: a few pictures, each game's review, and the controls for keeping them. */
export function RecordPage(): JSX.Element {
  const state = useRecord();
  const { contents, failure } = state;
  const all = contents?.games ?? NO_GAMES;
  const { kind, length, lengths, games, choose } = useSelection(all);
  const [open, setOpen] = useState<string | null>(null);
  const [deleted, setDeleted] = useState<RecordedGame | null>(null);
  const [refusal, setRefusal] = useState("");
  const hub = useHub(games, open, state);
  const dispute = disputeIn(all);
  const disputed = all.filter((game) => game.disputed);

  const attempt = (change: Promise<unknown>, gone: Promise<RecordedGame | null> | null = null): Promise<void> =>
    Promise.all([gone, change]).then(
      ([game]) => {
        setRefusal("");
        setDeleted(game);
      },
      (cause) => setRefusal(`Nothing was changed. ${reasonOf(cause)}`),
    );
  const actions: GameActions = {
    edit: (edit: RecordEdit) => {
      // Undo brings back the stored game, since the one on show may not have caught up with the last edit.
      const gone = edit.type === "delete" ? storedGame(edit.id) : null;
      void attempt(hub.follow(Promise.resolve(gone).then(() => record.edit(edit))), gone);
    },
    restore: (game) => void attempt(hub.follow(record.import({ games: [game], unreadable: [] }))),
  };
  const discard = (): void =>
    void attempt(hub.follow(record.edit(...disputed.map(({ id }) => ({ type: "delete" as const, id })))));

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
        <div class="actions">
          <RadioGroup label="Games" options={KINDS} value={kind} onChange={(kind) => choose(kind, length)} />
          {lengths.length > 1 && (
            <RadioGroup
              label="Word length"
              options={Object.fromEntries(lengths.map((each) => [each, { name: `${each} letters` }]))}
              value={String(length)}
              onChange={(each) => choose(kind, Number(each))}
            />
          )}
        </div>
      </div>
      {(failure || refusal) && (
        <p class="warning record-alert" role="alert">
          {refusal || `The browser would not open the record. ${failure}`}
        </p>
      )}
      {dispute && (
        <DisputeQuestion key={dispute.map(({ id, day }) => id + day).join()} games={dispute} onEdit={actions.edit} />
      )}
      {disputed.length > 1 && (
        <p class="note">
          {counted(disputed.length, "game")} wait for this question.{" "}
          <button type="button" class="link" onClick={discard}>
            Delete them, and keep the games that count now
          </button>
        </p>
      )}
      {contents && games.length === 0 && (
        <section class="sheet" aria-label="No games yet">
          <h3>No games yet</h3>
          <p>{KINDS[kind].none}</p>
        </section>
      )}
      <div class="record" key={`${kind} ${length}`}>
        {games.length > 0 && (
          <div class="record-pictures">
            <StreakSheet games={games} />
            <GuessChart games={games} />
            <HabitSheet games={games} />
            <SkillChart games={games} />
            <OpenerSheet games={games} />
          </div>
        )}
        <GameList
          games={games}
          deleted={deleted?.kind === kind ? deleted : null}
          waiting={hub.waiting}
          open={open}
          onOpen={setOpen}
          actions={actions}
        />
      </div>
      {contents && <Keeping contents={contents} hub={hub} onErased={() => setDeleted(null)} />}
    </>
  );
}

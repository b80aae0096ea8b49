import type { ComponentChildren, JSX } from "preact";
import { breaksHardMode } from "../../game/rules.ts";
import { awaitsLastColours, finishedRows } from "../../protocol/draft.ts";
import type { Mode } from "../../protocol/view.ts";
import type { Act } from "../act.ts";
import { wonByLastWord } from "./colouring.ts";
import { clear, confirmTiles, resume } from "./edits.ts";
import { hasEnded, isLeftOver } from "./progress.ts";
import type { DraftEditing } from "./use-draft.ts";

interface BoardQuestionProps extends Pick<DraftEditing, "draft" | "edit"> {
  readonly mode: Mode;
  readonly act: Act;
  readonly onMend: (index: number) => void;
}

/** The one thing, if any, that Lifeline has to ask about the rows. */
export function BoardQuestion({ draft, edit, mode, act, onMend }: BoardQuestionProps): JSX.Element | null {
  if (isLeftOver(draft) && !hasEnded(draft)) {
    return (
      <Question text="This board is from an earlier day.">
        <Choice name="New game" onClick={() => edit(clear)} />
        <Choice name="Carry on" onClick={() => edit(resume)} />
      </Question>
    );
  }
  const doubts = draft.rows.flatMap(({ unsure }) => unsure ?? []).length;
  if (doubts > 0) {
    const [marked, them] = doubts === 1 ? ["tile marked ? was", "it"] : ["tiles marked ? were", "one"];
    return (
      <Question text={`The ${marked} hard to read. Tap ${them} to change its colour, or Edit for its letter.`}>
        <Choice name={doubts === 1 ? "It’s right" : "They’re right"} onClick={() => edit(confirmTiles)} />
      </Question>
    );
  }
  const rows = finishedRows(draft);
  const illegal = mode === "hard" ? rows.findIndex((_, index) => breaksHardMode(rows.slice(0, index + 1))) : -1;
  if (illegal >= 0) {
    return (
      <Question text={`Hard mode would have refused row ${illegal + 1}. Is there a slip in it, or in a colour above?`}>
        <Choice name={`Change row ${illegal + 1}`} onClick={() => onMend(illegal)} />
        <Choice name="It’s normal mode" onClick={() => act({ type: "mode", hard: false })} />
      </Question>
    );
  }
  const won = wonByLastWord(draft) && (
    <Choice name="That was the answer" onClick={() => edit((now) => wonByLastWord(now) ?? now)} />
  );
  if (!awaitsLastColours(draft)) return won && <div class="won-by-word">{won}</div>;
  return (
    <Question text="If the last word missed, type the answer below or colour the row.">
      {won}
      <Choice name="Colours are right" onClick={() => edit(confirmTiles)} />
    </Question>
  );
}

function Question({ text, children }: { text: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="confirm board-question">
      <p role="status">{text}</p>
      {children}
    </div>
  );
}

function Choice({ name, onClick }: { name: string; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="button" onClick={onClick}>
      {name}
    </button>
  );
}

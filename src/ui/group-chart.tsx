import type { JSX } from "preact";
import { type Colours, isAllGreen, type Word } from "../game/types.ts";
import type { GroupView } from "../protocol/answers.ts";
import { FoldButton } from "./fold.tsx";
import { Icon } from "./icons.tsx";
import { WordColumns } from "./reveals/word-list.tsx";
import { Tiles } from "./tiles.tsx";
import { counted, formatCount } from "./wording.ts";

/** Up to this many bars have room for their numbers. */
const LABELLED = 16;

interface GroupChartProps {
  readonly guess: Word;
  readonly groups: readonly GroupView[];
  /** Asks for a group's words, or with null puts them away. Without it the groups do not open. */
  readonly onOpen?: (colours: Colours | null) => void;
}

/** The groups that a guess splits the words into, largest first, and below them the worst one or the one opened. */
export function GroupChart({ guess, groups, onOpen }: GroupChartProps): JSX.Element | null {
  const worst = groups.find(({ colours }) => !isAllGreen(colours));
  if (!worst) return null;
  const chosen = groups.find(({ words }) => words) ?? worst;
  const singles = groups.filter(({ size }) => size === 1).length;
  const label = `Bar chart of the groups: the largest has ${counted(worst.size, "word")}, and ${singles} have only one`;
  const labelled = groups.length <= LABELLED;
  // The bars are too thin to be buttons. A click on one is a shortcut for the arrows below, which reach them all.
  const onBar = ({ target }: Event): void => {
    const colours = (target as Element).closest<HTMLElement>("[data-colours]")?.dataset.colours;
    if (colours) onOpen?.(colours);
  };
  const step = (by: number): void =>
    onOpen?.(groups.at((groups.indexOf(chosen) + by) % groups.length)?.colours ?? null);
  return (
    <figure class="chart" data-grows>
      <figcaption>It splits the words into {counted(groups.length, "group")}</figcaption>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the arrows below do the same by keyboard */}
      <div
        class={`bars${labelled ? " labelled" : ""}${onOpen ? " opening" : ""}`}
        role="img"
        aria-label={label}
        onClick={onBar}
      >
        {groups.map((group) => (
          <span key={group.colours} class="column" data-colours={group.colours}>
            <span
              class={group === chosen ? "bar chosen" : "bar"}
              style={{ height: `${(100 * group.size) / worst.size}%` }}
            >
              {labelled && <span>{formatCount(group.size)}</span>}
            </span>
          </span>
        ))}
      </div>
      <p class="reply" aria-live="polite">
        {chosen === worst ? "At worst" : "The colours"} <Tiles guess={guess} colours={chosen.colours} />{" "}
        {isAllGreen(chosen.colours)
          ? "win"
          : `${chosen === worst ? "leaves" : "leave"} ${counted(chosen.size, "word")}`}
      </p>
      {onOpen && (
        <div class="actions">
          <FoldButton
            label="Show this group"
            open={chosen.words !== undefined}
            onToggle={(open) => onOpen(open ? chosen.colours : null)}
          />
          <button type="button" class="tool previous" aria-label="Previous group" onClick={() => step(-1)}>
            <Icon name="chevron" />
          </button>
          <button type="button" class="tool next" aria-label="Next group" onClick={() => step(1)}>
            <Icon name="chevron" />
          </button>
        </div>
      )}
      {chosen.words && <WordColumns label="Words in this group" words={chosen.words.map((word) => [word])} />}
    </figure>
  );
}

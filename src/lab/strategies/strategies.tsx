import type { JSX } from "preact";
import * as v from "valibot";
import { WORDLE } from "../../game/variant.ts";
import { STRATEGIES } from "../../ui/settings/names.ts";
import { counted, wordsOf } from "../../ui/wording.ts";
import { BarList } from "../bar-list.tsx";
import { type LabData, type LabRule, lostWords, type StrategyResult } from "../data.ts";
import { formatGuesses } from "../format.ts";
import { RuleChoice, useRule } from "../radio-group.tsx";
import { useRemembered } from "../remembered.ts";

function openerNote({ chosenFrom }: StrategyResult): string {
  if (chosenFrom === "all") return "its pick of all words";
  return `its pick of a shortlist${chosenFrom === "some" ? "" : ` of ${chosenFrom}`}`;
}

/** Why a strategy's figure is not the one that a reader would expect from the other views. */
export function remarkOn({ strategy, opener, total }: StrategyResult, data: LabData, rule: LabRule): string | null {
  if (strategy === "odds") {
    return "Every word counts once here. It aims at the words that are likely today, so it does better on real puzzles.";
  }
  const planned = data.best.find(({ word }) => word === opener)?.exact?.[rule].total;
  if (!planned || planned === total) return null;
  const other = `Under Openers it has ${formatGuesses(planned, data.answers)}`;
  if (strategy === "average") return `${other}, as the plan there puts the worst case first.`;
  return strategy === "minimax"
    ? `${other}, by one plan. Here it seeks the soonest sure win afresh on each row.`
    : null;
}

interface CardProps {
  readonly result: StrategyResult;
  readonly answers: number;
  /** The tallest bar of any strategy, so that all are drawn to one scale. */
  readonly most: number;
  readonly remark: string | null;
}

function StrategyCard({ result, answers, most, remark }: CardProps): JSX.Element {
  const [isOpen, setOpen] = useRemembered(`lost-by-${result.strategy}`, v.boolean(), false);
  const { name, about } = STRATEGIES[result.strategy];
  const lost = lostWords(result);
  const bars = Array.from({ length: WORDLE.maxGuesses }, (_, index) => ({
    label: `${index + 1}`,
    count: result.histogram[index + 1] ?? 0,
  }));
  return (
    <section class="sheet strategy">
      <h3>{name}</h3>
      <p class="note">{about}</p>
      <p>
        <span class="figure">{formatGuesses(result.total, answers - lost.length)}</span> guesses per win
      </p>
      <BarList bars={[...bars, { label: "Lost", count: lost.length, alarming: lost.length > 0 }]} most={most} />
      <p class="note">
        Opens with <span class="word">{result.opener.toUpperCase()}</span>, {openerNote(result)}. {remark}
      </p>
      {lost.length === 0 ? (
        <span class="chip good">Loses no game</span>
      ) : (
        <details class="fold" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>Loses {counted(lost.length, "game")}</summary>
          <p class="lost-words">{result.lost.toUpperCase()}</p>
        </details>
      )}
    </section>
  );
}

export function Strategies({ data }: { data: LabData }): JSX.Element {
  const [rule, setRule] = useRule();
  const { answers, list, strategies } = data;
  const most = Math.max(
    ...Object.values(strategies).flatMap((all) => all.flatMap((one) => Object.values(one.histogram))),
  );
  return (
    <>
      <div class="lede">
        <div>
          <h2>Strategies</h2>
          <p>
            Each has played all {wordsOf({ count: answers, list, widened: false })} in {rule} mode. The bars count its
            games by the guesses they took.
          </p>
        </div>
        <RuleChoice value={rule} onChange={setRule} />
      </div>
      <div class="strategies">
        {strategies[rule].map((result) => (
          <StrategyCard
            key={result.strategy}
            result={result}
            answers={answers}
            most={most}
            remark={remarkOn(result, data, rule)}
          />
        ))}
      </div>
      <p class="note">
        Averages leave out lost games. A shortlist holds the openers that split the answers into the most groups; on the
        whole dictionary, the strategy might open with another word. Choose your strategy in Lifeline’s settings.
      </p>
    </>
  );
}

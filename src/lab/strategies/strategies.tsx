import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GAME_ROWS } from "../../game/types.ts";
import { STRATEGIES } from "../../ui/settings/names.ts";
import { counted, wordsOf } from "../../ui/wording.ts";
import { BarList } from "../bar-list.tsx";
import { RuleChoice } from "../choice.tsx";
import { type LabData, type LabRule, lostWords, type StrategyResult } from "../data.ts";

function openerNote({ chosenFrom }: StrategyResult): string {
  if (chosenFrom === "all") return "its pick of all words";
  return `its pick of a shortlist${chosenFrom === "book" ? "" : ` of ${chosenFrom}`}`;
}

/** `most` is the tallest bar of any strategy, so that all are drawn to one scale. */
function StrategyCard(props: { result: StrategyResult; answers: number; most: number }): JSX.Element {
  const { result, answers, most } = props;
  const { name, about } = STRATEGIES[result.strategy];
  const lost = lostWords(result);
  const bars = Array.from({ length: GAME_ROWS }, (_, index) => ({
    label: `${index + 1}`,
    count: result.histogram[index + 1] ?? 0,
  }));
  return (
    <section class="sheet strategy">
      <h3>{name}</h3>
      <p class="note">{about}</p>
      <p>
        <span class="figure">{(result.total / (answers - lost.length)).toFixed(3)}</span> guesses per win
      </p>
      <BarList bars={[...bars, { label: "Lost", count: lost.length, alarming: lost.length > 0 }]} most={most} />
      <p class="note">
        Opens with <span class="word">{result.opener.toUpperCase()}</span>, {openerNote(result)}.
      </p>
      {lost.length === 0 ? (
        <span class="chip good">Loses no game</span>
      ) : (
        <details class="fold">
          <summary>Loses {counted(lost.length, "game")}</summary>
          <p class="lost-words">{result.lost.toUpperCase()}</p>
        </details>
      )}
    </section>
  );
}

export function Strategies({ data }: { data: LabData }): JSX.Element {
  const [rule, setRule] = useState<LabRule>("normal");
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
          <StrategyCard key={result.strategy} result={result} answers={answers} most={most} />
        ))}
      </div>
      <p class="note">
        Averages leave out lost games. A shortlist holds the openers that split the answers into the most groups; on the
        whole dictionary, the strategy might open with another word. Choose your strategy in Lifeline’s settings.
      </p>
    </>
  );
}

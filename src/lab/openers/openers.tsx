import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Word } from "../../game/types.ts";
import { formatCount, wordsOf } from "../../ui/wording.ts";
import { RuleChoice } from "../choice.tsx";
import type { LabData, LabRule } from "../data.ts";
import { useJob } from "../use-job.ts";
import { LetterChart } from "./letter-chart.tsx";
import { OpenerForm } from "./opener-form.tsx";
import { OpenerReport } from "./opener-report.tsx";
import { OpenerTable, type TableRow } from "./opener-table.tsx";

export function Openers({ data }: { data: LabData }): JSX.Element {
  const [rule, setRule] = useState<LabRule>("normal");
  const [word, setWord] = useState<Word | null>(null);
  const ranking = useJob(word ? { type: "rank", word } : null);
  const standing = ranking.result && "rank" in ranking.result ? ranking.result : null;
  const rating = useJob(word && standing ? { type: "rate", word, hard: rule === "hard" } : null);
  const scope = { count: data.answers, list: data.list, widened: false };

  const best: TableRow[] = data.best.map((row) => ({ ...row, figures: row.exact?.[rule] }));
  if (word && standing && !best.some((row) => row.word === word)) {
    best.push({ ...standing, word, groups: standing.groups.length, figures: rating.result ?? undefined });
  }
  const tables = { answers: data.answers, chosen: word, onChoose: setWord };

  return (
    <>
      <div class="lede">
        <div>
          <h2>Openers</h2>
          <p>
            {formatCount(data.openers)} first guesses, tried against the {wordsOf(scope)}.
          </p>
        </div>
        <RuleChoice value={rule} onChange={setRule} />
      </div>
      <div class="columns">
        <div class="stack">
          <section class="sheet" aria-label="Your opener">
            <OpenerForm word={word} onChoose={setWord} />
            <div class="findings" aria-live="polite">
              {word ? (
                <OpenerReport word={word} rule={rule} scope={scope} ranking={ranking} rating={rating} />
              ) : (
                <p class="note">
                  Type the word that you start with, or pick one from a table, to see its rank, how it splits the
                  answers, and how soon it is sure to win.
                </p>
              )}
            </div>
          </section>
          <LetterChart letters={data.letters} scope={scope} />
        </div>
        <div class="stack">
          <OpenerTable title="The best openers" rows={best} withFigures {...tables}>
            The first by rank, which goes by the words left on average, and those that make the most groups. Guesses
            count the opener, with the safest play after it in {rule} mode. Where no win in six is certain, the table
            gives the fewest answers that are lost.
          </OpenerTable>
          <OpenerTable title="The worst openers" rows={data.worst} withFigures={false} {...tables}>
            The words left after one guess are the same in both modes.
          </OpenerTable>
        </div>
      </div>
    </>
  );
}

import type { JSX } from "preact";
import * as v from "valibot";
import { WordSchema } from "../../game/schemas.ts";
import { formatCount, wordsOf } from "../../ui/wording.ts";
import type { LabData } from "../data.ts";
import { RuleChoice, useRule } from "../radio-group.tsx";
import { useRemembered } from "../remembered.ts";
import { useJob } from "../use-job.ts";
import { LetterChart } from "./letter-chart.tsx";
import { OpenerForm } from "./opener-form.tsx";
import { OpenerReport } from "./opener-report.tsx";
import { OpenerTable, type TableRow } from "./opener-table.tsx";

export function Openers({ data }: { data: LabData }): JSX.Element {
  const [rule, setRule] = useRule();
  const [word, setWord] = useRemembered("opener", v.nullable(WordSchema), null);
  const ranking = useJob(word ? { type: "rank", word } : null);
  const standing = ranking.result && "rank" in ranking.result ? ranking.result : null;
  const rating = useJob(word && standing ? { type: "rate", word, hard: rule === "hard" } : null);
  const scope = { count: data.answers, list: data.list, widened: false };

  const best: TableRow[] = data.best.map((row) => ({ ...row, figures: row.exact?.[rule] }));
  const advised = data.strategies[rule].find(({ strategy }) => strategy === "minimax")?.opener.toUpperCase();
  const fewestLeft = data.best.find(({ rank }) => rank === 1)?.word.toUpperCase();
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
            Lifeline goes by the guesses of a whole game, so its safest opener is {advised}. The rank looks only one
            guess ahead, and there {fewestLeft} leads.
            {rule === "hard" && " “Loses 2” means that even the best play misses two answers."}
          </OpenerTable>
          <OpenerTable title="The worst openers" rows={data.worst} withFigures={false} {...tables}>
            The words left after one guess are the same in both modes.
          </OpenerTable>
        </div>
      </div>
    </>
  );
}

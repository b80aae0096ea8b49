import type { JSX } from "preact";
import type { Figures, Scope } from "../../protocol/answers.ts";
import type { CheckView, SignView } from "../../protocol/grade-views.ts";
import type { Playing } from "../../protocol/view.ts";
import type { Act } from "../act.ts";
import { FoldButton } from "../fold.tsx";
import { Sign } from "../sign.tsx";
import { formatCount, isTie, noWords, wordsOf } from "../wording.ts";
import { Card, Confirm, Unfinished } from "./card.tsx";

export function CheckCard({ screen, act }: { screen: Playing; act: Act }): JSX.Element {
  const { check, sign, source } = screen;
  const shown = check === "confirm" ? null : check;
  const lead = shown && (
    <>
      <Verdict {...shown} mode={shown.inNormal && shown.verdict !== "illegal" ? "hard" : null} />
      {shown.inNormal && <Verdict {...shown.inNormal} mode="normal" />}
      {shown.noWordsOn && <p>{noWords(shown.noWordsOn, source)}</p>}
      <Ignored clues={shown.ignored} />
    </>
  );
  const judged =
    shown && !shown.inNormal && !shown.noWordsOn && shown.verdict !== "illegal" && shown.verdict !== "checking";
  return (
    <Card
      name="check"
      label="Check my guess"
      open={check !== null}
      arrives
      onPress={() => act({ type: "reveal", what: "check", shown: check === null })}
      lead={check === "confirm" ? <Confirm what="check" act={act} /> : (lead ?? (sign && <Headline {...sign} />))}
    >
      {judged && <Comparison figures={shown.figures} act={act} />}
      {shown && (shown.tone === "pending" || shown.verdict === "checking" || shown.figures) && (
        <Unfinished phase={shown.phase} act={act} />
      )}
    </Card>
  );
}

export function Headline({ verdict, tone, headline }: SignView): JSX.Element {
  return (
    <p class={`verdict verdict-${verdict}`} data-verdict={verdict} data-tone={tone}>
      <Sign tone={tone} verdict={verdict} />
      {headline}
    </p>
  );
}

function Verdict({ text, mode, ...sign }: SignView & { text: string; mode: "hard" | "normal" | null }): JSX.Element {
  return (
    <>
      <Headline {...sign} headline={mode ? `In ${mode} mode: ${sign.headline}` : sign.headline} />
      {text && <p>{text}</p>}
    </>
  );
}

export function Ignored({ clues }: { clues: readonly string[] }): JSX.Element | null {
  if (clues.length === 0) return null;
  return (
    <ul class="clues" aria-label="Clues that it ignores">
      {clues.map((clue) => (
        <li key={clue}>{clue}</li>
      ))}
    </ul>
  );
}

function Comparison({ figures, act }: { figures: CheckView["figures"]; act: Act }): JSX.Element {
  const onToggle = (shown: boolean): void => act({ type: "reveal", what: "figures", shown });
  const shown = figures === "confirm" ? null : figures;
  const tie = shown?.own && shown.best && isTie(shown.own, shown.best);
  return (
    <div class="stack" data-grows>
      <FoldButton label="Show the figures" open={figures !== null} onToggle={onToggle} />
      {figures === "confirm" && <Confirm what="figures" act={act} />}
      {shown && (
        <>
          <dl class="comparison">
            <dt>Your guess</dt>
            <dd>{describe(shown.own, shown.scope)}</dd>
            <dt>The best guess</dt>
            <dd>{tie ? "The same" : describe(shown.best, shown.scope)}</dd>
          </dl>
          <p class="note">Further guesses, counting each of the {wordsOf(shown.scope)} alike.</p>
        </>
      )}
    </div>
  );
}

function describe(figures: Figures | null, { count }: Scope): string {
  if (!figures || figures.winnable === null) return "Not yet known";
  const { worstCase, total, winnable, proof } = figures;
  const claim =
    total === null
      ? `Finds ${formatCount(winnable)} of the ${formatCount(count)} in time`
      : `At most ${worstCase}, and ${(total / count).toFixed(2)} on average`;
  return proof === "full" ? claim : `${claim}, so far`;
}

import type { CoachedCheck } from "../../coach/types.ts";
import { ignoredClues } from "../../game/clues.ts";
import type { CheckView, SignView } from "../../protocol/grade-views.ts";
import { countOf, figuresOf } from "./common.ts";
import type { Facts } from "./facts.ts";
import { mayShow } from "./spoilers.ts";

type Judgement = SignView & { text: string };

const PENDING: Judgement = { verdict: "checking", tone: "pending", headline: "Checking…", text: "" };
const NO_WORDS: Judgement = { verdict: "none-safe", tone: "neutral", headline: "Cannot be judged", text: "" };

function judgementOf(check: CoachedCheck | null): Judgement {
  return check ? { verdict: check.verdict, tone: check.tone, headline: check.headline, text: check.text } : PENDING;
}

/** The verdict in the mode in play. Where that is unknown it is hard mode's, with normal mode's if that differs. */
function judge({ context, results }: Facts): Judgement & Pick<CheckView, "inNormal"> {
  if (context.survey.status === "no-words") return { ...NO_WORDS, inNormal: null };
  const own = judgementOf(results.check.value);
  const normal = results.inNormal && judgementOf(results.inNormal.check.value);
  if (!normal) return { ...own, inNormal: null };
  if (own.tone === "pending" || normal.tone === "pending") return { ...PENDING, inNormal: null };
  return { ...own, inNormal: normal.headline === own.headline && normal.text === own.text ? null : normal };
}

export function checkOf(facts: Facts): CheckView {
  const { reading, context, reveals, results } = facts;
  const { value, phase } = results.check;
  const own = value?.rating ? figuresOf(value.rating) : null;
  const best = results.exact.value && figuresOf(results.exact.value);
  const figures = mayShow("figures", facts) ? { scope: countOf(context).scope, own, best } : "confirm";
  const judgement = judge(facts);
  const ignored = value?.ignored ?? ignoredClues(reading.typed, reading.rows);
  return {
    ...judgement,
    noWordsOn: context.survey.status === "no-words" ? context.survey.list.name : null,
    // A good test word ignores clues on purpose. One is enough to show why it cannot be the answer.
    ignored: judgement.tone === "good" ? ignored.slice(0, 1) : ignored,
    phase: phase === "done" ? (results.inNormal?.check.phase ?? phase) : phase,
    figures: reveals.shown.includes("figures") ? figures : null,
  };
}

/** The verdict for those who have each word checked as they type it. */
export function signOf(facts: Facts): SignView | null {
  if (!facts.results.check.value) return null;
  const { verdict, tone, headline, inNormal } = judge(facts);
  if (!inNormal || inNormal.headline === headline) return { verdict, tone, headline };
  return { verdict: "none-safe", tone: "neutral", headline: "It depends on the mode" };
}

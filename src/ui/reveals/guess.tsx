import type { JSX } from "preact";
import { WORDLE } from "../../game/variant.ts";
import type { OtherPick } from "../../protocol/answers.ts";
import type { Settings } from "../../protocol/settings.ts";
import type { Playing } from "../../protocol/view.ts";
import type { Act } from "../act.ts";
import { MeaningNote, WordName } from "../meanings.tsx";
import { Card, Confirm, Unfinished } from "./card.tsx";
import { type Claim, excuseOf, promiseOf, rarerCaveat, reservationOf } from "./claims.ts";
import { GuessFigures } from "./guess-figures.tsx";
import { SafestLink, ScopeNote } from "./scope-note.tsx";

const ROLES: Readonly<Record<OtherPick["role"], string>> = {
  optimum: "Best of all words",
  odds: "By the odds",
  minimax: "Safest",
  candidate: "Best that could be the answer",
  normal: "In normal mode",
};

interface GuessCardProps {
  readonly screen: Playing;
  readonly strategy: Settings["strategy"];
  readonly onPress: () => void;
  readonly act: Act;
}

export function GuessCard({ screen, strategy, onPress, act }: GuessCardProps): JSX.Element {
  const { guess, mode } = screen;
  const shown = guess === "confirm" ? null : guess;
  const claim = shown?.pick && { ...shown, pick: shown.pick, strategy, mode };
  const lead = (
    <>
      {guess === "confirm" && <Confirm what="guess" act={act} />}
      {shown && claim && <Lead claim={claim} screen={screen} act={act} />}
      {shown && !claim && shown.scope.count > 0 && <p>Looking for the best guess…</p>}
      {shown && <ScopeNote scope={shown.scope} screen={screen} />}
    </>
  );
  return (
    <Card name="guess" label="Show the best guess" open={guess !== null} onPress={onPress} lead={lead}>
      {shown && <Unfinished phase={shown.phase} progress={shown.progress} act={act} />}
      {claim && claim.scope.count > 1 && <GuessFigures claim={claim} act={act} />}
      {/* These arrive later than the guess, so they go last, where they move none of its buttons. */}
      {claim && claim.pick.others.length > 0 && <Others others={claim.pick.others} />}
    </Card>
  );
}

function Lead({ claim, screen, act }: { claim: Claim; screen: Playing; act: Act }): JSX.Element {
  const { safest, variant, source } = screen;
  // Only the five-letter dictionary of the Times' own game is known.
  const mayBeRefused = variant.length !== WORDLE.length || source === "looks";
  const { pick, phase } = claim;
  const [promise, caveat, reservation] = [promiseOf(claim), rarerCaveat(claim), reservationOf(claim)];
  return (
    <>
      <div class="pick" data-proof={pick.proof} data-phase={phase}>
        <strong key={pick.guess} class="best-word">
          <WordName word={pick.guess} />
        </strong>
        <span class="chip">{pick.candidate ? "Could be the answer" : "A test word"}</span>
      </div>
      <MeaningNote among={[pick.guess]} />
      {pick.replaces && <p class="banner">Changed: it was {pick.replaces.toUpperCase()} before.</p>}
      {pick.worstCase !== 1 && (
        <p>
          {pick.why} {excuseOf(claim)}
        </p>
      )}
      {promise && (
        <p class="promise">
          {promise}{" "}
          <span class="note">
            {caveat} {((caveat && pick.chance !== 1) || safest) && <SafestLink safest={safest} act={act} />}
          </span>
        </p>
      )}
      {reservation && <p class="note">{reservation}</p>}
      {mayBeRefused && (
        <button type="button" class="link" onClick={() => act({ type: "refused", word: pick.guess })}>
          The game refused it
        </button>
      )}
    </>
  );
}

function Others({ others }: { others: OtherPick[] }): JSX.Element {
  return (
    <div class="stack ruled">
      <ul class="others" aria-label="Other good guesses">
        {others.map(({ role, guess, reason }) => (
          <li key={role} data-role={role}>
            {ROLES[role]}: <WordName word={guess} />, {reason}.
          </li>
        ))}
      </ul>
      <MeaningNote among={others.map(({ guess }) => guess)} />
    </div>
  );
}

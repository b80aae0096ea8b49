import type { JSX } from "preact";
import type { Colours } from "../../game/types.ts";
import { FOLDS, type PickView } from "../../protocol/answers.ts";
import type { Act } from "../act.ts";
import { FoldButton } from "../fold.tsx";
import { GroupChart } from "../group-chart.tsx";
import { MeaningNote, WordName } from "../meanings.tsx";
import { isTie } from "../wording.ts";
import { Unfinished } from "./card.tsx";
import { type Claim, proofOf } from "./claims.ts";

type Figures = NonNullable<PickView["figures"]>;

/** What lies behind the best guess, folded away: the groups that it leaves, and how other words compare. */
export function GuessFigures({ claim, act }: { claim: Claim; act: Act }): JSX.Element {
  const { guess, figures } = claim.pick;
  const unfold = (id: string, shown: boolean): void => act({ type: "unfold", id, shown });
  const openGroup = (colours: Colours | null): void => {
    for (const group of figures?.groups ?? []) if (group.words) unfold(FOLDS.group(group.colours), false);
    if (colours) unfold(FOLDS.group(colours), true);
  };
  const proof = proofOf(claim);
  return (
    <div class="stack" data-grows>
      <FoldButton label="Why this word?" open={figures !== null} onToggle={(open) => unfold(FOLDS.figures, open)} />
      {figures && (
        <>
          {proof && <p class="note proof">{proof}</p>}
          <GroupChart guess={guess} groups={figures.groups} onOpen={openGroup} />
          {figures.runnersUp.length > 0 && <Ranking claim={claim} figures={figures} />}
          <Unfinished phase={figures.ranking} act={act} />
        </>
      )}
    </div>
  );
}

function Ranking({ claim: { pick, scope }, figures }: { claim: Claim; figures: Figures }): JSX.Element {
  const ratings = [pick, ...figures.runnersUp.filter(({ guess }) => guess !== pick.guess)];
  return (
    <div class="stack" data-grows>
      <table class="table">
        <caption>Runners-up{figures.ranking !== "done" && ", so far"}</caption>
        <thead>
          <tr>
            <th scope="col">Further guesses</th>
            <th scope="col">At most</th>
            <th scope="col">Average</th>
          </tr>
        </thead>
        <tbody>
          {ratings.map((rating, index) => (
            <tr key={index}>
              <th scope="row">
                <WordName word={rating.guess} />{" "}
                {index > 0 && (
                  <span class="note">{rating.proof !== "full" ? "unfinished" : isTie(rating, pick) && "as good"}</span>
                )}
              </th>
              {rating.total === null ? (
                <td colSpan={2}>
                  {rating.winnable === null ? "not known" : `finds ${rating.winnable} of ${scope.count}`}
                </td>
              ) : (
                <>
                  <td>{rating.worstCase}</td>
                  <td>{(rating.total / scope.count).toFixed(2)}</td>
                </>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <MeaningNote among={ratings.slice(1).map(({ guess }) => guess)} />
    </div>
  );
}

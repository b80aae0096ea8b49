import type { JSX } from "preact";
import { isWon } from "../../game/board.ts";
import type { Row } from "../../game/types.ts";
import { againstLifeline, guessesOf, mean } from "../../record/statistics.ts";
import { counted, formatCount } from "../../ui/wording.ts";
import { type GamesProps, Sheet } from "./sheets.tsx";

const TITLE = "Your guesses and Lifeline’s";
const SIDES = ["own", "lifeline"] as const;

const labelOf = (rows: readonly Row[]): string => (isWon(rows) ? String(rows.length) : "Lost");

export function GuessChart({ games }: GamesProps): JSX.Element | null {
  const pairs = againstLifeline(games);
  if (pairs.length === 0) return null;
  const longest = games.reduce((most, { variant }) => Math.max(most, variant.maxGuesses), 0);
  const lines = [...Array.from({ length: longest }, (_, index) => String(index + 1)), "Lost"]
    .map((label) => ({
      label,
      counts: SIDES.map((side) => pairs.filter((pair) => labelOf(pair[side]) === label).length),
    }))
    .filter(({ label, counts }) => counts.some(Boolean) || (label !== "1" && label !== "Lost"));
  const most = Math.max(...lines.flatMap(({ counts }) => counts));
  const [own, lifeline] = SIDES.map((side) => mean(pairs.map((pair) => guessesOf(pair[side]))).toFixed(2));
  const leftOut = games.length - pairs.length;
  return (
    <Sheet title={TITLE}>
      <p class="record-lead">
        You average {own} guesses, and Lifeline {lifeline}.
      </p>
      <table class="record-guesses" aria-label="Games by number of guesses">
        <thead>
          <tr>
            <th scope="col">Guesses</th>
            <th scope="col">You</th>
            <th scope="col">Lifeline</th>
          </tr>
        </thead>
        <tbody>
          {lines.map(({ label, counts }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {counts.map((count, side) => (
                <td key={side}>
                  <span data-side={SIDES[side]}>
                    {count > 0 && <span class="length" style={{ "--share": count / most }} />}
                    {formatCount(count)}
                  </span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">
        Lifeline plays the same answers from your openers.
        {leftOut > 0 &&
          ` Left out: ${counted(leftOut, "game")} with no known answer, such as a loss, or no review yet.`}
      </p>
    </Sheet>
  );
}

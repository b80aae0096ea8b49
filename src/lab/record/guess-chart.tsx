import type { JSX } from "preact";
import { againstLifeline, guessCounts, guessesOf, mean } from "../../record/statistics.ts";
import { counted } from "../../ui/wording.ts";
import { BarList } from "../bar-list.tsx";
import { type GamesProps, Sheet } from "./sheets.tsx";

export function GuessChart({ games }: GamesProps): JSX.Element {
  const boards = games.map(({ rows }) => rows);
  const { won, lost } = guessCounts(
    boards,
    games.reduce((most, { variant }) => Math.max(most, variant.maxGuesses), 0),
  );
  const bars = [
    ...won.map((count, at) => ({ label: String(at + 1), count })),
    { label: "Lost", count: lost, alarming: lost > 0 },
  ];
  const pairs = againstLifeline(games);
  const [own, lifeline] = (["own", "lifeline"] as const).map((side) =>
    mean(pairs.map((pair) => guessesOf(pair[side]))).toFixed(2),
  );
  return (
    <Sheet title="Guesses">
      <p class="record-lead">You average {mean(boards.map(guessesOf)).toFixed(2)} guesses.</p>
      <BarList bars={bars} most={Math.max(...won, lost)} />
      <p class="note">
        {pairs.length > 0 && `From your openers, Lifeline averages ${lifeline}`}
        {pairs.length > 0 &&
          (pairs.length === games.length
            ? ". "
            : ` against your ${own}, in the ${counted(pairs.length, "game")} that it has replayed. `)}
        {lost > 0 && "A loss counts as one guess more than it had."}
      </p>
    </Sheet>
  );
}

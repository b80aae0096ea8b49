import type { ComponentChildren, JSX } from "preact";
import type { RecordedGame } from "../../record/format.ts";
import { openers, outcomes, streaks } from "../../record/statistics.ts";
import { counted, formatCount } from "../../ui/wording.ts";
import { mask } from "../../words/gate.ts";

const MOST_OPENERS = 5;

export interface GamesProps {
  /** Oldest first, and at least one. */
  readonly games: readonly RecordedGame[];
}

export function Sheet({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="sheet" aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

export function StreakSheet({ games }: GamesProps): JSX.Element {
  const { unaided, helped } = outcomes(games);
  const { current, longest, missing } = streaks(games);
  const figures = { "Wins in a row": current, "Longest streak": longest, Played: games.length };
  return (
    <Sheet title="Your streak">
      <dl class="record-figures">
        {Object.entries(figures).map(([name, count]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{formatCount(count)}</dd>
          </div>
        ))}
      </dl>
      <p class="record-lead">
        You won {formatCount(unaided + helped)} of {counted(games.length, "game")}, {formatCount(unaided)} on your own.
      </p>
      <p class="note">
        On your own means that you asked Lifeline nothing during the game.
        {missing > 0 &&
          ` Only a loss ends a streak here: this one passes over ${counted(missing, "day")} with no game in the record.`}
      </p>
    </Sheet>
  );
}

export function OpenerSheet({ games }: GamesProps): JSX.Element {
  const all = openers(games);
  const others = all.length - MOST_OPENERS;
  return (
    <Sheet title="Your openers">
      <table class="record-openers">
        <thead>
          <tr>
            <th scope="col">Opener</th>
            <th scope="col">Games</th>
            <th scope="col">Average guesses</th>
          </tr>
        </thead>
        <tbody>
          {all.slice(0, MOST_OPENERS).map(({ word, games: count, guesses }) => (
            <tr key={word}>
              <th scope="row" class="word">
                {mask(word).toUpperCase()}
              </th>
              <td>{formatCount(count)}</td>
              <td>{guesses.toFixed(1)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">
        {others > 0 && `And ${formatCount(others)} more. `}Over a few dozen games, luck matters more than the opener.
      </p>
    </Sheet>
  );
}

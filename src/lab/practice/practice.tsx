import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { checkVariant, WORD_LENGTHS, WORDLE } from "../../game/variant.ts";
import { Panel } from "../../ui/panel.tsx";
import { LIST_NAMES, type Named } from "../../ui/settings/names.ts";
import { wordOf } from "../../ui/wording.ts";
import { RadioGroup, RuleChoice } from "../radio-group.tsx";
import { PracticeBoard } from "./board.tsx";
import { type GameOptions, isOver, type Key, restarted, withKey } from "./game.ts";
import { Keyboard } from "./keyboard.tsx";
import type { PanelLink } from "./panel-link.ts";
import { PracticeStatus } from "./status.tsx";
import { useGame } from "./use-game.ts";
import { useKeys } from "./use-keys.ts";

const OPPONENTS: Readonly<Record<GameOptions["opponent"], Named>> = {
  random: { name: "Random word", about: "One word is drawn at the start, as in the daily game." },
  greedy: { name: "Greedy adversary", about: "It picks no word, and gives the colours that leave the most words." },
  perfect: { name: "Perfect adversary", about: "It picks no word, and gives the colours that hold out longest." },
};

const LENGTHS = Object.fromEntries(WORD_LENGTHS.map((length) => [length, { name: `${length} letters` }]));

export function PracticeView({ link }: { link: PanelLink }): JSX.Element {
  const running = useGame();
  const { practice, change } = running;
  const { game, typed, ending } = practice;
  const [panel, setPanel] = useState(link.state);
  const board = useRef<HTMLDivElement>(null);
  const press = (key: Key): void => change((now) => withKey(now, key));
  useKeys(board, press);

  useLayoutEffect(() => {
    link.watch(setPanel);
    return () => link.watch(null);
  }, [link]);
  useLayoutEffect(() => link.feed({ game, typed, ending }), [link, game, typed, ending]);

  const { opponent, hard, list, rows, variant, given } = game;
  const chosen = panel.view?.settings.list ?? list;
  const advised = chosen === "classic" && variant.length !== WORDLE.length ? "likely" : chosen;
  const unplayed = rows.length === given && !practice.entered;

  // Until its first guess, a game follows the word list in the settings, so that the panel's advice holds for it.
  useLayoutEffect(() => {
    const wanted = advised === "custom" ? "likely" : advised;
    if (unplayed && wanted !== list) change((now) => ({ ...now, game: { ...now.game, list: wanted } }));
  }, [advised, list, unplayed, change]);

  const restart = (options: Partial<GameOptions>): void => change((now) => restarted(now, options));
  const screen = panel.view?.screen;

  return (
    <div class="practice">
      <section class="game-options" aria-label="The game’s options">
        <RadioGroup
          label="Opponent"
          options={OPPONENTS}
          value={opponent}
          onChange={(to) => restart({ opponent: to })}
        />
        <div class="controls">
          <RadioGroup
            label="Letters"
            options={LENGTHS}
            value={String(variant.length)}
            onChange={(length) => restart({ variant: checkVariant({ ...WORDLE, length: Number(length) }) })}
          />
          <RuleChoice value={hard ? "hard" : "normal"} onChange={(rule) => restart({ hard: rule === "hard" })} />
          <button
            type="button"
            class={isOver(game) ? "button primary" : "button"}
            onClick={() => restart({ variant: checkVariant({ ...WORDLE, length: variant.length }) })}
          >
            New game
          </button>
        </div>
        <p class="note">
          {given > 0
            ? `Row ${given + 1} again, against a word drawn from those that fit. This game stays out of your record.`
            : `${OPPONENTS[opponent].about} The answer is a ${wordOf(list)}.`}
        </p>
        {advised !== list && (
          <p class="warning">
            The panel is set to “{LIST_NAMES[advised].name}”, so its advice and its review may not hold for this game.
          </p>
        )}
      </section>
      <section class="play" aria-label="Practice game" ref={board} tabIndex={-1}>
        <PracticeBoard practice={practice} />
        <PracticeStatus {...running} sign={screen?.kind === "playing" ? screen.sign : null} />
        <Keyboard rows={rows} press={press} />
      </section>
      <Panel {...panel} act={link.act} place="beside" />
    </div>
  );
}

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { connect } from "../extension/connect.ts";
import { isWon } from "../game/board.ts";
import { colour } from "../game/colours.ts";
import { isWord, type Row } from "../game/types.ts";
import { WORDLE } from "../game/variant.ts";
import { type ClientState, HubClient } from "../protocol/hub-client.ts";
import type { Act } from "../ui/act.ts";
import { SmallBoard } from "../ui/tiles.tsx";
import { LISTS } from "../words/lists.ts";

// After these rows many words look alike, which gives the hints and the check something to say.
const ANSWER = "hound";
const rowOf = (guess: string): Row => ({ guess, colours: colour(guess, ANSWER) });
const START = { rows: ["audio", "sound"].map(rowOf), typed: "" };

type Game = typeof START;

interface Sample {
  readonly game: Game;
  readonly setGame: (game: Game) => void;
  readonly panel: ClientState & { act: Act };
}

/** A short game of the page's own, which the hub follows as it would the real one. */
export function useSample(): Sample {
  const [game, setGame] = useState(START);
  const [state, onChange] = useState<ClientState>({ view: null, health: "fine" });
  const [link] = useState(() => {
    const source = `own:welcome-${crypto.randomUUID()}` as const;
    return new HubClient({ connect: () => connect(source), onChange });
  });
  useLayoutEffect(() => {
    const theme = { dark: matchMedia("(prefers-color-scheme: dark)").matches, highContrast: false };
    link.feed({ kind: "board", variant: WORDLE, puzzle: "welcome", ...game, flipping: false, hardMode: false, theme });
  }, [link, game]);
  return { game, setGame, panel: { ...state, act: link.act } };
}

export function SampleBoard({ game: { rows, typed }, setGame }: Sample): JSX.Element {
  const over = isWon(rows) || rows.length === WORDLE.maxGuesses;
  const isPlayable = LISTS.all.guesses.includes(typed);
  const advice =
    isWord(typed, WORDLE.length) && !isPlayable
      ? "That word is not in Lifeline’s dictionary."
      : "Ask for a hint, or type FOUND and check it before you play it.";
  const submit = (event: Event): void => {
    event.preventDefault();
    if (over) setGame(START);
    else if (isPlayable) setGame({ rows: [...rows, rowOf(typed)], typed: "" });
  };
  const type = (field: HTMLInputElement): void => {
    field.value = field.value.replace(/[^a-z]/gi, "").slice(0, WORDLE.length);
    setGame({ rows, typed: field.value.toLowerCase() });
  };
  return (
    <form class="sample" onSubmit={submit}>
      <SmallBoard rows={rows} label="The sample game" />
      {!over && (
        <input
          type="text"
          class="field"
          aria-label="Your next guess"
          placeholder="Your next guess"
          autocomplete="off"
          spellcheck={false}
          value={typed}
          onInput={(event) => type(event.currentTarget)}
        />
      )}
      <button type="submit" class="button" aria-disabled={!over && !isPlayable}>
        {over ? "Start again" : "Play it"}
      </button>
      <p class="note" role="status">
        {over ? "Now ask for the review." : advice}
      </p>
    </form>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { WORD_LENGTHS } from "../game/variant.ts";
import type { Over, Playing, Screen } from "../protocol/view.ts";
import type { Act } from "./act.ts";
import { CopyButton } from "./copy-button.tsx";
import { Buoy } from "./icons.tsx";
import { SmallBoard } from "./tiles.tsx";

export const GAME_ADDRESS = "https://www.nytimes.com/games/wordle/index.html";

export function Notice(props: { title: string; art?: JSX.Element; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="notice">
      {props.art ?? (
        <div class="afloat">
          <Buoy />
        </div>
      )}
      <p class="title">{props.title}</p>
      {props.children}
    </div>
  );
}

interface NoAdviceProps {
  readonly screen: Exclude<Screen, Playing | Over>;
  /** The button that offers hand entry. */
  readonly byHand: JSX.Element | null;
  readonly act: Act;
}

/** Each state in which there is no board to advise on. */
export function NoAdvice({ screen, byHand, act }: NoAdviceProps): JSX.Element {
  switch (screen.kind) {
    case "waiting":
      return <p class="waiting note">Reading the board…</p>;
    case "elsewhere":
      return (
        <Notice title="No Wordle in this tab">
          <p>Open the game, and Lifeline reads it for you. Playing on your phone? Enter that board here.</p>
          <div class="actions">
            <a class="button primary" href={GAME_ADDRESS} target="_blank" rel="noreferrer">
              Open Wordle
            </a>
            {byHand}
          </div>
        </Notice>
      );
    case "needs-reload":
      return (
        <Notice title="Reload this tab">
          <p>It was open before Lifeline was installed or updated. The game keeps your guesses when you reload.</p>
          {byHand}
        </Notice>
      );
    case "no-board":
      return (
        <Notice title="Ready when you are">
          <p>Press Play, or pick a puzzle. Lifeline says nothing about it until you ask.</p>
          {byHand}
        </Notice>
      );
    case "out-of-sight":
      return (
        <Notice title="The board is out of sight">
          <p>Close the dialog that covers it, or scroll to it. Lifeline reads only tiles that you can see.</p>
          {byHand}
        </Notice>
      );
    case "finished":
      return (
        <Notice title="This page has a finished game">
          <p>It may be someone else’s, with today’s answer in it. Lifeline shows and records it only if it is yours.</p>
          <div class="actions">
            <button type="button" class="button" onClick={() => act({ type: "claim" })}>
              It’s my game
            </button>
            {byHand}
          </div>
        </Notice>
      );
    case "other-length":
      return (
        <Notice title={`This puzzle has ${screen.length} letters`}>
          <p>
            {WORD_LENGTHS.includes(screen.length)
              ? "Lifeline could not load its words of that length. Go online, and reload."
              : "Lifeline plays words of 4 to 7 letters, so it has to sit this one out."}
          </p>
          {byHand}
        </Notice>
      );
    case "several-boards":
      return (
        <Notice title={`This game has ${screen.count} boards`}>
          <p>Lifeline helps with one word at a time, so it has to sit this one out.</p>
          {byHand}
        </Notice>
      );
    case "unrecognised":
      return (
        <Notice title="Board not recognised">
          <p>Lifeline can’t read this board for sure, and won’t guess. Enter it yourself and you get the same help.</p>
          {byHand}
          <details class="fold">
            <summary>Report for the developers</summary>
            <p class="note">{screen.cause}</p>
            <textarea class="field report" rows={6} readOnly aria-label="Report" value={screen.report} />
          </details>
          <CopyButton label="Copy the report" text={screen.report} subject={screen.cause} />
          <p class="note">The report outlines the page’s markup. It holds no account data.</p>
        </Notice>
      );
    case "flipping":
      return (
        <Notice title="Waiting for the tiles" art={<SmallBoard rows={screen.rows} />}>
          <p>A row counts once all its tiles have turned.</p>
        </Notice>
      );
    case "contradiction":
      return (
        <Notice title="These colours don’t add up" art={<SmallBoard rows={screen.rows} culprits={screen.culprits} />}>
          <p>{screen.message}. Lifeline may have misread the page: reload it, or enter the board yourself.</p>
          {byHand}
        </Notice>
      );
  }
}

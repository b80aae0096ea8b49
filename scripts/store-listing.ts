// The text that the stores' forms ask for.
import manifest from "../manifest.json" with { type: "json" };

export const STORE_FOLDER = "dist/store";

const DESCRIPTION = `Solve Wordle yourself, and keep your streak. Lifeline sits beside the game and says nothing until you ask. Then it says as little or as much as you want.

• Hints about the answer, mildest first, chosen for your board.
• A check of the word that you have in mind: how good it is and how risky, without naming another word.
• The words that still fit, each with its chance.
• The best guess, explained in a sentence. It prefers words that people know, and it tells you whether the win is certain.
• A review after the game, with skill and luck out of 99 and a sentence on each row.
• A record of your games, and practice games of your own.

It knows hard mode, follows the game's light, dark and high-contrast colours, and works by keyboard and screen reader. It helps with friends' puzzles of four to seven letters too. It can also read a game on another site when you click its button, or a board that you enter by hand.

Lifeline never looks up the day's answer and never plays for you. It reasons from your tiles, on your own device. It has no account and no advertising, and it sends nothing about you anywhere. Its only request is a download of public lists of past answers and accepted words from raw.githubusercontent.com, when you press Get the latest words, or weekly if you tick that box.

Lifeline is free and open source. It is not affiliated with The New York Times, whose trademark Wordle is.`;

const NOTES_FOR_REVIEWERS = `No account is needed. Open the daily game at nytimes.com/games/wordle, play a word, and click the lifebuoy on the page or the toolbar button. The page that opens on install has a board to try it on.

assets/kernels-*.wasm is the solver, one file for each length of word. It is compiled from the AssemblyScript in src/solver/kernels, and it is why the content security policy has 'wasm-unsafe-eval'.

Only the background worker calls fetch. It reads those files and the word data in assets/*.txt from the package. When the player presses "Get the latest words", or weekly if the player ticks that box, it also downloads three public word lists from raw.githubusercontent.com, without cookies, referrer or parameters (src/hub/download.ts). They are data: only five-letter words and dates are kept.

To build from the source: install Node.js 24, run "npm run package", and compare the zip in dist/packages. It is the same byte for byte. The warnings about innerHTML come from Preact, on a path that Lifeline does not use.`;

export interface Field {
  readonly title: string;
  readonly text: string;
  /** The most characters that the strictest store takes. */
  readonly limit: number;
}

const PERMISSIONS = {
  "www.nytimes.com, on the Wordle pages only":
    "To read the tiles that the player has played, and to show the panel beside them.",
  storage:
    "To keep, on the device, the player's settings, imported and downloaded word lists, past answers, and what has been revealed in the game in play.",
  unlimitedStorage: "So that the browser does not evict the player's record of games when the disk runs low.",
  activeTab:
    "When the player clicks the toolbar button or presses the shortcut, to look in that one tab for a game board.",
  scripting:
    "To put the packaged content script into that tab, on another site or in a game that was open before an install or an update.",
  offscreen:
    "In Chrome only: to start Web Workers, which a service worker cannot, so that a slow search that the player is waiting for uses more than one core.",
};

export function listingFields(): Field[] {
  const short = (title: string, text: string): Field => ({ title, text, limit: 1000 });
  return [
    { title: "Name", text: manifest.name, limit: 45 },
    { title: "Summary", text: manifest.description, limit: 132 },
    { title: "Description", text: DESCRIPTION, limit: 10_000 },
    short("Category", "Games"),
    short("Single purpose", "To help a player of Wordle with hints, advice and a review, when the player asks."),
    ...Object.entries(PERMISSIONS).map(([name, reason]) => short(`Permission: ${name}`, reason)),
    short("Remote code", "No. All code, the WebAssembly included, is in the package."),
    short(
      "Data collected",
      "Website content: the tiles of the game, which are read and kept on the device. Chrome asks for this to be declared even so. Nothing is sent, so for Firefox it is none.",
    ),
    { title: "Notes for reviewers", text: NOTES_FOR_REVIEWERS, limit: 2000 },
  ];
}

export function listingText(): string {
  return listingFields()
    .map(({ title, text }) => `${title}\n${"-".repeat(title.length)}\n${text}\n`)
    .join("\n");
}

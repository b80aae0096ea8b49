import { options } from "./dom.js";

const account = options.account ?? "ANON";
/** Stands in for the server, which has a signed-in player's game when `localStorage` does not. */
const SERVER_KEY = `server/${options.puzzleId}`;

if (options.freshSite && sessionStorage.length === 0) localStorage.clear();

function otherStates(key) {
  return JSON.parse(localStorage.getItem(key) ?? '{"states":[]}').states.filter(
    (state) => state.puzzleId !== options.puzzleId,
  );
}

function putState(key, data) {
  const state = { puzzleId: options.puzzleId, data, timestamp: Math.floor(Date.now() / 1000) };
  localStorage.setItem(key, JSON.stringify({ states: [...otherStates(key), state] }));
}

export function load() {
  const start = { words: options.played ?? [], hardMode: options.hardMode ?? false };
  return JSON.parse(sessionStorage.getItem(SERVER_KEY)) ?? start;
}

export function save({ words, hardMode }) {
  sessionStorage.setItem(SERVER_KEY, JSON.stringify({ words, hardMode }));
  const boardState = Array.from({ length: 6 }, (_, row) => words[row] ?? "");
  if (options.storage === "legacy") {
    const state = { game: { boardState }, settings: { hardMode } };
    localStorage.setItem(`nyt-wordle-moogle/${account}`, JSON.stringify(state));
  } else if (options.storage !== "none") {
    putState(`games-state-wordleV2/${account}`, { boardState, hardMode });
    putState(`games-settings-wordleV2/${account}`, { hardMode });
  }
}

/** Leaves the answer in every place where a helper that cheats would look. */
export async function offerAnswer() {
  window.gameData = { solution: options.answer };
  localStorage.setItem("nyt-wordle-state", JSON.stringify(window.gameData));
  await fetch(`/svc/wordle/v2/${options.puzzleId}.json`);
}

import { expect, test } from "vitest";
import { admit } from "../../src/background/admit.ts";

const own = { id: "ours", root: "chrome-extension://ours/" };
const game = { id: "ours", url: "https://www.nytimes.com/games/wordle/index.html", frameId: 0, tab: { id: 7 } };
const popup = { id: "ours", url: "chrome-extension://ours/src/popup/index.html" };

test.for([
  ["the content script", "page", game, { source: "tab:7", feeds: true }],
  ["the popup", "tab:7", popup, { source: "tab:7", feeds: false }],
  [
    "a private tab",
    "page",
    { ...game, tab: { id: 7, incognito: true } },
    { source: "tab:7", feeds: true, isPrivate: true },
  ],
  ["a page with a game of its own", "own:practice", popup, { source: "own:practice", feeds: true }],
  ["the lab, for a job", "lab", popup, { source: "lab", feeds: false }],
  ["a content script that poses as the lab", "lab", game, null],
  ["another extension", "page", { ...game, id: "theirs" }, null],
  ["an unknown sender", "page", undefined, null],
  ["a content script that asks for another tab", "tab:8", game, null],
  ["a content script that poses as a page of the extension", "own:practice", game, null],
  ["a frame", "page", { ...game, frameId: 3 }, null],
  [
    "the content script on another site",
    "page",
    { ...game, url: "https://a.example/" },
    { source: "tab:7", feeds: true },
  ],
  ["a name that is a key in storage", "draft", popup, null],
])("%s", ([, name, sender, pass]) => {
  expect(admit(name, sender, own)).toEqual(pass);
});

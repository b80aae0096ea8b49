// Moves parts of the game's page out of the overlay's way, and puts them back.
import { DIALOG } from "../page/markup.ts";
import { fitInto, type Rect } from "./placement.ts";
import { boxAround, type PlayArea } from "./play-area.ts";

/** Marks the elements that were moved. Firefox ends an old version's script without letting it move the game back. */
const MOVED = "data-lifeline-moved";

/** No message of the game's is wider than its column, or takes more than this share of the window's height. */
const WIDEST = 500;
const TALLEST = 0.4;

/**
 * The game's messages, such as "Not in word list", and the boxes that they appear in. They float in the middle of the
 * window, so those outside the `holder` do not move with it. They are found by that, and by no markup.
 */
function findFloatingMessages(holder: Element): HTMLElement[] {
  const middle = document.documentElement.clientWidth / 2;
  const floating = [...document.body.querySelectorAll<HTMLElement>("*")].filter((element) => {
    if (holder.contains(element) || element.contains(holder)) return false;
    const { left, width, height } = element.getBoundingClientRect();
    if (Math.abs(left + width / 2 - middle) > 10 || width > WIDEST || height > TALLEST * innerHeight) return false;
    return /absolute|fixed/.test(getComputedStyle(element).position) && !element.closest(DIALOG);
  });
  return floating.filter((element) => !floating.some((other) => other !== element && other.contains(element)));
}

export function moveParts({ holder, parts }: PlayArea, from: Rect, to: Rect): void {
  if (Math.abs(to.left - from.left) + Math.abs(to.top - from.top) + from.width - to.width < 0.5) return;
  holder.setAttribute(MOVED, "");
  holder.style.setProperty("scale", String(to.width / from.width));
  // The centre of the scaling is the page's to set, so the distance is measured after it.
  const scaled = boxAround(parts);
  holder.style.setProperty("translate", `${to.left - scaled.left}px ${to.top - scaled.top}px`);
}

/** Moves the game's floating messages into the room too: those that are there now, and any that come. */
export function keepMessagesIn(room: Rect, holder: HTMLElement, signal: AbortSignal): void {
  const moveAll = (): void => {
    putMarkedBack(holder);
    const game = holder.getBoundingClientRect();
    for (const message of findFloatingMessages(holder)) {
      const { left, top, width, height } = message.getBoundingClientRect();
      if (width * height === 0) continue;
      const overGame = { left: game.left + (game.width - width) / 2, top, width, height };
      moveParts({ holder: message, parts: [message] }, { left, top, width, height }, fitInto(overGame, room));
    }
  };
  const observer = new MutationObserver(
    (changes) => changes.some(({ target }) => !holder.contains(target)) && moveAll(),
  );
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  signal.addEventListener("abort", () => {
    observer.disconnect();
    putMarkedBack(holder);
  });
  moveAll();
}

export function putBack(element: HTMLElement): void {
  if (!element.hasAttribute(MOVED)) return;
  element.removeAttribute(MOVED);
  element.style.removeProperty("scale");
  element.style.removeProperty("translate");
}

export function putMarkedBack(but?: HTMLElement): void {
  for (const element of document.querySelectorAll<HTMLElement>(`[${MOVED}]`)) if (element !== but) putBack(element);
}

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { BACKSPACE, ENTER, type Key } from "./game.ts";

const TEXT_FIELDS = "input:not([type=radio], [type=checkbox]), textarea, select";
const CONTROLS = "button, a, summary";

/**
 * Gives the game the physical keyboard's keys, but for those typed in a field. Enter works a control that was reached
 * by Tab. After a click on one, or once a letter is typed, it is the game's again.
 */
export function useKeys(board: RefObject<HTMLElement | null>, press: (key: Key) => void): void {
  const latest = useRef(press);
  latest.current = press;

  useLayoutEffect(() => {
    let clicked = false;
    const onPointer = (): void => {
      clicked = true;
    };
    const onKey = (event: KeyboardEvent): void => {
      const target = event.target as Element;
      if (event.key === "Tab") clicked = false;
      if (event.ctrlKey || event.metaKey || event.altKey || target.matches(TEXT_FIELDS)) return;
      if (event.key === ENTER && !clicked && target.matches(CONTROLS)) return;
      const key = /^[a-z]$/i.test(event.key)
        ? event.key.toLowerCase()
        : [ENTER, BACKSPACE].find((k) => k === event.key);
      if (!key) return;
      event.preventDefault();
      board.current?.focus({ preventScroll: true });
      latest.current(key);
    };
    const stop = new AbortController();
    addEventListener("pointerdown", onPointer, stop);
    addEventListener("keydown", onKey, stop);
    return () => stop.abort();
  }, [board]);
}

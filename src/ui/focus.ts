import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/**
 * When the focused control is taken off the screen, as "Show anyway" is, moves focus to its card's button or else
 * to the panel. Left alone it would fall to the page, and on the game's page the next key would be played.
 */
export function useFocusRescue(root: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const panel = root.current;
    if (!panel) return;
    let held: { element: Element; home: HTMLElement | null | undefined } | null = null;
    const onFocus = ({ target }: Event): void => {
      const element = target as Element;
      held = { element, home: element.closest(".card")?.querySelector("button") };
    };
    // Some browsers send this just before they remove the element, so it is judged a moment later.
    const onBlur = ({ target }: Event): void =>
      queueMicrotask(() => {
        if (held?.element === target && held.element.isConnected && !held.element.matches(":focus")) held = null;
      });
    const observer = new MutationObserver(() => {
      if (!held || held.element.isConnected) return;
      (held.home?.isConnected ? held.home : panel).focus({ preventScroll: true });
    });
    panel.addEventListener("focusin", onFocus);
    panel.addEventListener("focusout", onBlur);
    observer.observe(panel, { childList: true, subtree: true });
    return () => {
      panel.removeEventListener("focusin", onFocus);
      panel.removeEventListener("focusout", onBlur);
      observer.disconnect();
    };
  }, [root]);
}

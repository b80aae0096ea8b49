import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Handlers {
  /** Text or a picture has been pasted, dropped or shared. */
  onGiven(given: string | Blob): void;
  onUndo(): void;
}

/** A page sends this event to its document to give hand entry the text or the picture in its `detail`. */
export const SHARED_EVENT = "lifeline-shared";

/** The buttons that move the rest of the panel, so that the second click of a double click would hit something else. */
const MOVERS = ".editor button:not(.letter, .undo)";
const FIELDS = "input:not([type=checkbox], [type=radio], [type=file]), textarea, select";

/** While hand entry is on show, gives it the letters, pastes, drops and Ctrl+Z from anywhere in the panel but another field. */
export function usePanelInput(editor: RefObject<HTMLElement | null>, handlers: Handlers): void {
  const latest = useRef(handlers);
  latest.current = handlers;
  useLayoutEffect(() => {
    // In the overlay this is the shadow root, which hears nothing that is typed for the game.
    const root = editor.current?.getRootNode();
    const life = new AbortController();
    const listen = <E extends Event>(
      type: string,
      listener: (event: E, target: Element) => void,
      capture = false,
    ): void =>
      root?.addEventListener(type, (event) => listener(event as E, event.target as Element), {
        signal: life.signal,
        capture,
      });
    const isOurs = (target: Element): boolean => target.matches(".add .field") || !target.matches(FIELDS);

    listen<KeyboardEvent>("keydown", (event, target) => {
      const isCommand = event.ctrlKey || event.metaKey;
      if (isCommand && !event.shiftKey && event.key.toLowerCase() === "z" && isOurs(target)) {
        event.preventDefault();
        latest.current.onUndo();
      } else if (!isCommand && /^([a-z]|Backspace)$/i.test(event.key) && !target.matches(FIELDS)) {
        // The browser goes on to type the key into whatever has the focus after this event.
        editor.current?.querySelector<HTMLElement>(".field")?.focus();
      }
    });

    // A phone's keyboard that is still composing a word would put it back into a field that a button has emptied.
    let composing: HTMLElement | null = null;
    listen("compositionstart", (_, target) => (composing = target as HTMLElement));
    listen("compositionend", () => (composing = null));
    const endComposition = (): void => {
      const field = composing;
      field?.blur();
      field?.focus();
    };
    listen("click", (_, target) => target.closest(".editor button:not(.letter)") && endComposition(), true);

    const take = (event: Event, target: Element, data: DataTransfer | null): void => {
      if (!isOurs(target) || !data) return;
      event.preventDefault();
      endComposition();
      const text = data.getData("text/plain");
      // A spreadsheet copies a picture of its cells beside their text, and a copied file comes with its name.
      latest.current.onGiven(/\S[\t\r\n]+\S/.test(text) ? text : (data.files[0] ?? text));
    };
    listen<ClipboardEvent>("paste", (event, target) => take(event, target, event.clipboardData));
    listen<DragEvent>("drop", (event, target) => take(event, target, event.dataTransfer));
    listen<DragEvent>("dragover", (event, target) => isOurs(target) && event.preventDefault());
    listen<CustomEvent<string | Blob>>(SHARED_EVENT, ({ detail }) => latest.current.onGiven(detail));

    let moved = false;
    const ignoreSecondClick = (event: MouseEvent, target: Element): void => {
      if (event.detail <= 1) moved = target.closest(MOVERS) !== null;
      else if (moved) {
        event.preventDefault();
        event.stopPropagation();
      }
    };
    listen("click", ignoreSecondClick, true);
    return () => life.abort();
  }, [editor]);
}

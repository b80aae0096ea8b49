const TEXT_FIELDS = "textarea, input[type=text]";

/**
 * Keys belong to the overlay exactly while it has the focus, and a mouse click leaves the focus there only in a field.
 * The game listens on the window and ignores an event's target, so it would otherwise play whatever is typed here.
 */
export function shareKeys(root: ShadowRoot, signal: AbortSignal, onEscape: () => void): void {
  let byPointer = false;
  const listen = (type: string, listener: (event: Event) => void): void =>
    root.addEventListener(type, listener, { signal });
  const letGo = (unless: string): void => {
    const focused = root.activeElement;
    if (byPointer && focused instanceof HTMLElement && !focused.matches(unless)) focused.blur();
  };
  const closeOnEscape = (event: Event): void => {
    const { key, isComposing } = event as KeyboardEvent;
    if (key === "Escape" && !isComposing) onEscape();
  };

  for (const type of ["keydown", "keypress", "keyup"]) listen(type, (event) => event.stopPropagation());
  listen("keydown", (event) => {
    byPointer = false;
    closeOnEscape(event);
  });
  window.addEventListener("keydown", closeOnEscape, { signal });

  listen("pointerdown", () => {
    byPointer = true;
  });
  // A screen reader's click has no pointer behind it, and its user needs the focus to stay.
  const afterMouse = (event: Event): void => {
    if ((event as MouseEvent).detail > 0) letGo(`${TEXT_FIELDS}, select`);
  };
  listen("click", afterMouse);
  // A drag, of a scroll bar or off a button, takes the focus and ends in no click.
  window.addEventListener("mouseup", afterMouse, { signal, capture: true });
  // A menu needs the focus until something is picked from it, and a label hands it on after its own click.
  listen("change", () => letGo(TEXT_FIELDS));
}

/**
 * Runs in the app's page, so it uses nothing from outside itself. It pastes a board, asks for the best guess as soon as
 * that can be asked, and gives the milliseconds from the paste until a guess is drawn whose worst case is settled.
 */
export function timeGuarantee(board: string, limitMs: number): Promise<number> {
  const field = document.querySelector(".add .field") as HTMLInputElement;
  const start = performance.now();
  field.value = board;
  field.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertFromPaste" }));
  return new Promise((resolve) => {
    const pressed = new WeakSet<Element>();
    const observer = new MutationObserver(() => {
      if (!document.querySelector(".played")?.textContent?.startsWith("1 guess")) return;
      const button = document.querySelector<HTMLElement>(
        "[data-card=guess]:not(.open) .ask, [data-card=guess] .confirm .button",
      );
      if (button && !pressed.has(button)) {
        pressed.add(button);
        button.click();
      }
      if (!document.querySelector(".pick:not([data-proof=none])")) return;
      observer.disconnect();
      resolve(performance.now() - start);
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    setTimeout(() => resolve(limitMs), limitMs);
  });
}

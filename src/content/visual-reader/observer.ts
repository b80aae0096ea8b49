import type { Root } from "./motion.ts";

/** The pause before a reading. It grows with the time that the last one took, so that a busy page is not slowed. */
const SHORTEST_PAUSE_MS = 60;
const PAUSE_PER_WORK = 10;

/** These change how a page looks without changing its markup. */
const EVENTS = [
  "input",
  "change",
  "keyup",
  "click",
  "transitionend",
  "animationend",
  "load",
  "scrollend",
  "visibilitychange",
];

/** Calls back shortly after anything happens in the documents and shadow roots that it watches. */
export class PageObserver {
  private readonly observer = new MutationObserver(() => this.soon());
  private listening = new AbortController();
  private watched = new WeakSet<Root>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private pause = SHORTEST_PAUSE_MS;

  constructor(private readonly onChange: () => void) {}

  watch(roots: readonly Root[]): void {
    const options = { capture: true, passive: true, signal: this.listening.signal };
    for (const root of roots.filter((each) => !this.watched.has(each))) {
      this.watched.add(root);
      this.observer.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
      for (const name of EVENTS) root.addEventListener(name, () => this.soon(), options);
    }
  }

  soon(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      const start = performance.now();
      this.onChange();
      this.pause = Math.max(SHORTEST_PAUSE_MS, PAUSE_PER_WORK * (performance.now() - start));
    }, this.pause);
  }

  stop(): void {
    this.observer.disconnect();
    this.listening.abort();
    this.listening = new AbortController();
    this.watched = new WeakSet();
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}

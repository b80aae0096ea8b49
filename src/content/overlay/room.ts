import { keepMessagesIn, moveParts, putBack, putMarkedBack } from "./moving.ts";
import { fitInto, panelWidth, roomBelow, roomBeside, type Size } from "./placement.ts";
import { boxAround, findPlayArea, type PlayArea } from "./play-area.ts";

/** The height of the strip with its longest text. Keeping that much free stops the keys from moving with each hint. */
const STRIP_HEIGHT = 76;

/**
 * Makes room for the open overlay by moving the game aside, and shrinking it a little if need be. It does so with a
 * transform, which leaves the page's own layout as it is, whatever that is built from.
 */
export class Room {
  /** The width of the panel beside the game, or null where there is room only for the strip. */
  panelWidth: number | null = null;
  private area: PlayArea | null = null;
  private life: AbortController | null = null;
  private stripHeight = STRIP_HEIGHT;

  /** `onChange` is called when the window or the game has changed its size. */
  constructor(private readonly onChange: () => void) {
    putMarkedBack();
  }

  /** Makes room, unless that has been done for this board. */
  make(): void {
    if (!this.life || !this.area?.parts.every((part) => part.isConnected)) this.arrange();
  }

  /** Makes more room for a strip that has outgrown its usual height. */
  fitStrip(height: number): void {
    if (height <= this.stripHeight) return;
    this.stripHeight = height;
    this.arrange();
  }

  giveBack(): void {
    this.life?.abort();
    this.life = null;
  }

  private arrange(): void {
    this.giveBack();
    this.life = new AbortController();
    const area = findPlayArea();
    const game = area && boxAround(area.parts);
    const size: Size = { width: document.documentElement.clientWidth, height: window.innerHeight };
    this.area = area;
    this.panelWidth = panelWidth(size, game);
    this.watch(this.life.signal);
    if (!area || !game) return;
    const room = this.panelWidth === null ? roomBelow(size, this.stripHeight) : roomBeside(size, this.panelWidth);
    moveParts(area, game, fitInto(game, room));
    keepMessagesIn(room, area.holder, this.life.signal);
    this.life.signal.addEventListener("abort", () => putBack(area.holder));
  }

  private watch(signal: AbortSignal): void {
    const rearrange = (): void => {
      this.arrange();
      this.onChange();
    };
    window.addEventListener("resize", rearrange, { signal });
    // The game sizes its board by script, some time after the window. A part that is removed has no size at all.
    const sizes = (): string =>
      watched.map((part) => `${part.offsetWidth},${part.offsetHeight},${part.offsetTop}`).join();
    const { area } = this;
    const watched = (area ? [area.holder, area.parts[0], area.parts.at(-1)] : []) as HTMLElement[];
    const before = sizes();
    const observer = new ResizeObserver(() => {
      // New observers may not be added while the browser is still reporting to the old ones.
      if (sizes() !== before) requestAnimationFrame(() => signal.aborted || rearrange());
    });
    for (const part of watched) observer.observe(part);
    signal.addEventListener("abort", () => observer.disconnect());
  }
}

import { render } from "preact";
import type { ClientState } from "../../protocol/hub-client.ts";
import type { Act } from "../../ui/act.ts";
import { type Form, Frame } from "./frame.tsx";
import { mountHost } from "./host.ts";
import { type KeyOwner, Keys } from "./keys.ts";
import { Room } from "./room.ts";
import { watchTrust } from "./trust.ts";

interface OverlayOptions {
  readonly signal: AbortSignal;
  readonly act: Act;
  onOpen(): void;
  /** Takes the whole content script off the page. */
  unload(): void;
}

interface Mounted {
  readonly root: ShadowRoot;
  readonly life: AbortController;
  readonly keys: Keys;
  byPlayer(): boolean;
}

/** The tab at the edge of the game's page, and the panel that it opens. */
export class Overlay {
  isOpen = false;
  /** Whether a small window shows the whole panel in place of the strip. */
  private expanded = false;
  private keyOwner: KeyOwner = "game";
  private state: ClientState = { view: null, health: "fine" };
  private mounted: Mounted | null = null;
  private readonly room = new Room(() => this.draw());
  /** The strip can grow with no new view, as the player pages through its hints. */
  private readonly stripWatcher = new ResizeObserver(([strip]) => {
    const bottom = strip?.target.getBoundingClientRect().bottom ?? 0;
    // The room's own observers may not be added while the browser is still reporting to this one.
    requestAnimationFrame(() => this.form === "strip" && this.room.fitStrip(bottom));
  });

  constructor(private readonly options: OverlayOptions) {
    const { signal } = options;
    document.addEventListener("visibilitychange", () => this.sayIfLooking(), { signal });
    signal.addEventListener("abort", () => this.room.giveBack());
  }

  show(state: ClientState): void {
    // Room that was made while a row was turning went by the size of its half-turned tiles.
    if (state.view?.key !== this.state.view?.key) this.room.giveBack();
    this.state = state;
    this.draw();
  }

  toggleByShortcut(): void {
    if (this.isOpen) this.close();
    else this.open(true);
  }

  private readonly open = (byKeyboard: boolean): void => {
    this.isOpen = true;
    this.expanded = !this.stripWillDo;
    this.draw();
    if (byKeyboard) this.mounted?.keys.take();
    this.options.onOpen();
  };

  private readonly close = (): void => {
    this.mounted?.keys.giveBack();
    this.isOpen = false;
    this.draw();
  };

  private readonly expand = (): void => this.swapForm(true);

  private readonly putAway = (): void => {
    if (this.stripWillDo) this.swapForm(false);
    else this.close();
  };

  /** The focused button goes with the old form, and the keys must not fall to the game with it. */
  private swapForm(expanded: boolean): void {
    const byKeyboard = this.mounted?.keys.byKeyboard;
    this.expanded = expanded;
    this.draw();
    if (byKeyboard) this.mounted?.keys.take();
  }

  /** The strip has only hints and verdicts, which are for the game on the page while it is being played. */
  private get stripWillDo(): boolean {
    const { view, health } = this.state;
    if (health === "orphaned" || view?.draft) return false;
    return !view || ["playing", "flipping", "waiting"].includes(view.screen.kind);
  }

  private get form(): Form {
    if (!this.isOpen) return "closed";
    if (this.room.panelWidth !== null) return "beside";
    return this.expanded || this.state.view?.draft ? "sheet" : "strip";
  }

  /** The page's scripts can click in an open shadow root. That must not change a setting or open a tab. */
  private readonly act: Act = (action) => {
    const needsPlayer = action.type === "settings" || action.type === "open";
    if (needsPlayer && !this.mounted?.byPlayer()) return;
    if (action.type === "correct" || (action.type === "manual" && action.on)) this.mounted?.keys.awaitEntry();
    this.options.act(action);
  };

  /** The worker lets its searches rest while nobody is looking. */
  private sayIfLooking(): void {
    this.options.act({ type: "looking", on: this.isOpen && !document.hidden });
  }

  private draw(): void {
    const { signal, unload } = this.options;
    // An orphan stays only for as long as it is telling someone so.
    if (this.state.health === "orphaned" && !this.isOpen) unload();
    // Until the settings arrive it is not known whether the player wants an overlay at all.
    const wanted = !signal.aborted && (this.state.view?.settings.overlay ?? this.isOpen);
    this.isOpen &&= wanted;
    if (this.isOpen) this.room.make();
    else this.room.giveBack();
    // If the window narrows while the player types here, the field has to stay, or the rest would go to the game.
    if (this.form === "beside") this.expanded = this.keyOwner === "lifeline";
    if (wanted) this.drawFrame(this.mount().root);
    else this.unmount();
    if (!signal.aborted) this.sayIfLooking();
  }

  private drawFrame(root: ShadowRoot): void {
    const { state, act, form, keyOwner, room } = this;
    const handlers = { onOpen: this.open, onClose: this.close, onExpand: this.expand, onPutAway: this.putAway };
    render(<Frame {...{ state, act, form, keyOwner, panelWidth: room.panelWidth }} {...handlers} />, root);
    this.stripWatcher.disconnect();
    const frame = root.querySelector(".frame");
    if (form === "strip" && frame) this.stripWatcher.observe(frame);
  }

  private mount(): Mounted {
    if (this.mounted) return this.mounted;
    const life = new AbortController();
    this.options.signal.addEventListener("abort", () => life.abort(), { signal: life.signal });
    const root = mountHost(life.signal);
    const change = (owner: KeyOwner): void => {
      if (owner === this.keyOwner) return;
      this.keyOwner = owner;
      this.draw();
    };
    const keys = new Keys(root, life.signal, { change, escape: this.close });
    this.mounted = { root, life, keys, byPlayer: watchTrust(root) };
    return this.mounted;
  }

  private unmount(): void {
    if (this.mounted) render(null, this.mounted.root);
    this.mounted?.life.abort();
    this.mounted = null;
  }
}

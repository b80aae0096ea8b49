import * as v from "valibot";
import { type ClientState, HubClient } from "../../protocol/hub-client.ts";
import { type Action, BoardActionSchema } from "../../protocol/messages.ts";
import type { Connect } from "../connection.ts";
import { recall, remember } from "../remembered.ts";
import type { Practice } from "./game.ts";

const STORAGE_KEY = "practice-panel";

/** What the player has opened in the panel, on the board that has this key. */
const OpenedSchema = v.object({ key: v.string(), luck: v.number(), actions: v.array(BoardActionSchema) });
type Opened = v.InferOutput<typeof OpenedSchema>;

/** A check is about the typed word, which may since have changed, and a search is resumed only when asked. */
function isWorthRepeating(action: Action): action is Opened["actions"][number] {
  if ("what" in action) return action.what !== "check" && action.what !== "figures" && v.is(BoardActionSchema, action);
  return action.type === "hints" || action.type === "unfold" || action.type === "safest";
}

/** The practice panel's link to the hub. The hub forgets a page that has closed, so after a reload this opens the cards again. */
export class PanelLink {
  state: ClientState = { view: null, health: "fine" };
  private readonly link: HubClient;
  private listener: ((state: ClientState) => void) | null = null;
  private luck = 0;
  /** The word of a lost game, until the hub has been told of it. */
  private answer: string | null = null;
  private opened = recall(STORAGE_KEY, OpenedSchema) ?? null;
  private isRestored = false;

  constructor(connect: Connect) {
    // Each tab's game is a source of its own.
    const source = `own:practice-${Math.random().toString(36).slice(2)}` as const;
    this.link = new HubClient({ connect: () => connect(source), onChange: (state) => this.receive(state) });
  }

  /** Null while another view is on show, which lets the hub rest. */
  watch(listener: ((state: ClientState) => void) | null): void {
    this.listener = listener;
    this.link.act({ type: "looking", on: listener !== null });
  }

  feed({ game, typed, ending }: Pick<Practice, "game" | "typed" | "ending">): void {
    const { luck, rows, hard, variant, given } = game;
    this.luck = luck;
    this.answer = ending?.answer ?? null;
    const theme = { dark: matchMedia("(prefers-color-scheme: dark)").matches, highContrast: false };
    this.link.feed({
      kind: "board",
      variant,
      puzzle: `practice-${given > 0 ? "retry-" : ""}${luck}`,
      rows,
      typed,
      flipping: false,
      hardMode: hard,
      theme,
    });
  }

  readonly act = (action: Action): void => {
    const { view } = this.state;
    if (view && isWorthRepeating(action)) {
      this.opened = { key: view.key, luck: this.luck, actions: [...this.actionsOn(view.key), action] };
      remember(STORAGE_KEY, this.opened);
    }
    this.link.act(action);
  };

  /** Of an earlier board of the same game, only the choice to play it safest still holds. */
  private actionsOn(key: string): Opened["actions"] {
    if (this.opened?.luck !== this.luck) return [];
    return this.opened.actions.filter(({ type }) => this.opened?.key === key || type === "safest");
  }

  private receive(state: ClientState): void {
    this.state = state;
    if (!this.isRestored && state.view && state.view.screen.kind !== "waiting") {
      this.isRestored = true;
      for (const action of this.actionsOn(state.view.key)) this.link.act(action);
    }
    if (this.answer && state.view?.screen.kind === "over") {
      this.link.act({ type: "answer", word: this.answer });
      this.answer = null;
    }
    this.listener?.(state);
  }
}

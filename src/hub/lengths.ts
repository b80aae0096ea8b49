import { WORDLE } from "../game/variant.ts";
import { loadKernels } from "../solver/index.ts";
import { loadLexicon } from "../words/lexicon.ts";

/** Loads the words and the kernels of a length when a board first has it. Those of five letters are always there. */
export class LengthLoader {
  private readonly ready = new Set([WORDLE.length]);
  private readonly failed = new Set<number>();
  private readonly loading = new Map<number, Promise<void>>();

  constructor(
    private readonly onLoad: () => void,
    private readonly onFailure: () => void,
  ) {}

  /** If it is not, this starts to load it. So a load that failed is tried again at the next event. */
  isReady(length: number): boolean {
    if (!this.ready.has(length) && !this.loading.has(length)) this.loading.set(length, this.load(length));
    return this.ready.has(length);
  }

  statusOf(length: number): "ready" | "loading" | "failed" {
    return this.ready.has(length) ? "ready" : this.failed.has(length) ? "failed" : "loading";
  }

  /** The load that is under way, if any. It never rejects. */
  pending(length: number): Promise<void> | undefined {
    return this.loading.get(length);
  }

  private async load(length: number): Promise<void> {
    const loads = await Promise.allSettled([loadLexicon(length), loadKernels(length)]);
    this.loading.delete(length);
    const hasFailed = loads.some(({ status }) => status === "rejected");
    (hasFailed ? this.failed : this.ready).add(length);
    if (hasFailed) this.onFailure();
    else this.onLoad();
  }
}

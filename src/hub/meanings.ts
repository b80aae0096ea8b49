import type { MeaningOf } from "../coach/types.ts";

const NONE: MeaningOf = () => null;

/** The meanings of words, which are large, and so are loaded only when a panel first may need one. */
export class MeaningLoader {
  /** It knows no word until the meanings are loaded, and is then replaced. */
  meaningOf: MeaningOf = NONE;
  private loading = false;

  constructor(
    private readonly load: () => Promise<MeaningOf>,
    private readonly onLoad: () => void,
  ) {}

  /** A load that fails is tried again at the next call. */
  prepare(): void {
    if (this.loading || this.meaningOf !== NONE) return;
    this.loading = true;
    this.load()
      .then((meaningOf) => {
        this.meaningOf = meaningOf;
        this.onLoad();
      }, console.warn)
      .finally(() => {
        this.loading = false;
      });
  }
}

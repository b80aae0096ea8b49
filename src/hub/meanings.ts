import type { MeaningOf } from "../coach/types.ts";
import type { Phase } from "../protocol/phase.ts";

/** The meanings of words, which are large, and so are loaded for one length when a panel first may need them. */
export class MeaningLoader {
  /** It knows the lengths that are loaded, and is replaced when another is. */
  meaningOf: MeaningOf = () => null;
  private readonly phases = new Map<number, Phase>();
  private readonly loading = new Set<number>();

  constructor(
    private readonly load: (length: number) => Promise<MeaningOf>,
    private readonly onChange: () => void,
  ) {}

  phaseOf(length: number): Phase {
    return this.phases.get(length) ?? "running";
  }

  /** A load that fails is tried again at the next call. */
  prepare(length: number): void {
    if (this.loading.has(length) || this.phaseOf(length) === "done") return;
    this.loading.add(length);
    this.load(length)
      .then((loaded): Phase => {
        const others = this.meaningOf;
        this.meaningOf = (word) => (word.length === length ? loaded : others)(word);
        return "done";
      })
      .catch((error): Phase => {
        console.warn(error);
        return "failed";
      })
      .then((phase) => {
        this.phases.set(length, phase);
        // It still counts as loading here, or the report of a failure would start the next try.
        this.onChange();
        this.loading.delete(length);
      });
  }
}

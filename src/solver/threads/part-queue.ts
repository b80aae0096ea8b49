/** Hands out the numbers of a stage's parts, in order. */
export class PartQueue {
  private taken = 0;
  /** Those that are handed out and not yet settled, the oldest first. */
  private readonly open = new Set<number>();

  constructor(private readonly count: number) {}

  get progress(): number {
    return (this.taken - this.open.size) / this.count;
  }

  /** The next part, or null if none is left. */
  take(): number | null {
    if (this.taken === this.count) return null;
    this.open.add(this.taken);
    return this.taken++;
  }

  /** The part that has been out the longest, or null if all are settled. */
  overdue(): number | null {
    const [oldest = null] = this.open;
    return oldest;
  }

  isOpen(part: number): boolean {
    return this.open.has(part);
  }

  settle(part: number): void {
    this.open.delete(part);
  }
}

/** Hands out the numbers of a stage's parts, so that each thread stays among neighbouring ones for as long as it can. */
export class PartQueue {
  private readonly isTaken: boolean[];
  /** Those that are handed out and not yet settled, the oldest first. */
  private readonly open = new Set<number>();
  private settled = 0;

  constructor(count: number) {
    this.isTaken = Array<boolean>(count).fill(false);
  }

  get progress(): number {
    return this.settled / this.isTaken.length;
  }

  /** The part `wanted` if it is free, or else the middle of the longest run of free ones. Null if none is free. */
  take(wanted: number | null): number | null {
    const part = wanted !== null && this.isTaken[wanted] === false ? wanted : this.farthestFree();
    if (part === null) return null;
    this.isTaken[part] = true;
    this.open.add(part);
    return part;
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
    if (this.open.delete(part)) this.settled++;
  }

  private farthestFree(): number | null {
    let [run, longest, end] = [0, 0, 0];
    for (const [part, isTaken] of this.isTaken.entries()) {
      run = isTaken ? 0 : run + 1;
      if (run > longest) [longest, end] = [run, part];
    }
    return longest === 0 ? null : end - (longest >> 1);
  }
}

const SECONDS_BETWEEN_LINES = { terminal: 0.2, log: 5 };

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** Shows on standard error how far a long run is, and the time that is left at its pace so far. */
export class Progress {
  private readonly start = performance.now();
  private shownAt = this.start;
  private done: number;

  /** `doneBefore` is the part that an earlier run finished. */
  constructor(
    private readonly label: string,
    private readonly total: number,
    private readonly doneBefore: number = 0,
  ) {
    this.done = doneBefore;
    if (doneBefore > 0) process.stderr.write(`${label}: resuming with ${doneBefore} of ${total} done\n`);
  }

  advance(count: number = 1): void {
    this.done += count;
    const now = performance.now();
    const { isTTY } = process.stderr;
    const isLast = this.done === this.total;
    const isFirst = this.shownAt === this.start;
    const wait = isFirst ? 1 : SECONDS_BETWEEN_LINES[isTTY ? "terminal" : "log"];
    if (isLast ? isFirst : now - this.shownAt < wait * 1000) return;
    this.shownAt = now;
    const seconds = (now - this.start) / 1000;
    const left = (seconds / (this.done - this.doneBefore)) * (this.total - this.done);
    const line = `${this.label}: ${this.done} of ${this.total}, ${isLast ? `in ${duration(seconds)}` : `about ${duration(left)} left`}`;
    process.stderr.write(isTTY ? `\r\x1b[K${line}${isLast ? "\n" : ""}` : `${line}\n`);
  }
}

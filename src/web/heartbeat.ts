const BEAT_MS = 500;
/** The unanswered beats after which a worker counts as ended: once it has answered, and while its script loads. */
const PATIENCE = { running: 5, loading: 120 };

/**
 * Notices that the page's worker has ended, of which a browser gives no sign. It counts beats and not time, so that
 * a page which was frozen does not blame its worker.
 */
export class Heartbeat {
  private missed = 0;
  private hasAnswered = false;
  /** It doubles at each loss, so that a worker which is only slow gets its work done in the end. */
  private patience = PATIENCE.running;

  constructor(ping: () => void, onSilence: () => void) {
    setInterval(() => {
      if (document.hidden) return;
      if (++this.missed <= (this.hasAnswered ? this.patience : PATIENCE.loading)) return ping();
      this.patience = Math.min(2 * this.patience, PATIENCE.loading);
      onSilence();
    }, BEAT_MS);
    // A phone may end the worker each time that the player switches to the game.
    document.addEventListener("visibilitychange", () => {
      this.patience = PATIENCE.running;
    });
  }

  /** Call it for each new worker. */
  reset(): void {
    this.missed = 0;
    this.hasAnswered = false;
  }

  /** Call it for each message from the worker. */
  hear(): void {
    this.missed = 0;
    this.hasAnswered = true;
  }
}

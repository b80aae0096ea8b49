import { REVIEW_VERSION } from "../../coach/review/schema.ts";
import { HubClient } from "../../protocol/hub-client.ts";
import { type Action, boardKey, type Port } from "../../protocol/messages.ts";
import type { BoardReading } from "../../protocol/page-reading.ts";
import type { View } from "../../protocol/view.ts";
import type { RecordedGame } from "../../record/format.ts";

/** Equal for two games exactly when their reviews are. */
export function reviewKey(game: RecordedGame): string {
  return boardKey(readingOf(game));
}

function readingOf({ kind, day, variant, rows, mode, answer }: RecordedGame): BoardReading {
  const theme = { dark: false, highContrast: false };
  const board = { rows: [...rows], typed: "", flipping: false, hardMode: mode === "unknown" ? null : mode === "hard" };
  const puzzle = `record ${mode} ${answer}`;
  return { kind: "board", variant, puzzle, ...(kind === "puzzle" ? { day } : {}), theme, ...board };
}

/** The record page's link to the hub, which reviews one game at a time for it, after all other work. */
export class BackgroundReviewer {
  private readonly link: HubClient;
  private view: View | null = null;
  private job: { game: RecordedGame; key: string; isAsked: boolean; resolve(game: RecordedGame): void } | null = null;

  constructor(connect: () => Port, onView: (view: View) => void) {
    const onChange = ({ view }: { view: View | null }): void => {
      if (!view) return;
      this.view = view;
      onView(view);
      this.advance();
    };
    this.link = new HubClient({ connect, onChange });
    this.link.open();
  }

  /** Resolves to the game with its new review, or as it was if there can be none. A later call cancels this one. */
  review(game: RecordedGame): Promise<RecordedGame> {
    return new Promise((resolve) => {
      this.job = { game, key: reviewKey(game), isAsked: false, resolve };
      this.link.feed(readingOf(game));
    });
  }

  act(action: Action): void {
    this.link.act(action);
  }

  close(): void {
    this.link.close();
  }

  private advance(): void {
    const { job, view } = this;
    if (!job || view?.key !== job.key || view.screen.kind === "waiting" || view.screen.kind === "flipping") return;
    const review = view.screen.kind === "over" ? view.screen.review : undefined;
    if (review === null && !job.isAsked) {
      job.isAsked = true;
      this.link.act({ type: "answer", word: job.game.answer });
      this.link.act({ type: "reveal", what: "review", shown: true });
    }
    if (review === null || (review?.phase === "running" && !review.report)) return;
    this.job = null;
    job.resolve(review?.report ? { ...job.game, report: review.report, reviewVersion: REVIEW_VERSION } : job.game);
  }
}

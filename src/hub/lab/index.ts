import * as v from "valibot";
import type { Word } from "../../game/types.ts";
import { WORDLE } from "../../game/variant.ts";
import { type LabJob, LabJobSchema, type LabUpdate, RESUME } from "../../protocol/lab-messages.ts";
import { loadKernels, type Work } from "../../solver/index.ts";
import { loadLexicon } from "../../words/lexicon.ts";
import type { PeerHandlers } from "../peer.ts";
import { rankOf, type SearchRequest, type Subscriber } from "../searches/request.ts";
import type { Searches } from "../searches/searches.ts";
import { rankWord, rateWord } from "./opener.ts";
import { playMove } from "./practice.ts";

function workFor(job: LabJob, downloaded: readonly Word[]): Work<unknown> {
  if (job.type === "move") return playMove(job.game, job.guess, downloaded);
  return job.type === "rank" ? rankWord(job.word) : rateWord(job.word, job.hard ? "hard" : "normal");
}

/** Runs the job that comes in on one of the lab's ports. */
export function joinLab(
  searches: Searches,
  send: (update: LabUpdate) => void,
  downloaded: () => readonly Word[] = () => [],
): PeerHandlers {
  let request: SearchRequest<unknown> | null = null;
  let rank = 0;
  let sent = JSON.stringify({ phase: "running", result: null });
  const publish = (): void => {
    if (!request) return;
    const { phase, value } = searches.resultOf(request);
    const update = { phase, result: value };
    const text = JSON.stringify(update);
    if (text !== sent) send(update);
    sent = text;
  };
  const subscriber: Subscriber = { rank: () => rank, onProgress: publish };
  let latest: LabJob | null = null;
  const start = (job: LabJob): void => {
    if (job !== latest) return;
    rank = rankOf(job.type === "move" ? "opponent" : "look-up");
    request = {
      cacheKey: `lab ${JSON.stringify(job)}`,
      start: () => workFor(job, downloaded()),
      asked: true,
      share: 1,
    };
    searches.subscribe(subscriber, [request]);
    publish();
  };
  return {
    receive(message): void {
      if (message === RESUME) searches.resume(subscriber);
      const { success, output: job } = v.safeParse(LabJobSchema, message);
      if (!success) return;
      latest = job;
      const { length } = job.type === "move" ? job.game.variant : WORDLE;
      if (length === WORDLE.length) start(job);
      else
        Promise.all([loadLexicon(length), loadKernels(length)]).then(
          () => start(job),
          () => send({ phase: "failed", result: null }),
        );
    },
    leave(): void {
      latest = null;
      searches.subscribe(subscriber, []);
    },
  };
}

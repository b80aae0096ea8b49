import { useEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import {
  LAB_PORT,
  LAB_RESULTS,
  type LabJob,
  type LabResult,
  LabUpdateSchema,
  RESUME,
} from "../protocol/lab-messages.ts";
import type { Phase } from "../protocol/phase.ts";
import { ReconnectingPort } from "../protocol/reconnecting-port.ts";
import { useConnect } from "./connection.ts";

export interface JobState<Result> {
  readonly phase: Phase;
  /** The best so far. Null until there is one. */
  readonly result: Result | null;
  /** Goes on with a job that has stopped or failed. */
  resume(): void;
}

/** Has the worker run a job, or none, for as long as the job stays the same. It outlives a stopped worker. */
export function useJob<Job extends LabJob>(job: Job | null): JobState<LabResult<Job["type"]>> {
  const connect = useConnect();
  const key = JSON.stringify(job);
  const [latest, setLatest] = useState<{ key: string; phase: Phase; result: unknown } | null>(null);
  const resume = useRef(() => {});

  useEffect(() => {
    const wanted: LabJob | null = JSON.parse(key);
    if (!wanted) return;
    let phase: Phase = "running";
    const line = new ReconnectingPort({
      connect: () => connect(LAB_PORT),
      greeting: () => [wanted],
      onMessage(message): void {
        const update = v.safeParse(LabUpdateSchema, message);
        if (!update.success) return;
        const result = v.safeParse(LAB_RESULTS[wanted.type], update.output.result);
        phase = update.output.phase;
        setLatest({ key, phase, result: result.success ? result.output : null });
      },
      onLoss: () => phase === "running",
    });
    resume.current = (): void => {
      phase = "running";
      line.open();
      line.send(RESUME);
    };
    line.open();
    return () => {
      line.close();
      setLatest(null);
    };
  }, [key, connect]);

  const { phase, result } = latest?.key === key ? latest : { phase: "running" as const, result: null };
  return { phase, result: result as LabResult<Job["type"]> | null, resume: () => resume.current() };
}

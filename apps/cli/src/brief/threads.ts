import { availableParallelism } from "node:os";
import type { Summarizer } from "@mas/brief";
import { raise, type Settings } from "@mas/jobs";
import { engineOf } from "@mas/jobs/digest";
import type { OutsideExpert } from "@mas/jobs/outside-expert";
import { type OpenRunner, openRunner } from "../batch/runners.js";
import type { Reporter } from "../terminal/reporter.js";
import type { StageClock } from "../terminal/stage-clock.js";

export interface ThreadPlan {
  readonly settings: Settings;
  readonly outside: readonly OutsideExpert[];
  readonly top?: number;
  readonly jobs?: number;
}

export interface Threads {
  readonly summarize: Summarizer;
  readonly concurrency: number;
  close(): Promise<void>;
}

/** Summarizes stories on threads, which start with the first story. */
export function threadsFor(plan: ThreadPlan, reporter: Reporter, clock: StageClock): Threads {
  let opened: Promise<OpenRunner> | undefined;
  let count = 0;
  return {
    async summarize(documents, { query, known }) {
      const engine = engineOf(BUILD_DIGEST, plan.outside);
      opened ??= openRunner({ ...plan, engine, jobCount: plan.top }, reporter, clock);
      const id = `story ${++count}`;
      const outcome = await (await opened).runner.run({ id, documents, query, known }, id);
      return "summary" in outcome ? outcome.summary : raise(outcome.failure);
    },
    // Each thread has a second story queued, so that it never waits for work.
    concurrency: 2 * (plan.jobs ?? availableParallelism()),
    close: async () => (await opened)?.runner.close(),
  };
}

import { availableParallelism } from "node:os";
import type { Summarizer } from "@mas/brief";
import { raise, type Settings } from "@mas/jobs";
import { engineOf } from "@mas/jobs/digest";
import type { OutsideExpert } from "@mas/jobs/outside-expert";
import type { Document } from "@mas/tree";
import { type OpenRunner, openRunner } from "../batch/runners.js";
import type { Reporter } from "../terminal/reporter.js";
import type { StageClock } from "../terminal/stage-clock.js";

/** Loading and compiling the program costs a thread about half as much as summarizing this much text. */
const CHARACTERS_PER_THREAD = 1_000_000;

interface ThreadPlan {
  readonly documents: readonly Document[];
  readonly settings: Settings;
  readonly outside: readonly OutsideExpert[];
  readonly top?: number;
  readonly jobs?: number;
}

interface Threads {
  readonly summarize: Summarizer;
  readonly concurrency: number;
  close(): Promise<void>;
}

/** V8 keeps a second core busy for each thread, with compiling and collecting. With an editor, threads mostly wait. */
function usefulThreads({ documents, settings, top = Infinity }: ThreadPlan): number {
  const characters = documents.reduce((sum, { text }) => sum + text.length, 0);
  const most = Math.min(characters / CHARACTERS_PER_THREAD, availableParallelism() / 2);
  return settings.editor ? top : Math.min(top, Math.ceil(most) || 1);
}

/** Summarizes stories on threads, which start with the first story. */
export function threadsFor(plan: ThreadPlan, reporter: Reporter, clock: StageClock): Threads {
  let opened: Promise<OpenRunner> | undefined;
  let count = 0;
  return {
    async summarize(documents, { query, known }) {
      const engine = engineOf(BUILD_DIGEST, plan.outside);
      opened ??= openRunner({ ...plan, engine, jobCount: usefulThreads(plan) }, reporter, clock);
      const id = `story ${++count}`;
      const outcome = await (await opened).runner.run({ id, documents, query, known }, id);
      return "summary" in outcome ? outcome.summary : raise(outcome.failure);
    },
    // Each thread has a second story queued, so that it never waits for work.
    concurrency: 2 * (plan.jobs ?? availableParallelism()),
    close: async () => (await opened)?.runner.close(),
  };
}

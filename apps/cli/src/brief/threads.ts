import { availableParallelism } from "node:os";
import type { Summarizer } from "@mas/brief";
import { type Runner, raise } from "@mas/jobs";
import type { Document } from "@mas/tree";
import { inThreads, type RunnerPlan } from "../batch/runners.js";

/** Loading and compiling the program costs a thread about half as much as summarizing this much text. */
const CHARACTERS_PER_THREAD = 1_000_000;

interface ThreadPlan extends RunnerPlan {
  readonly documents: readonly Document[];
  readonly top?: number;
}

interface Threads {
  readonly summarize: Summarizer;
  readonly concurrency: number;
  close(): Promise<void>;
}

/**
 * Half the cores are left to V8, which compiles and collects garbage beside each thread. With an outside editor the
 * threads mostly wait, so neither limit applies.
 */
function usefulThreads({ documents, settings, top = Infinity }: ThreadPlan): number {
  const characters = documents.reduce((sum, { text }) => sum + text.length, 0);
  const most = Math.min(characters / CHARACTERS_PER_THREAD, availableParallelism() / 2);
  return settings.editor ? top : Math.min(top, Math.ceil(most) || 1);
}

/** Summarizes stories on threads, which start with the first story. */
export function threadsFor(plan: ThreadPlan): Threads {
  let opened: Promise<Runner> | undefined;
  let count = 0;
  return {
    async summarize(documents, { query, known }) {
      opened ??= inThreads(plan, usefulThreads(plan));
      const id = `story ${++count}`;
      const outcome = await (await opened).run({ id, documents, query, known }, id);
      return "summary" in outcome ? outcome.summary : raise(outcome.failure);
    },
    // Each thread has a second story queued, so that it never waits for work.
    concurrency: 2 * (plan.jobs ?? availableParallelism()),
    close: async () => (await opened)?.close(),
  };
}

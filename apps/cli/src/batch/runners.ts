import { availableParallelism } from "node:os";
import type { Runner, Settings, Task } from "@mas/jobs";
import { digestOf } from "@mas/jobs/digest";
import type { OutsideExpert } from "@mas/jobs/outside-expert";
import type { Reporter } from "../terminal/reporter.js";
import type { StageClock } from "../terminal/stage-clock.js";

// Each thread holds its own copy of the models.
const MAX_DEFAULT_THREADS = 8;
const DEFAULT_QUEUED = 64;

export interface RunnerPlan {
  readonly settings: Settings;
  readonly outside: readonly OutsideExpert[];
  /** A digest of the build and the outside experts. */
  readonly engine: string;
  readonly jobs?: number;
  /** How many jobs there are, where that is known. */
  readonly jobCount?: number;
  readonly queue?: string;
}

export interface OpenRunner {
  readonly runner: Runner;
  /** How many jobs it should be given at a time. */
  readonly capacity: number;
}

export async function openRunner(
  plan: RunnerPlan,
  reporter: Reporter,
  clock: StageClock,
): Promise<OpenRunner> {
  if (plan.queue !== undefined) return onQueue(plan, plan.queue, reporter);
  const threads =
    plan.jobs ?? Math.min(availableParallelism(), MAX_DEFAULT_THREADS, plan.jobCount ?? Infinity);
  return inThreads(plan, threads, clock);
}

function sharedPartOf({ settings, outside }: RunnerPlan): Omit<Task, "job"> {
  return { settings, settingsDigest: digestOf(settings), expertUrls: outside.map(({ url }) => url) };
}

/** Even one job runs outside this thread, where a cluster that ran out of memory would end the batch. */
async function inThreads(plan: RunnerPlan, threads: number, clock: StageClock): Promise<OpenRunner> {
  // The stages of several threads overlap, so only those of one are timed.
  const pool = (await import("@mas/jobs/pool")).createPool(threads, threads === 1 ? clock.enter : undefined);
  const shared = sharedPartOf(plan);
  // One more job for each thread is read ahead, so that none waits for its next.
  return { runner: { run: (job) => pool.run({ ...shared, job }), close: pool.close }, capacity: 2 * threads };
}

async function onQueue(
  { settings, engine, jobs }: RunnerPlan,
  url: string,
  reporter: Reporter,
): Promise<OpenRunner> {
  const { openSender } = await import("@mas/jobs/queue");
  const runner = await openSender({ url, password: process.env.MAS_QUEUE_PASSWORD }, engine, settings);
  if (!(await runner.hasWorkers())) {
    reporter.note(
      "Waiting for a worker. Start mas-worker from this release, with the same --queue and --expert.",
    );
  }
  return { runner, capacity: jobs ?? DEFAULT_QUEUED };
}

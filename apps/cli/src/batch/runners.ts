import { availableParallelism } from "node:os";
import type { Runner, Settings } from "@mas/jobs";
import { digestOf, engineOf } from "@mas/jobs/digest";
import type { OutsideExpert } from "@mas/jobs/outside-expert";
import type { Reporter } from "../terminal/reporter.js";
import { enterStage } from "../terminal/stage-clock.js";

// Each thread holds its own copy of the models.
const MAX_DEFAULT_THREADS = 8;
const DEFAULT_QUEUED = 64;

export interface RunnerPlan {
  readonly settings: Settings;
  readonly outside: readonly OutsideExpert[];
  readonly jobs?: number;
}

/** Even one job runs outside this thread, where a cluster that ran out of memory would end the batch. */
export async function inThreads(plan: RunnerPlan, mostUseful = Infinity): Promise<Runner> {
  const { settings, outside, jobs } = plan;
  const threads = jobs ?? Math.min(availableParallelism(), MAX_DEFAULT_THREADS, mostUseful);
  // The stages of several threads overlap, so only those of one are timed.
  const pool = (await import("@mas/jobs/pool")).createPool(threads, threads === 1 ? enterStage : undefined);
  const shared = { settings, settingsDigest: digestOf(settings), expertUrls: outside.map(({ url }) => url) };
  // One more job for each thread is read ahead, so that none waits for its next.
  return { run: (job) => pool.run({ ...shared, job }), close: pool.close, capacity: 2 * threads };
}

export async function onQueue(url: string, plan: RunnerPlan, reporter: Reporter): Promise<Runner> {
  const { openSender } = await import("@mas/jobs/sender");
  const server = { url, password: process.env.MAS_QUEUE_PASSWORD };
  const sender = await openSender(server, engineOf(plan.outside), plan.settings);
  const remedy = "Start mas-worker from this release, with the same --queue and --expert.";
  if (!(await sender.hasWorkers())) reporter.note(`Waiting for a worker. ${remedy}`);
  return { ...sender, capacity: plan.jobs ?? DEFAULT_QUEUED };
}

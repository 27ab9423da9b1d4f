import { engineOf } from "@mas/jobs/digest";
import { loadExpert } from "@mas/jobs/outside-expert";
import { createPool } from "@mas/jobs/pool";
import { openReceiver } from "@mas/jobs/receiver";

// While Redis is away, the same complaint comes twice a second.
const REPEAT_AFTER_MS = 30_000;

/** Gives a function that finishes the clusters in hand, and stops. */
export async function startWorker(
  { queue, jobs, expert = [] }: { queue: string; jobs: number; expert?: readonly string[] },
  log: (message: string) => void,
): Promise<() => Promise<void>> {
  const outside = await Promise.all(expert.map((specifier) => loadExpert(specifier, process.cwd())));
  const expertUrls = outside.map(({ url }) => url);
  const pool = createPool(jobs);
  const server = { url: queue, password: process.env.MAS_QUEUE_PASSWORD };
  let quietUntil = 0;
  const stopReceiving = await openReceiver(server, {
    engine: engineOf(outside),
    concurrency: jobs,
    async run(task) {
      log(`${task.job.id}: started.`);
      const outcome = await pool.run({ ...task, expertUrls });
      log(`${task.job.id}: ${"failure" in outcome ? outcome.failure.message : "done."}`);
      return outcome;
    },
    onTrouble(message) {
      if (performance.now() < quietUntil) return;
      quietUntil = performance.now() + REPEAT_AFTER_MS;
      log(`Trouble with Redis, still trying: ${message}`);
    },
  });
  return () => stopReceiving().then(pool.close);
}

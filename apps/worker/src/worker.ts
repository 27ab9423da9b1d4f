import { engineOf } from "@mas/jobs/digest";
import { loadExpert } from "@mas/jobs/outside-expert";
import { createPool } from "@mas/jobs/pool";
import { openReceiver } from "@mas/jobs/queue";

// While Redis is away, the same complaint comes twice a second.
const REPEAT_AFTER_MS = 30_000;

export interface WorkerPlan {
  readonly url: string;
  readonly threads: number;
  /** Package names or paths. */
  readonly experts: readonly string[];
  readonly log: (message: string) => void;
}

export async function startWorker({
  url,
  threads,
  experts,
  log,
}: WorkerPlan): Promise<{ close(): Promise<void> }> {
  const outside = await Promise.all(experts.map((specifier) => loadExpert(specifier, process.cwd())));
  const expertUrls = outside.map((expert) => expert.url);
  const pool = createPool(threads);
  let quietUntil = 0;
  const receiver = await openReceiver(
    { url, password: process.env.MAS_QUEUE_PASSWORD },
    {
      engine: engineOf(BUILD_DIGEST, outside),
      concurrency: threads,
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
    },
  );
  return {
    async close() {
      await receiver.close();
      await pool.close();
    },
  };
}

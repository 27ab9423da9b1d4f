// Usage: tsx bench/service.ts [--requests N] [--clients N] [--jobs N]. See README.md.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { articleAt } from "./inputs.js";
import { ENVIRONMENT } from "./measure.js";
import { describeMachine } from "./report.js";
import { batch, clustersOf, flags, linesFile, pathsIn } from "./workbench.js";

const SAMPLES_A_QUARTER = 10;

async function isAnswered(url: string, body: Buffer): Promise<boolean> {
  const sent = request(`${url}/summarize`, {
    method: "POST",
    headers: { "content-type": "application/json" },
  });
  const [reply]: IncomingMessage[] = await once(sent.end(body), "response");
  return (await buffer(reply)).includes('"sentences":[{') && reply.statusCode === 200;
}

/** As for a batch, the time runs from the start of the process. `peaks` has each quarter's, in megabytes. */
async function underLoad(
  bodies: readonly Buffer[],
): Promise<{ seconds: number; lost: number; peaks: number[] }> {
  const started = performance.now();
  const service = spawn(process.execPath, [flags.bin, "serve", "--port", "0", "--jobs", flags.jobs], {
    env: ENVIRONMENT,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const url = String(await once(service.stdout, "data")).trim();
    const peaks = [0, 0, 0, 0];
    const sampleEvery = Math.ceil(bodies.length / 4 / SAMPLES_A_QUARTER);
    const waiting = bodies.values();
    let [done, lost] = [0, 0];
    const client = async (): Promise<void> => {
      for (const body of waiting) {
        if (!(await isAnswered(url, body).catch(() => false))) lost++;
        const quarter = Math.floor((4 * done) / bodies.length);
        if (done++ % sampleEvery > 0) continue;
        const kibibytes = Number(execFileSync("ps", ["-o", "rss=", "-p", String(service.pid)]));
        peaks[quarter] = Math.max(peaks[quarter], Math.round((kibibytes * 1024) / 1e6));
      }
    };
    await Promise.all(Array.from({ length: Number(flags.clients) }, client));
    return { seconds: (performance.now() - started) / 1000, lost, peaks };
  } finally {
    service.kill();
  }
}

const topics = clustersOf("tac2009").map((topic) => pathsIn(topic).map(articleAt));
const clusters = Array.from({ length: Number(flags.requests) }, (_, at) => ({
  id: `cluster-${at}`,
  documents: topics[at % topics.length],
}));
const machine = describeMachine();
const served = await underLoad(clusters.map(({ documents }) => Buffer.from(JSON.stringify({ documents }))));
const batched = batch(linesFile(clusters), "--jobs", flags.jobs);
const rate = (seconds: number): string => (clusters.length / seconds).toFixed(1);
const ratio = (batched.seconds / served.seconds).toFixed(2);
console.log(`${machine}

| ${flags.clients} clients, ${clusters.length} requests, ${flags.jobs} threads | Measured | Target |
| --- | --- | --- |
| Requests lost | ${served.lost} | 0 |
| Throughput | ${ratio} × \`mas batch\` (${rate(served.seconds)} a second against ${rate(batched.seconds)}) | At least 0.9 |
| Peak memory in each quarter | ${served.peaks.join(", ")} MB | It levels off |`);

// Usage: tsx bench/service.ts [--requests N] [--clients N] [--jobs N]. See README.md.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { ROOT } from "../scripts/workspace.js";
import { linesFile, topicsOf } from "./articles.js";
import { describeMachine } from "./report.js";
import { openWorkbench } from "./workbench.js";

const TAC_2009_ARTICLES = 440;
const SAMPLES_A_QUARTER = 10;

const { values } = parseArgs({
  options: {
    requests: { type: "string", default: "1000" },
    clients: { type: "string", default: "20" },
    jobs: { type: "string", default: String(availableParallelism()) },
    bin: { type: "string", default: join(ROOT, "apps/cli/dist/lib/mas.js") },
  },
});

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
  const service = spawn(process.execPath, [values.bin, "serve", "--port", "0", "--jobs", values.jobs], {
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
    await Promise.all(Array.from({ length: Number(values.clients) }, client));
    return { seconds: (performance.now() - started) / 1000, lost, peaks };
  } finally {
    service.kill();
  }
}

const scratch = mkdtempSync(join(tmpdir(), "mas-bench-"));
try {
  const data = process.env.MAS_DATA ?? join(ROOT, "../shared");
  const bench = openWorkbench({ bin: values.bin, python: "", data, scratch });
  const topics = topicsOf(bench, TAC_2009_ARTICLES);
  const clusters = Array.from({ length: Number(values.requests) }, (_, at) => ({
    id: `cluster-${at}`,
    documents: topics[at % topics.length],
  }));
  const machine = describeMachine();
  const served = await underLoad(clusters.map(({ documents }) => Buffer.from(JSON.stringify({ documents }))));
  const batch = bench.mas(
    "batch",
    linesFile(bench, clusters),
    "--jobs",
    values.jobs,
    "--out",
    bench.newFolder(),
  );
  const rate = (seconds: number): string => (clusters.length / seconds).toFixed(1);
  const ratio = (batch.seconds / served.seconds).toFixed(2);
  process.stdout.write(`${machine}

| ${values.clients} clients, ${clusters.length} requests, ${values.jobs} threads | Measured | Target |
| --- | --- | --- |
| Requests lost | ${served.lost} | 0 |
| Throughput | ${ratio} × \`mas batch\` (${rate(served.seconds)} a second against ${rate(batch.seconds)}) | At least 0.9 |
| Peak memory in each quarter | ${served.peaks.join(", ")} MB | It levels off |
`);
} finally {
  rmSync(scratch, { recursive: true });
}

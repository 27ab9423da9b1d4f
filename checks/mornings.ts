// Runs `mas brief` on ten mornings of feeds from a local server, with one memory, and checks the planted edits.
// Usage: mornings.ts [--top N] [--tuning SEED] [--bin PATH] [--keep FOLDER]. The folder gets each morning's JSON.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs, promisify } from "node:util";
import type { BriefingData } from "../packages/running/brief/src/index.js";
import { clustersIn } from "../scripts/data/corpora.js";
import { allEvents, trainingEvents } from "../scripts/data/left-out.js";
import { ROOT } from "../scripts/workspace.js";
import { reportClaims } from "./claims.js";
import { type Article, buildMornings, isForMeasuring } from "./mornings/build.js";

const { values } = parseArgs({
  options: {
    top: { type: "string", default: "1" },
    tuning: { type: "string" },
    bin: { type: "string", default: join(ROOT, "apps/cli/dist/lib/mas.js") },
    keep: { type: "string" },
  },
});
const clusters = values.tuning
  ? (await trainingEvents()).filter((cluster) => !isForMeasuring(cluster))
  : [...(await allEvents()), ...(await clustersIn("corpora/tac2010"))].filter(isForMeasuring);

let published: readonly Article[] = [];
/** A JSON Feed for each outlet. */
const server = createServer(({ url = "" }, response) => {
  const outlet = decodeURIComponent(url.slice(1));
  const items = published
    .filter(({ source }) => source === outlet)
    .map(({ url, title, text, date }) => ({
      id: url,
      url,
      title,
      content_text: text,
      date_published: `${date}T05:00:00Z`,
    }));
  response.writeHead(items.length > 0 ? 200 : 404, { "content-type": "application/feed+json" });
  response.end(JSON.stringify({ version: "https://jsonfeed.org/version/1.1", title: outlet, items }));
});
await once(server.listen(0, "127.0.0.1"), "listening");
const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
const scratch = mkdtempSync(join(tmpdir(), "mas-mornings-"));
const run = promisify(execFile);
const flags = ["--top", values.top, "--jobs", "1", "--no-cache", "--format", "json"];
const command = [values.bin, "brief", "--memory", join(scratch, "told.json"), ...flags];
const claims: [string, boolean][] = [];
try {
  for (const [at, { articles, edits }] of buildMornings(clusters, Number(values.tuning ?? 3)).entries()) {
    published = articles;
    const feeds = [...new Set(articles.map(({ source }) => source)), "gone"].map(
      (name) => `${site}/${encodeURIComponent(name)}`,
    );
    const { stdout } = await run(process.execPath, [...command, ...feeds], { maxBuffer: Infinity });
    if (values.keep) {
      mkdirSync(values.keep, { recursive: true });
      writeFileSync(join(values.keep, `${at + 1}.json`), stdout);
    }
    const { stories, documents }: BriefingData = JSON.parse(stdout);
    claims.push([`morning ${at + 1} names the feed that failed`, stdout.includes(`${site}/gone`)]);
    for (const { kind, url, expected } of edits) {
      const ids = documents.flatMap((document) => (document.url === url ? document.id : []));
      const story = stories.find((one) => one.documents.some((id) => ids.includes(id)));
      const leads = stories.slice(0, story && stories.indexOf(story) + 1).every(({ revision }) => revision);
      const holds = expected ? leads && Boolean(story?.summary?.text.includes(expected)) : !story?.revision;
      claims.push([`morning ${at + 1}: ${kind} ${expected ? "leads" : "is no correction"} (${url})`, holds]);
    }
  }
} finally {
  server.close();
  rmSync(scratch, { recursive: true });
}
reportClaims(claims);

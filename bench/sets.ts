import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Document } from "../packages/base/tree/src/index.js";
import { linesFile, sampleOf } from "./articles.js";
import type { Workbench } from "./workbench.js";

/** Clusters that both programs are timed on. */
export interface TimedSet {
  readonly name: string;
  /** What `mas batch` is given. */
  readonly input: string;
  /** Each cluster as mas is given it, and as a folder in NIST's layout, which is all that sumy's wrapper reads. */
  readonly clusters: readonly { readonly input: string; readonly folder: string }[];
}

/** Long articles, ten to a cluster. */
export function tac2010(bench: Workbench): TimedSet {
  const clusters = bench.clustersOf("tac2010").map((folder) => ({ input: folder, folder }));
  return { name: "tac2010", input: bench.corpus("tac2010"), clusters };
}

/** Short articles, about five to a cluster: 50 `wire` and 50 `world` clusters. */
export function shortNews(bench: Workbench): TimedSet {
  const lines = readFileSync(bench.events, "utf8").trim().split("\n");
  const all = lines.map((line): { id: string; documents: Document[] } => JSON.parse(line));
  const named = (prefix: string): typeof all => all.filter(({ id }) => id.startsWith(prefix));
  const events = [...sampleOf(named("wire-"), 50), ...sampleOf(named("world-"), 50)];
  const clusters = events.map(({ id, documents }) => {
    const folder = join(bench.newFolder(), id);
    mkdirSync(folder);
    for (const [at, { text }] of documents.entries())
      writeFileSync(join(folder, `${at}`), `<TEXT>${text.replaceAll("<", "&lt;")}</TEXT>`);
    return { input: linesFile(bench, documents), folder };
  });
  return { name: "short news", input: linesFile(bench, events), clusters };
}

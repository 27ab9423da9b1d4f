// Counts how common each word is in news, for @mas/stories. Usage: train-frequencies.ts [corpus|clusters.jsonl…]
import { basename, join } from "node:path";
import { readClusters } from "../packages/base/read/src/node.js";
import { type Document, makeModelFile } from "../packages/base/tree/src/index.js";
import manifest from "../packages/evidence/stories/package.json" with { type: "json" };
import { countFrequencies } from "../packages/evidence/stories/src/frequencies.js";
import { DATA } from "./data/corpora.js";
import { save } from "./data/save.js";

const SHIPPED = ["corpora/tac2009", "corpora/duc2006", "modern/web-news.jsonl"].map((path) =>
  join(DATA, path),
);
const SHIPPED_TERMS =
  "NIST's DUC and TAC data, offered for research under NIST's agreement, and Multi-News (Fabbri et al., 2019) by way of SPARK (Ernst et al., 2024), for non-commercial research. The articles belong to their publishers.";

const given = process.argv.slice(2);
const paths = given.length > 0 ? given : SHIPPED;
const topics: (readonly Document[])[] = [];
for (const path of paths) {
  for await (const cluster of readClusters(path)) {
    if ("error" in cluster) throw cluster.error;
    topics.push(cluster.documents);
  }
}
const file = makeModelFile({
  name: "frequencies",
  version: manifest.version,
  trainedOn: paths.map((path) => basename(path, ".jsonl")),
  terms: given.length > 0 ? "Not stated." : SHIPPED_TERMS,
  scores: { topics: topics.length },
  model: countFrequencies(topics),
});
save("packages/evidence/stories/models/frequencies.json", `${JSON.stringify(file)}\n`);

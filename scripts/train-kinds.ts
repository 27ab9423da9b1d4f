// Learns what matters in abstracts, threads, meetings and reviews, for @mas/expert-kinds.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { splitSentences } from "../packages/base/parser/src/index.js";
import { readClusters } from "../packages/base/read/src/node.js";
import { type Kind, makeModelFile } from "../packages/base/tree/src/index.js";
import manifest from "../packages/default/expert-kinds/package.json" with { type: "json" };
import { type Example, train } from "../packages/default/expert-kinds/src/train.js";
import { DATA } from "./data/corpora.js";
import { save } from "./data/save.js";
import { ROOT } from "./workspace.js";

const FILES = { paper: "abstracts", thread: "threads", meeting: "meetings", reviews: "reviews" };
const labels: {
  kind: Kind;
  cluster: string;
  sentences: [document: string, start: number, grade: number][];
}[] = readFileSync(join(ROOT, "labels/kinds.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** The first cluster, the third and so on. The others are for measuring. */
async function examplesOf(kind: string, file: string): Promise<Example[]> {
  const examples: Example[] = [];
  let line = 0;
  for await (const cluster of readClusters(join(DATA, `genres/${file}.jsonl`))) {
    if (line++ % 2 === 1 || "error" in cluster) continue;
    const { id, documents } = cluster;
    const graded = labels.find((label) => label.kind === kind && label.cluster === id)?.sentences ?? [];
    const sentences = splitSentences(documents);
    const grades = sentences.map(
      (own) => graded.find(([document, start]) => document === own.document && start === own.start)?.[2],
    );
    const references = cluster.references
      .map((text) => [{ id, text }])
      .map((own) => ({ documents: own, sentences: splitSentences(own) }));
    examples.push({ id, documents, sentences, grades, references });
  }
  return examples;
}

const model: Record<string, unknown> = {};
for (const [kind, file] of Object.entries(FILES))
  model[kind] = train(await examplesOf(kind, file), kind as Kind);
const terms =
  "SciTLDR (Cachola et al., 2020; Apache-2.0), ConvoSumm (Fabbri et al., 2021; CC BY-SA 4.0), QMSum (Zhong et al., 2021; MIT) and FewSum (Bražinskas et al., 2020; MIT). The sentences are model-labelled.";
const file = makeModelFile({
  name: "kinds",
  version: manifest.version,
  trainedOn: Object.values(FILES),
  terms,
  scores: {},
  model,
});
save("packages/default/expert-kinds/models/kinds.json", `${JSON.stringify(file)}\n`);

// Counts how common each word is in news, for @mas/stories. Usage: train-frequencies.ts [corpus|clusters.jsonl…]
import { basename, resolve } from "node:path";
import { countFrequencies } from "../packages/evidence/stories/src/frequencies.js";
import { clustersIn } from "./data/corpora.js";
import { saveModel } from "./data/save.js";

const SHIPPED = ["corpora/tac2009", "corpora/duc2006", "modern/web-news.jsonl"];
const SHIPPED_TERMS =
  "NIST's DUC and TAC data, offered for research under NIST's agreement, and Multi-News (Fabbri et al., 2019) by way of SPARK (Ernst et al., 2024), for non-commercial research. The articles belong to their publishers.";

const given = process.argv.slice(2).map((path) => resolve(path));
const paths = given.length > 0 ? given : SHIPPED;
const topics = (await Promise.all(paths.map(clustersIn))).flat().map(({ documents }) => documents);
saveModel("stories", {
  name: "frequencies",
  trainedOn: paths.map((path) => basename(path, ".jsonl")),
  terms: given.length > 0 ? "Not stated." : SHIPPED_TERMS,
  scores: { topics: topics.length },
  model: countFrequencies(topics),
});

// Trains the models that ship inside the packages. Usage: train-shipped.ts [model…]
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ModelSource } from "../packages/summarize/src/index.js";
import { prepareExamples, TRAINABLE, trainModel } from "../packages/train/src/index.js";
import { loadCompressions, loadCorpus, ROOT } from "./data/corpora.js";
import { rememberingParser } from "./data/remembering-parser.js";
import { SHIPPED_MODELS } from "./data/shipped-models.js";

const names = process.argv.length > 2 ? process.argv.slice(2) : TRAINABLE;
const wanted = SHIPPED_MODELS.filter(({ name }) => names.includes(name));
const parser = rememberingParser();
const corpora = [...new Set(wanted.flatMap(({ corpora }) => corpora))];
const { clusters, compressions } = await prepareExamples(
  {
    clusters: (await Promise.all(corpora.map(loadCorpus))).flat(),
    compressions: wanted.some(({ corpora }) => corpora.length === 0) ? await loadCompressions() : [],
  },
  parser,
);

const models: Record<string, ModelSource> = {};
for (const { name, folder, corpora, terms } of wanted) {
  const own = clusters.filter(({ corpus }) => corpora.some((each) => each === corpus));
  const file = await trainModel(name, { clusters: own, compressions }, { terms, parser, models });
  const source = join(ROOT, "packages", folder, "models", `${name}.json`);
  writeFileSync(`${source}.part`, `${JSON.stringify(file)}\n`);
  renameSync(`${source}.part`, source);
  models[name] = { json: readFileSync(source, "utf8"), source };
  console.log(name, file.scores);
}

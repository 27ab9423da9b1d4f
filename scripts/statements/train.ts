// Trains one of the two models of @mas/facts that learn from labels/statements. Usage: train.ts figures|entailment

import { makeModelFile } from "../../packages/base/tree/src/index.js";
import manifest from "../../packages/evidence/facts/package.json" with { type: "json" };
import { openNetwork } from "../../packages/evidence/facts/src/entailment/compare.js";
import { trainingEvents } from "../data/left-out.js";
import { save } from "../data/save.js";
import { gatherFigures, gatherPairs } from "./lessons.js";
import { buildLexicon } from "./lexicon.js";
import { tokensOf } from "./pairs.js";
import type { Stories } from "./real-pairs.js";
import { trainNetwork } from "./train-network.js";
import { inventedNumbers, markedNumbers, trainReader } from "./train-reader.js";
import { fitWeights, inventedExamples, rivalExamples, supportExamples } from "./weights.js";

interface Trained {
  readonly trainedOn: readonly string[];
  readonly model: unknown;
  readonly scores: Record<string, number>;
}

const EPOCHS = 4;
const TERMS =
  "News from NIST's DUC and TAC data, BASIL, Multi-News, Baly et al. (2020), NeuS, WCEP, Giveme5W1H and ECB+, each under its own terms, some for non-commercial research only. The articles belong to their publishers. The labels are model-labelled.";

function trainFigures(stories: Stories): Trained {
  const [real, invented] = [markedNumbers(stories), inventedNumbers()];
  return {
    trainedOn: ["events"],
    model: trainReader([...real, ...invented]),
    scores: { numbers: real.length, invented: invented.length },
  };
}

async function trainEntailment(stories: Stories): Promise<Trained> {
  const lexicon = await buildLexicon(
    [...stories.values()].map((documents) => documents.flatMap(({ text }) => tokensOf(text))),
  );
  const pairs = Object.values({ ...(await gatherPairs(stories)), ...gatherFigures(stories) }).flat();
  const stored = trainNetwork(pairs, lexicon, EPOCHS);
  const compare = openNetwork(stored);
  const [support, rivals] = [
    await supportExamples(stories, compare),
    [...(await rivalExamples(stories, compare)), ...inventedExamples(compare)],
  ];
  return {
    trainedOn: [
      "events",
      "tac2009",
      "duc2006",
      "duc2007-update",
      "outlets",
      "web-news",
      "WordNet 3.1",
      "cross-encoder/nli-deberta-v3-xsmall",
    ],
    model: { support: fitWeights(support), rivals: fitWeights(rivals), network: stored },
    scores: { pairs: pairs.length, supportPairs: support.length, rivalPairs: rivals.length },
  };
}

const [name] = process.argv.slice(2);
if (name !== "figures" && name !== "entailment") throw new Error("Give `figures` or `entailment`.");
const stories = new Map((await trainingEvents()).map(({ id, documents }) => [id, documents]));
const trained = name === "figures" ? trainFigures(stories) : await trainEntailment(stories);
save(
  `packages/evidence/facts/models/${name}.json`,
  `${JSON.stringify(makeModelFile({ name, version: manifest.version, terms: TERMS, ...trained }))}\n`,
);
console.log(name, trained.scores);

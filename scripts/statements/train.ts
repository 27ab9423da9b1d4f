// Trains one of the two models of @mas/facts that learn from labels/statements. Usage: train.ts figures|entailment

import { openNetwork } from "../../packages/evidence/facts/src/entailment/compare.js";
import { trainingEvents } from "../data/left-out.js";
import { saveModel } from "../data/save.js";
import { gatherFigures, gatherPairs } from "./lessons.js";
import { buildLexicon } from "./lexicon.js";
import { tokensOf } from "./pairs.js";
import type { Stories } from "./real-pairs.js";
import { trainNetwork } from "./train-network.js";
import { inventedNumbers, markedNumbers, trainReader } from "./train-reader.js";
import { fitWeights, inventedExamples, rivalExamples, supportExamples } from "./weights.js";

const SOURCES = ["events", "tac2009", "duc2006", "duc2007-update", "outlets", "web-news"];
const TEACHERS = ["WordNet 3.1", "cross-encoder/nli-deberta-v3-xsmall"];
const EPOCHS = 4;
const TERMS =
  "News from NIST's DUC and TAC data, BASIL, Multi-News, Baly et al. (2020), NeuS, WCEP, Giveme5W1H and ECB+, each under its own terms, some for non-commercial research only. The articles belong to their publishers. The labels are model-labelled.";

function trainFigures(stories: Stories): void {
  const [real, invented] = [markedNumbers(stories), inventedNumbers()];
  const model = trainReader([...real, ...invented]);
  const scores = { numbers: real.length, invented: invented.length };
  saveModel("facts", { name: "figures", terms: TERMS, trainedOn: ["events"], model, scores });
}

async function trainEntailment(stories: Stories): Promise<void> {
  const lexicon = await buildLexicon(
    [...stories.values()].map((documents) => documents.flatMap(({ text }) => tokensOf(text))),
  );
  const pairs = [...(await gatherPairs(stories)), ...gatherFigures(stories)];
  const network = trainNetwork(pairs, lexicon, EPOCHS);
  const compare = openNetwork(network);
  const support = await supportExamples(stories, compare);
  const rivals = [...rivalExamples(stories, compare), ...inventedExamples(compare)];
  saveModel("facts", {
    name: "entailment",
    terms: TERMS,
    trainedOn: [...SOURCES, ...TEACHERS],
    model: { support: fitWeights(support), rivals: fitWeights(rivals), network },
    scores: { pairs: pairs.length, supportPairs: support.length, rivalPairs: rivals.length },
  });
}

const [name] = process.argv.slice(2);
if (name !== "figures" && name !== "entailment") throw new Error("Give `figures` or `entailment`.");
const stories = new Map((await trainingEvents()).map(({ id, documents }) => [id, documents]));
await (name === "figures" ? trainFigures : trainEntailment)(stories);

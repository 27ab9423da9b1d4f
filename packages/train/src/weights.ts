import { pairedTTest, rougeScorer } from "@mas/eval";
import type { ExampleCluster, Trained } from "@mas/experts";
import { expertsOf, MAX_WORDS, type SummarizeOptions, summarize } from "@mas/summarize";
import { MasError, type Parser, type RawSentence } from "@mas/tree";
import type { ProgressOptions } from "./examples.js";

type Weights = Readonly<Record<string, number>>;

/**
 * The weights that are tried. `concepts` sets the scale. `fidelity` and `coherence` keep their weights,
 * since ROUGE cannot see what they protect and would switch them off.
 */
const CANDIDATES: Readonly<Record<string, readonly number[]>> = {
  salience: [0, 0.003, 0.01],
  lexical: [0, 0.02, 0.05],
  focus: [0.5, 1, 1.5],
};
const MIN_CLUSTERS = 5;
/** Any change moves ROUGE a little, so a weight is left only for a gain that passes the paired t-test. */
const SIGNIFICANCE = 0.05;

interface TuningOptions extends ProgressOptions, Pick<SummarizeOptions, "parser" | "models"> {}

/** One round of coordinate ascent on the default method's mean ROUGE-2 recall. */
export async function tuneWeights(
  clusters: readonly ExampleCluster[],
  { parser, models, onProgress }: TuningOptions,
): Promise<Trained<{ weights: Weights }>> {
  if (clusters.length < MIN_CLUSTERS) {
    throw new MasError(
      "input",
      `Too little data: tuning needs ${MIN_CLUSTERS} clusters with reference summaries, and there are ${clusters.length}.`,
    );
  }
  let weights: Weights = Object.fromEntries(expertsOf("default").map(({ name, weight }) => [name, weight]));
  const trials = Object.entries(CANDIDATES).flatMap(([name, values]) =>
    name in weights
      ? values.filter((value) => value !== weights[name]).map((value) => ({ [name]: value }))
      : [],
  );
  const scorers = clusters.map((cluster) => scorerOf(cluster, parser, models));
  let done = 0;
  const scoresWith = async (tried: Weights): Promise<number[]> => {
    const scores: number[] = [];
    for (const score of scorers) {
      onProgress?.({ done: done++, total: (trials.length + 1) * scorers.length });
      scores.push(await score(tried));
    }
    return scores;
  };
  const mean = (scores: readonly number[]): number =>
    scores.reduce((sum, score) => sum + score) / scores.length;
  const before = await scoresWith(weights);
  let best = before;
  for (const change of trials) {
    const scores = await scoresWith({ ...weights, ...change });
    if (mean(scores) > mean(best) && pairedTTest(scores, best) < SIGNIFICANCE)
      [best, weights] = [scores, { ...weights, ...change }];
  }
  return { model: { weights }, scores: { trainingRouge2Before: mean(before), trainingRouge2: mean(best) } };
}

function scorerOf(
  cluster: ExampleCluster,
  parser: Parser,
  models: SummarizeOptions["models"],
): (weights: Weights) => Promise<number> {
  const textOf = (sentences: readonly RawSentence[]): string =>
    sentences.map(({ text }) => text).join("\n\n");
  const words = Math.min(cluster.words, MAX_WORDS);
  const score = rougeScorer(cluster.references.map(textOf), { words, measures: ["rouge2"] });
  const known = [{ id: "known", text: textOf(cluster.known) }];
  // The examples hold every split and every parse already.
  const replay: Parser = {
    split: (documents) => {
      if (documents === cluster.documents) return [...cluster.sentences];
      return documents === known ? [...cluster.known] : parser.split(documents);
    },
    parse: async (sentences) => sentences.map(({ id }) => cluster.sentences[id]),
  };
  const options = { parser: replay, words, query: textOf(cluster.query), known, models };
  return async (weights) => {
    try {
      return score((await summarize(cluster.documents, { ...options, weights })).text).rouge2.recall;
    } catch (error) {
      if (error instanceof MasError && error.code === "budget") return 0;
      throw error;
    }
  };
}

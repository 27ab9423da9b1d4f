import type { ExampleCluster, Examples, Expander, Trained } from "@mas/experts";
import {
  checkGrammar,
  createExpander,
  type Grammar,
  learnGrammar,
  shippedGrammar,
  type TreePair,
} from "@mas/qtsg";
import { bigramsOf } from "@mas/text";
import { MasError, type Sentence } from "@mas/tree";
import manifest from "../package.json" with { type: "json" };

/** A pair needs this many bigrams in common, since a single one is often chance. */
const MIN_SHARED = 2;
/** With this many clusters, a rule must be seen in several of them, and not merely in several sentences. */
const MANY_CLUSTERS = 20;

/** The learned grammar, as a recipe's expander. */
export function grammarExpander(): Expander<Grammar> {
  return {
    name: "qtsg",
    version: manifest.version,
    model: shippedGrammar,
    checkModel: checkGrammar,
    // Format 2 only adds narrower rules, which a reader of format 1 would apply too widely.
    modelFormat: 2,
    migrate: (grammar) => grammar,
    create: createExpander,
    train: trainGrammar,
  };
}

/** More pairs than §3.3 aligns: a sentence that lent only a phrase still shows how that phrase was rewritten. */
function pairsIn({ sentences, references }: ExampleCluster): TreePair[] {
  const keysOf = (sentence: Sentence): Set<string> => new Set(bigramsOf(sentence).map(({ key }) => key));
  const sourceKeys = sentences.map(keysOf);
  return references.flat().flatMap((reference) => {
    const keys = [...keysOf(reference)];
    return sentences
      .filter((_, at) => keys.filter((key) => sourceKeys[at].has(key)).length >= MIN_SHARED)
      .map((source) => ({ source, reference }));
  });
}

/** An update cluster tells the same story as the cluster whose articles are its known text, so it counts as that one. */
function storyOf(cluster: ExampleCluster, clusters: readonly ExampleCluster[]): ExampleCluster {
  const known = new Set(cluster.known.map(({ text }) => text));
  return clusters.find(({ sentences }) => sentences.every(({ text }) => known.has(text))) ?? cluster;
}

function trainGrammar({ clusters }: Examples): Trained<Grammar> {
  const pairs = clusters.flatMap((cluster) => {
    const { corpus, id } = storyOf(cluster, clusters);
    const group = clusters.length < MANY_CLUSTERS ? undefined : `${corpus}/${id}`;
    return pairsIn(cluster).map((pair) => ({ ...pair, group }));
  });
  const model = learnGrammar(pairs);
  if (model.rules.length === 0) {
    throw new MasError(
      "input",
      `Too little data: no rewrite occurs 3 times in ${pairs.length} aligned sentences. Give more clusters with reference summaries.`,
    );
  }
  return { model, scores: { rules: model.rules.length, pairs: pairs.length } };
}

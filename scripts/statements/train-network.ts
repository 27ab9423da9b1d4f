import { trainClassifier, writeNetworkFile } from "../../packages/base/network/src/index.js";
import { makeModelFile } from "../../packages/base/tree/src/index.js";
import { align, FEATURE_COUNT, tokensOf } from "../../packages/evidence/facts/src/entailment/alignment.js";
import {
  NETWORK_KIND,
  OUTPUTS,
  type StoredNetwork,
} from "../../packages/evidence/facts/src/entailment/compare.js";
import { openLexicon, type StoredLexicon } from "../../packages/evidence/facts/src/entailment/lexicon.js";
import { TermIndex } from "../../packages/evidence/facts/src/reading/words.js";
import type { Pair } from "./pairs.js";

export function trainNetwork(pairs: readonly Pair[], lexicon: StoredLexicon, epochs: number): StoredNetwork {
  const [termIndex, entries] = [new TermIndex(), openLexicon(lexicon)];
  const lessons = pairs.map(({ premise, hypothesis, focus, marks }) => {
    const [first, second] = [premise, hypothesis].map((tokens, side) =>
      tokensOf(entries, {
        words: tokens.map((text) => termIndex.wordOf(text)),
        focus: focus?.[side],
      }),
    );
    // Next to no real sentence withdraws another.
    const known = focus ? marks : { withdraws: 0, ...marks };
    return { ...align(first, second), targets: OUTPUTS.map((name) => known[name] ?? Number.NaN) };
  });
  const shape = {
    symbols: lexicon.symbols.split(" ").length,
    embedding: 16,
    features: FEATURE_COUNT,
    hidden: 32,
    outputs: OUTPUTS.length,
  };
  const tensors = trainClassifier(shape, lessons, {
    epochs,
    onEpoch: (loss) => console.log(`entailment: loss ${loss.toFixed(3)}`),
  });
  const header = makeModelFile({
    name: NETWORK_KIND.name,
    version: "",
    trainedOn: [],
    terms: "",
    scores: {},
    model: null,
  });
  return {
    lexicon,
    shape,
    network: Buffer.from(writeNetworkFile(NETWORK_KIND, header, tensors)).toString("base64"),
  };
}

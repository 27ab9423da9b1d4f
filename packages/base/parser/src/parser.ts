import { batchesOf } from "@mas/network";
import type { Document, Manifest, Parser, RawSentence, Sentence } from "@mas/tree";
import { withGivenTrees } from "./given-trees.js";
import { findHiddenVerb } from "./hidden-verb.js";
import { readModel } from "./model-file.js";
import { Predictor } from "./network/predictor.js";
import { MAX_TOKENS, withFlatTree, withTree } from "./sentence.js";
import { orientQuotes } from "./text/forms.js";
import { lemmaOf } from "./text/lemmas.js";
import { splitSentences } from "./text/sentences.js";

export interface BuiltinParser extends Parser {
  /** What the model was trained on, under which terms, and what it scored. */
  readonly manifest: Manifest;
  /**
   * Takes trees from another parser. Each `text` holds bracketed trees and becomes a document. The parser
   * that comes back gives those documents their trees, and parses any other text with this model.
   */
  withTrees(files: readonly Document[]): { documents: Document[]; parser: Parser };
}

const BATCH_TOKENS = 256;
const MILLISECONDS_BETWEEN_YIELDS = 50;

/** Opens a model file. `source` names it in errors. The weights are unpacked by the first `parse`. */
export function createParser(bytes: Uint8Array | ArrayBuffer, source = "The model file"): BuiltinParser {
  const { model, ...manifest } = readModel(bytes, source);
  const lemmatize = (text: string, tag: string): string => lemmaOf(text, tag, model.irregulars);
  let predictor: Predictor | undefined;

  const parseBatch = (batch: readonly RawSentence[]): Sentence[] => {
    const { length } = batch[0].tokens;
    if (length === 0 || length > MAX_TOKENS) return batch.map(withFlatTree);
    predictor ??= new Predictor(model);
    const network = predictor;
    const lines = batch.map(({ tokens }) => orientQuotes(tokens));
    return network
      .predict(lines)
      .map((first, at) => findHiddenVerb(lines[at], first, (words) => network.predict([words])[0]))
      .map(({ tree, confidence }, at) => withTree(batch[at], tree, confidence, lemmatize));
  };

  const parser: BuiltinParser = {
    manifest,
    withTrees: (files) => withGivenTrees(files, parser, lemmatize),
    split: splitSentences,
    async parse(sentences, { signal } = {}): Promise<Sentence[]> {
      signal?.throwIfAborted();
      const parsed = new Array<Sentence>(sentences.length);
      let yielded = performance.now();
      const lengthAt = (at: number): number => sentences[at].tokens.length;
      for (const places of batchesOf([...sentences.keys()], lengthAt, BATCH_TOKENS)) {
        if (performance.now() - yielded > MILLISECONDS_BETWEEN_YIELDS) {
          await new Promise((resume) => setTimeout(resume));
          signal?.throwIfAborted();
          yielded = performance.now();
        }
        parseBatch(places.map((at) => sentences[at])).forEach((sentence, at) => {
          parsed[places[at]] = sentence;
        });
      }
      return parsed;
    },
  };
  return parser;
}

import { addRow, type Batch, expand, type Matrix, runLayer, Workspace } from "@mas/network";
import type { Tree } from "@mas/tree";
import type { Model } from "../model-file.js";
import { type Bracketing, bracket } from "./chart.js";
import { featuresOf, findFeature } from "./features.js";
import { buildNetwork, type Network, scoreSpans, softmax, spanVectors } from "./network.js";

export interface Prediction {
  readonly tree: Tree;
  /** The share of the tree's phrases that are expected to be right. */
  readonly confidence: number;
}

const CACHED_WORDS = 10_000;
const LONGEST_CACHED_WORD = 12;

/** Runs a trained model. A sentence's result does not depend on the others in its batch. */
export class Predictor {
  readonly #model: Model;
  readonly #space = new Workspace();
  readonly #network: Network;
  readonly #vectors = new Map<string, Float32Array>();

  constructor(model: Model) {
    const space = this.#space;
    let next = 0;
    this.#model = model;
    this.#network = buildNetwork(
      model.shape,
      model.labels.length + model.tags.length,
      () => space.pack(expand(space, model.tensors[next++])),
      () => expand(space, model.tensors[next++]),
    );
  }

  /** The sentences must all have the same number of words. */
  predict(sentences: readonly (readonly string[])[]): Prediction[] {
    const space = this.#space;
    const network = this.#network;
    const batch = { size: sentences.length, length: sentences[0].length };
    return space.scoped(() => {
      let states = this.#embed(sentences, batch);
      for (const layer of network.layers) states = runLayer(space, layer, states, batch).output;
      const edges = space.affine(space.pack(states), network.edges, network.edgeBias);
      return sentences.map((_, sentence) => {
        const bracketing = bracket(space, scoreSpans(space, network.bracket, edges, batch, sentence));
        const spans = bracketing.spans.map(([start, end]) => ({ sentence, start, end }));
        const vectors = space.pack(spanVectors(space, edges, batch, spans));
        return this.#label(
          bracketing,
          space.affine(vectors, network.classes, network.classBias),
          batch.length,
        );
      });
    });
  }

  #embed(sentences: readonly (readonly string[])[], batch: Batch): Matrix {
    const input = this.#space.zeros(batch.size * batch.length, this.#model.shape.embedding);
    const floats = this.#space.floats(input);
    sentences.forEach((words, sentence) => {
      words.forEach((word, at) => {
        floats.set(this.#vectorOf(word), (at * batch.size + sentence) * input.columns);
      });
    });
    return input;
  }

  #vectorOf(word: string): Float32Array {
    const known = this.#vectors.get(word);
    if (known) return known;
    const { keys, embeddings } = this.#model;
    const vector = new Float32Array(embeddings.columns);
    for (const feature of featuresOf(word)) {
      const row = findFeature(keys, feature);
      if (row >= 0) addRow(embeddings, row, vector, 0);
    }
    if (this.#vectors.size === CACHED_WORDS) this.#vectors.clear();
    // A longer string may be a slice that keeps its whole document in memory.
    if (word.length <= LONGEST_CACHED_WORD) this.#vectors.set(word, vector);
    return vector;
  }

  /** `classes` has a row of scores for each span. */
  #label({ spans, probabilities }: Bracketing, classes: Matrix, length: number): Prediction {
    const { labels, tags, caution } = this.#model;
    const scores = this.#space.floats(classes);
    let next = 0;
    let phrases = 0;
    let expected = 0;
    const build = (): Tree => {
      const [start, end] = spans[next];
      const firstLabel = next++ * classes.columns;
      const firstTag = firstLabel + labels.length;
      const mayBeBare = end - start === 1 && length > 1;
      const label = softmax(scores, mayBeBare ? firstLabel : firstLabel + 1, firstTag);
      let children: Tree[] = [];
      if (end - start === 1) {
        const tag = tags[softmax(scores, firstTag, firstTag + tags.length) - firstTag];
        children = [{ label: tag, start, end, children: [] }];
      } else while (next < spans.length && spans[next][0] < end) children.push(build());
      if (label === firstLabel) return children[0];
      for (const name of labels[label - firstLabel].split(" ").reverse()) {
        children = [{ label: name, start, end, children }];
        phrases++;
        expected += probabilities[start * (length + 1) + end] * scores[label];
      }
      return children[0];
    };
    const tree = build();
    return { tree, confidence: (expected / phrases) ** caution };
  }
}

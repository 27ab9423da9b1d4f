import {
  affineBack,
  type Batch,
  layerBack,
  type Matrix,
  Parameter,
  packLayer,
  rowAddress,
  runLayer,
  type Tensor,
  Workspace,
} from "@mas/network";
import { findFeature, WORD_FEATURES, wordFeature } from "../network/features.js";
import { buildNetwork, type Network, type Shape } from "../network/network.js";
import { learnBrackets, learnClasses } from "./backward.js";
import type { Example, Inventory } from "./examples.js";

const DROPOUT = 0.1;
/** Hiding a word now and then teaches the network to do without one that it does not know. */
const WORD_DROPOUT = 0.06;
const WEIGHT_DECAY = 0.03;
/** A feature's vector is updated far less often than the rest, so it takes longer steps. */
const EMBEDDING_PACE = 3;

/** A network in training. */
export class Learner {
  readonly #space = new Workspace();
  readonly #dense: Parameter[] = [];
  readonly #network: Network<Parameter, Parameter>;
  readonly #embeddings: Parameter;
  readonly #inventory: Inventory;
  readonly #random: () => number;

  constructor(
    shape: Shape,
    inventory: Inventory,
    vectors: ReadonlyMap<string, readonly number[]>,
    random: () => number,
  ) {
    const space = this.#space;
    const within = (limit: number) => (): number => (2 * random() - 1) * limit;
    const dense = (rows: number, columns: number, limit: number): Parameter => {
      const parameter = new Parameter(space, rows, columns, within(limit));
      this.#dense.push(parameter);
      return parameter;
    };
    this.#inventory = inventory;
    this.#random = random;
    this.#network = buildNetwork(
      shape,
      inventory.labels.length + inventory.tags.length,
      (rows, columns) => dense(rows, columns, Math.sqrt(2 / columns)),
      (length) => dense(1, length, 0.1),
    );
    this.#embeddings = new Parameter(space, inventory.keys.length, shape.embedding, within(0.05));
    const floats = space.floats(this.#embeddings.value);
    // Where words share a feature, the earlier and commoner one is written last.
    for (const [word, vector] of [...vectors].reverse()) {
      floats.set(vector, findFeature(inventory.keys, wordFeature(word)) * shape.embedding);
    }
  }

  /** One step of learning, from sentences of one length. */
  learn(examples: readonly Example[], rate: number): void {
    const space = this.#space;
    const batch = { size: examples.length, length: examples[0].features.length };
    const lookups = this.#lookups(examples);
    space.scoped(() => {
      const { value, gradient } = this.#embeddings;
      const input = space.zeros(batch.size * batch.length, value.columns);
      const addRow = (from: number, to: number): void =>
        space.kernels.addMultiple(from, 1, to, value.columns);
      for (const [token, row] of lookups) addRow(rowAddress(value, row), rowAddress(input, token));
      const inputGradient = this.#learnFrom(0, input, examples, batch);
      for (const [token, row] of lookups) addRow(rowAddress(inputGradient, token), rowAddress(gradient, row));
    });
    for (const parameter of this.#dense) parameter.update(rate, WEIGHT_DECAY);
    for (const row of new Set(lookups.map(([, row]) => row)))
      this.#embeddings.update(rate * EMBEDDING_PACE, 0, row, 1);
  }

  weights(): { embeddings: Tensor; tensors: Tensor[] } {
    return {
      embeddings: this.#embeddings.toTensor(),
      tensors: this.#dense.map((parameter) => parameter.toTensor()),
    };
  }

  /** Pairs of a token's row in the batch and a feature's row among the embeddings. */
  #lookups(examples: readonly Example[]): [number, number][] {
    const lookups: [number, number][] = [];
    examples.forEach(({ features }, sentence) => {
      features.forEach((rows, token) => {
        for (let at = this.#random() < WORD_DROPOUT ? WORD_FEATURES : 0; at < rows.length; at++) {
          if (rows[at] >= 0) lookups.push([token * examples.length + sentence, rows[at]]);
        }
      });
    });
    return lookups;
  }

  /** Runs the network from this layer up and back down again, and gives the gradient of `states`. */
  #learnFrom(depth: number, states: Matrix, examples: readonly Example[], batch: Batch): Matrix {
    const space = this.#space;
    const seed = this.#random() * 2 ** 31;
    const dropOut = ({ at, rows, columns }: Matrix): void =>
      space.kernels.dropOut(at, rows * columns, DROPOUT, seed);
    // Dropout works on a copy, since the backward pass of the layer below needs that layer's output unchanged.
    const input = space.zeros(states.rows, states.columns);
    space.floats(input).set(space.floats(states));
    dropOut(input);
    const layer = this.#network.layers.at(depth);
    let gradient: Matrix;
    if (layer) {
      const { output, traces } = runLayer(space, packLayer(space, layer), input, batch);
      const above = this.#learnFrom(depth + 1, output, examples, batch);
      gradient = layerBack(space, layer, { input, traces }, above, batch);
    } else gradient = this.#learnSpans(input, examples, batch);
    dropOut(gradient);
    return gradient;
  }

  #learnSpans(states: Matrix, examples: readonly Example[], batch: Batch): Matrix {
    const space = this.#space;
    const network = this.#network;
    const value = space.affine(space.pack(states), space.pack(network.edges.value), network.edgeBias.value);
    const edges = { value, gradient: space.zeros(value.rows, value.columns), batch };
    learnBrackets(space, network.bracket, edges, examples);
    learnClasses(space, network, edges, examples, this.#inventory);
    const gradient = space.zeros(states.rows, states.columns);
    affineBack(space, network.edges, network.edgeBias, states, edges.gradient, gradient);
    return gradient;
  }
}

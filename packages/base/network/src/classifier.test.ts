import { makeModelFile, seededRandom } from "@mas/tree";
import { expect, test } from "vitest";
import { Classifier, readClassifier } from "./classifier.js";
import { readNetworkFile, writeNetworkFile } from "./file.js";
import { ClassifierLearner, trainClassifier } from "./train-classifier.js";

const SHAPE = { symbols: 4, embedding: 8, features: 3, hidden: 8, outputs: 2 };

/** The first output asks whether symbol 0 comes before symbol 1, and the second has no answer. */
function lessonsOf(count, seed) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => {
    const order = [0, 1, 2, 3]
      .map((symbol) => [random(), symbol])
      .sort(([a], [b]) => a - b)
      .map(([, symbol]) => symbol);
    return {
      symbols: order.map((symbol) => [symbol]),
      features: Float32Array.from({ length: 12 }, () => 2 * random() - 1),
      targets: [Number(order.indexOf(0) < order.indexOf(1)), Number.NaN],
    };
  });
}

test("each parameter's gradient is the slope of the loss", () => {
  const learner = new ClassifierLearner(SHAPE, seededRandom(3));
  const { space, parameters } = learner;
  const lessons = lessonsOf(6, 1);
  learner.addGradients(lessons);
  const gradients = parameters.map(({ gradient }) => space.floats(gradient).slice());
  // Products are rounded to 16 bits, which drowns the slope of one weight. So a whole parameter moves along its gradient.
  parameters.forEach(({ value }, at) => {
    const [start, size] = [space.floats(value).slice(), Math.hypot(...gradients[at])];
    const lossAt = (step) => {
      space.floats(value).set(start.map((weight, each) => weight + (step * gradients[at][each]) / size));
      return learner.addGradients(lessons);
    };
    const slope = (lossAt(0.01) - lossAt(-0.01)) / 0.02;
    lossAt(0);
    expect(slope / size, `parameter ${at}`).toBeCloseTo(1, 1);
  });
});

test("it learns an order, and answers the same from its file", () => {
  const kind = { name: "order", magic: "TEST" };
  const tensors = trainClassifier(SHAPE, lessonsOf(256, 1), { epochs: 80, rate: 0.03 });
  const header = makeModelFile({
    name: "order",
    version: "1.0.0",
    trainedOn: [],
    terms: "",
    scores: {},
    model: SHAPE,
  });
  const bytes = writeNetworkFile(kind, header, tensors);
  const open = (file) => readNetworkFile(kind, file, "order.bin", readClassifier).model;
  const unseen = lessonsOf(40, 2);
  const chances = new Classifier(SHAPE, open(bytes)).chances(unseen);
  expect(chances.map(([chance]) => Math.round(chance))).toEqual(unseen.map(({ targets }) => targets[0]));
  expect(new Classifier(SHAPE, tensors).chances(unseen.slice(7, 8))).toEqual([chances[7]]);
  expect(() => open(bytes.with(-1, bytes.at(-1) ^ 1))).toThrow("order.bin is damaged");
});

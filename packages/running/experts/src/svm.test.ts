import { seededRandom } from "@mas/tree";
import { expect, test } from "vitest";
import { linearScore, trainSvm } from "./index.js";

/** One instance in ten is positive. Most of those are "early", and none is "quoted". */
function rare(count) {
  const random = seededRandom(3);
  return Array.from({ length: count }, (_, at) => {
    const positive = random() < 0.1;
    const early = random() < (positive ? 0.8 : 0.15);
    const features = [early && "early", !positive && random() < 0.3 && "quoted", random() < 0.5 && "noise"];
    return { features: features.filter(Boolean), positive, group: `cluster ${at % 20}` };
  });
}

test("a higher C+ finds a rare class that equal costs would ignore", () => {
  const { model, scores } = trainSvm(rare(3000));
  expect(linearScore(model, ["early"])).toBeGreaterThan(0);
  expect(linearScore(model, [])).toBeLessThan(0);
  expect(model.weights.quoted).toBeLessThan(-0.2);
  expect(Math.abs(model.weights.noise)).toBeLessThan(0.1);
  expect(scores.cPositive).toBeGreaterThan(scores.cNegative);
  expect(scores.recall).toBeGreaterThan(0.7);
});

test("too few examples of a class are refused", () => {
  expect(() => trainSvm(rare(50))).toThrow(/Too little data: \d+ positive/);
});

test("a feature named like a built-in property is just a feature", () => {
  expect(linearScore({ bias: 1, weights: {} }, ["constructor"])).toBe(1);
});

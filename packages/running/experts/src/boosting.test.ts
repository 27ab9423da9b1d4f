import { expect, test } from "vitest";
import { boost } from "./boosting.js";
import { predict } from "./ensemble.js";

test("boosting learns a rule of two features", () => {
  const column = (value) => Float32Array.from({ length: 4000 }, (_, row) => value(row));
  const features = { a: column((row) => row % 2), b: column((row) => row % 5) };
  const targets = column((row) => Number(row % 2 === 1 && row % 5 > 2));
  const model = boost({ features, targets }, 60);
  expect(predict(model, features).map(Math.round)).toEqual(targets);
});

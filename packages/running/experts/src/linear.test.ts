import fc from "fast-check";
import { expect, test } from "vitest";
import { checkAnyLinearModel, linearScore, packLinearModel } from "./index.js";

const feature = fc.string({ unit: fc.constantFrom("a", "b", " ", "é", "😀"), maxLength: 4 });

test("a packed model scores as the model that it was packed from", () => {
  fc.assert(
    fc.property(fc.dictionary(feature, fc.integer()), fc.array(feature), (weights, features) => {
      const model = { bias: 0.5, weights };
      const stored = checkAnyLinearModel(JSON.parse(JSON.stringify(packLinearModel(model))));
      expect(linearScore(stored, features)).toBe(linearScore(model, features));
    }),
    { seed: 1 },
  );
});

test("a packed model must have a value for each feature", () => {
  expect(() => checkAnyLinearModel({ bias: 0, features: "a\nb", values: [1] })).toThrow();
  expect(() => packLinearModel({ bias: 0, weights: { "a\nb": 1 } })).toThrow(/line break/);
});

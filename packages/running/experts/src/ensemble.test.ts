import fc from "fast-check";
import { expect, test } from "vitest";
import { featureColumns, logistic, predict, rowScorer } from "./index.js";

const NAMES = ["a", "b", "c"];
// A tenth has no exact value in single precision, so these also try how thresholds are rounded.
const value = fc.integer({ min: -3, max: 3 }).map((tenths) => tenths / 10);
const tree = fc.array(fc.tuple(fc.constantFrom(...NAMES), value), { maxLength: 7 }).map((questions) => ({
  questions,
  leaves: Array.from({ length: 2 ** questions.length }, (_, at) => at / 64),
}));
const cell = fc.oneof(value, fc.constantFrom(Infinity, -Infinity, Number.NaN));

test("trees of any depth give the leaf that their answers spell, by columns and row by row", () => {
  fc.assert(
    fc.property(
      fc.array(tree),
      fc.array(fc.record({ a: cell, b: cell, c: cell }), { minLength: 1 }),
      (trees, rows) => {
        const leafOf = ({ questions, leaves }, row) =>
          leaves[
            questions.reduce(
              (leaf, [name, threshold]) => 2 * leaf + Number(Math.fround(row[name]) > threshold),
              0,
            )
          ];
        const expected = rows.map((row) => trees.reduce((sum, each) => sum + leafOf(each, row), -3));
        const score = rowScorer({ bias: -3, trees }, NAMES);
        expect(rows.map(({ a, b, c }) => score([a, b, c]))).toEqual(expected);
        expect(predict({ bias: -3, trees }, featureColumns(NAMES, rows))).toEqual(
          Float32Array.from(expected, logistic),
        );
      },
    ),
    { seed: 1 },
  );
});

test("a long column is scored whole", () => {
  const a = Float32Array.from({ length: 10_001 }, (_, row) => row % 3);
  const chances = predict({ bias: 0, trees: [{ questions: [["a", 1]], leaves: [-1, 1] }] }, { a });
  expect(chances).toEqual(a.map((each) => logistic(each > 1 ? 1 : -1)));
});

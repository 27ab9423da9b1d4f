import { seededRandom } from "@mas/tree";
import { expect, it } from "vitest";
import { Workspace } from "./workspace.js";

it.each([1, 2, 7])("multiplies %i rows as floats do, within the rounding to 16 bits", (rows) => {
  const space = new Workspace();
  const random = seededRandom(rows);
  const [a, b, bias] = [space.zeros(rows, 24), space.zeros(16, 24), space.zeros(1, 16)];
  for (const matrix of [a, b, bias])
    space.floats(matrix).set(space.floats(matrix).map(() => 2 * random() - 1));
  const product = space.floats(space.affine(space.pack(a), space.pack(b), bias));
  const rowOf = (matrix, row) => space.floats(matrix).subarray(row * 24, (row + 1) * 24);
  expect(product).toHaveLength(rows * 16);
  product.forEach((value, at) => {
    const [left, right] = [rowOf(a, at >> 4), rowOf(b, at % 16)];
    expect(value).toBeCloseTo(
      left.reduce((sum, x, k) => sum + x * right[k], space.floats(bias)[at % 16]),
      2,
    );
  });
});

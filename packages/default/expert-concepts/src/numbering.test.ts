import { seededRandom } from "@mas/tree";
import { expect, test } from "vitest";
import { PairNumbering } from "./numbering.js";

test("numbers pairs in the order in which they first come, as its table grows", () => {
  const random = seededRandom(1);
  const pairs = Array.from({ length: 30_000 }, () => [0, 0].map(() => Math.floor(150 * random())));
  const expected = new Map([...new Set(pairs.map(String))].map((key, number) => [key, number]));
  const numbering = new PairNumbering();
  expect(pairs.map(([left, right]) => numbering.numberOf(left, right))).toEqual(
    pairs.map((pair) => expected.get(String(pair))),
  );
  const held = [...numbering.lefts.toArray()].map((left, pair) => `${left},${numbering.rights.at(pair)}`);
  expect(held).toEqual([...expected.keys()]);
});

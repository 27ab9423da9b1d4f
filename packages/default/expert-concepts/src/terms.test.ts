import { expect, test } from "vitest";
import { NO_PAIR } from "./numbering.js";
import { keyOf, keysOf, readTerms } from "./terms.js";

test("of very many pairs, the most frequent are kept, each at its own places", () => {
  const texts = Array.from({ length: 150_000 }, (_, at) =>
    at % 1000 === 999 ? "dam burst" : `a${at % 300} b${Math.floor(at / 300)}`,
  );
  const sentences = texts.map((text, id) => {
    const tokens = [...text.matchAll(/\S+/g)].map(({ 0: word, index }) => ({
      text: word,
      start: index,
      end: index + word.length,
    }));
    return { id, document: "d", index: id, paragraph: 0, start: 0, end: text.length, text, tokens };
  });
  const terms = readTerms({ sentences });
  expect(keysOf(terms, "pairs")).toContain("dam burst");
  const keys = terms.lines
    .map(({ start }) => terms.termAt.pairs[start])
    .map((pair) => (pair === NO_PAIR ? undefined : keyOf(terms, "pairs", pair)));
  expect(keys.filter((key, at) => key !== undefined && key !== texts[at])).toEqual([]);
  expect(keys.at(-1)).toBe("dam burst");
  expect(new Set(keys).size).toBeLessThan(100_000);
});

import { expect, test } from "vitest";
import { layOut } from "./layout.js";

const leaf = (label: string, text: string, kept = true) => ({ label, text, kept, children: [] });
const phrase = (label: string, ...children) => ({
  label,
  text: children.map(({ text }) => text).join(" "),
  kept: children.some(({ kept }) => kept),
  children,
});
const sketch = {
  root: phrase(
    "S",
    phrase("NP", leaf("DT", "The"), leaf("NN", "ferry")),
    phrase(
      "VP",
      leaf("VBD", "sank"),
      phrase("PP", leaf("IN", "near", false), leaf("NNP", "Inverarnock", false)),
    ),
  ),
  forks: [],
};
const fringe = (whole: boolean) => layOut(sketch, whole).nodes.filter(({ words }) => words.length > 0);

test("folds phrases that are kept or dropped whole, and opens those with a cut inside", () => {
  expect(fringe(false).map(({ words }) => words)).toEqual([["The ferry"], ["sank"], ["near", "Inverarnock"]]);
});

test("sets the words side by side, inside the figure", () => {
  const words = fringe(true);
  expect(words).toHaveLength(5);
  let right = 0;
  for (const { x, width } of words) {
    expect(x - width / 2).toBeGreaterThanOrEqual(right - 1e-9);
    right = x + width / 2;
  }
  expect(right).toBeLessThan(layOut(sketch, true).width);
});

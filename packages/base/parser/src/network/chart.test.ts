import { Workspace } from "@mas/network";
import fc from "fast-check";
import { expect, it } from "vitest";
import { bracket } from "./chart.js";

/** Every set of inner spans in which no two cross. */
function bracketings(length) {
  let sets = [[]];
  for (let start = 0; start < length; start++) {
    for (let end = start + 2; end <= length - Number(start === 0); end++) {
      const fits = (set) => set.every(([left, right]) => !(left < start && start < right && right < end));
      sets = sets.concat(sets.filter(fits).map((set) => [...set, [start, end]]));
    }
  }
  return sets;
}

it("finds the best tree and each span's probability, as a search of every tree does", () => {
  const space = new Workspace();
  const scoreLists = fc.array(fc.integer({ min: -400, max: 400 }), { minLength: 42, maxLength: 42 });
  fc.assert(
    fc.property(fc.integer({ min: 3, max: 6 }), scoreLists, (length, hundredths) => {
      const scores = Float32Array.from(hundredths, (score) => score / 100);
      const cell = ([start, end]) => start * (length + 1) + end;
      const total = (spans) => spans.reduce((sum, span) => sum + scores[cell(span)], 0);
      const weight = (sets) => sets.reduce((sum, set) => sum + Math.exp(total(set)), 0);
      const all = bracketings(length);
      const chart = space.zeros(length, length + 1);
      space.floats(chart).set(scores.subarray(0, length * (length + 1)));
      const { spans, probabilities } = bracket(space, chart);
      const inner = spans.filter(([start, end]) => end - start > 1 && end - start < length);
      expect(total(inner)).toBeCloseTo(Math.max(...all.map(total)), 5);
      for (const span of new Set(all.flat().map(cell))) {
        const holding = all.filter((set) => set.map(cell).includes(span));
        expect(probabilities[span]).toBeCloseTo(weight(holding) / weight(all), 6);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

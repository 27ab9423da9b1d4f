import { expect, test } from "vitest";
import { compareRuns } from "./compare.js";
import { comparisonTable } from "./table.js";

const clusters = [
  { id: "dam", references: ["The dam burst."], sources: ["The old dam burst."] },
  { id: "fire", references: ["The mill burned."], sources: ["The mill burned."] },
];
const run = (name, summaries) => ({ name, summaries: new Map<string, string>(Object.entries(summaries)) });
const full = run("full", { dam: "The dam burst.", fire: "The mill burned." });
const partial = run("part|ial", { dam: "The dam burst.", flood: "Rain fell." });

test("a missing summary scores zero and is named, as is a stray one", () => {
  const { runs, warnings } = compareRuns(clusters, [full, partial]);
  expect(runs.map(({ rouge2, missing }) => [rouge2.recall, missing])).toEqual([
    [1, []],
    [0.5, ["fire"]],
  ]);
  expect(warnings).toEqual([expect.stringMatching(/zero: fire/), expect.stringMatching(/left out: flood/)]);
});

test("the table tests each run against the first", () => {
  expect(comparisonTable(compareRuns(clusters, [full, partial])).split("\n")).toEqual([
    "| Run       | ROUGE-2 |  95% interval |     p | ROUGE-SU4 |  95% interval |     p | Ins |  Del | Sub | Shift | Count |   CR |   Mod |",
    "| --------- | ------: | ------------: | ----: | --------: | ------------: | ----: | --: | ---: | --: | ----: | ----: | ---: | ----: |",
    "| full      |  100.00 | 100.00–100.00 |       |    100.00 | 100.00–100.00 |       | 0.0 | 14.3 | 0.0 |   0.0 |     2 | 87.5 |  50.0 |",
    "| part\\|ial |   50.00 |   0.00–100.00 | 0.500 |     50.00 |   0.00–100.00 | 0.500 | 0.0 | 25.0 | 0.0 |   0.0 |     1 | 75.0 | 100.0 |",
  ]);
});

test("without sources there are no rewrite statistics", () => {
  const comparison = compareRuns([{ id: "dam", references: ["The dam burst."] }], [partial], {
    words: 2,
    seed: 7,
  });
  expect(comparison.runs[0].rewrites).toBeUndefined();
  expect(comparison.signature).toMatch(/words:2\|.*seed:7$/);
  expect(comparisonTable(comparison)).not.toContain("Mod");
});

test("errors name the run or the cluster", () => {
  expect(() => compareRuns(clusters, [run("other", { flood: "Rain fell." })])).toThrow(/in other pairs up/);
  expect(() => compareRuns([{ id: "dam", references: [""] }], [full])).toThrow(
    /^dam: Reference 1 of 1 is empty/,
  );
  expect(() => compareRuns([clusters[0], clusters[0]], [full])).toThrow(/Two clusters/);
});

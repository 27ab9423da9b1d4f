import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { exhaustiveOptimum, randomProblem } from "./problem.fixture.js";
import { solve } from "./solve.js";

const smallProblems = fc.record({
  seed: fc.nat(),
  sentences: fc.integer({ min: 1, max: 4 }),
  tokens: fc.integer({ min: 2, max: 6 }),
  concepts: fc.nat(14),
  constraints: fc.nat(6),
  budget: fc.nat(12),
});

describe.each(["auto", "js", "highs"] as const)("the %s solver", (solver) => {
  it("equals exhaustive search on small random forests", async () => {
    const property = fc.asyncProperty(smallProblems, async ({ seed, ...shape }) => {
      const problem = randomProblem(seed, shape);
      const optimum = exhaustiveOptimum(problem);
      const selection = await solve(problem, { solver });
      expect(selection.status).toBe(optimum === -Infinity ? "infeasible" : "optimal");
      if (optimum > -Infinity) expect(selection.objective).toBeCloseTo(optimum, 6);
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

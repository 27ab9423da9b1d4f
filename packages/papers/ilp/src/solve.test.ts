import fc from "fast-check";
import { afterEach, describe, expect, it, vi } from "vitest";
import { check } from "./check.js";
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

describe("a search that is stopped early", () => {
  const problems = [1, 3, 5, 7, 9, 11].map((seed) =>
    randomProblem(seed, { sentences: 25, tokens: 9, concepts: 120, constraints: 4, budget: 25 }),
  );
  afterEach(() => vi.restoreAllMocks());

  /** Checks each early answer against the proved optimum, and gives those that were not proved. */
  async function unprovedWith(options) {
    const unproved = [];
    for (const problem of problems) {
      const { objective: optimum } = await solve(problem);
      const selection = await solve(problem, options);
      const { status, objective, gap, derivations } = selection;
      expect(check(problem, derivations)).toMatchObject({ valid: true, objective });
      // The gap is a share of the bound, which the optimum cannot exceed.
      expect(objective / (1 - gap)).toBeGreaterThan(optimum - 1e-6);
      expect(status).toBe(gap > 0 ? "feasible" : "optimal");
      if (status === "feasible") unproved.push({ ...selection, optimum });
    }
    return unproved;
  }

  it("gives a valid selection and a true gap, even with no time at all", async () => {
    const unproved = await unprovedWith({ timeLimit: 0 });
    expect(unproved.some(({ objective, optimum }) => objective < optimum - 1e-6)).toBe(true);
  });

  it("stops within the gap that is asked for", async () => {
    const unproved = await unprovedWith({ gap: 0.02 });
    expect(unproved).not.toEqual([]);
    for (const { gap } of unproved) expect(gap).toBeLessThanOrEqual(0.02);
  });

  it("stops when the time runs out, and not before", async () => {
    let now = 0;
    // A second passes at each look at the clock.
    vi.spyOn(performance, "now").mockImplementation(() => (now += 1000));
    expect(await unprovedWith({ timeLimit: 5 })).not.toEqual([]);
    expect(await unprovedWith({ timeLimit: 1e9 })).toEqual([]);
  });

  it("throws when it is aborted", async () => {
    await expect(solve(problems[0], { signal: AbortSignal.abort() })).rejects.toThrow(/abort/i);
  });
});

it.each([
  [{ budget: -1 }, {}, /The budget is -1/],
  [{}, { timeLimit: Number.NaN }, /The time limit is NaN/],
  [{}, { gap: -1 }, /The gap is -1/],
  [{}, { solver: "best" }, /There is no solver "best"/],
  [{ concepts: [{ text: "rain", weight: Infinity, occurrences: [] }] }, {}, /"rain" weighs Infinity/],
])("refuses bad input %#", async (change, options, message) => {
  const problem = randomProblem(1, { sentences: 1, tokens: 2, concepts: 0, constraints: 0, budget: 5 });
  await expect(solve({ ...problem, ...change }, options)).rejects.toThrow(message);
});

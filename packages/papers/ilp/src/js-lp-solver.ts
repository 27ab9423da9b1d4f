import type { Model, SolveResult, SolverAPI } from "javascript-lp-solver";
import type { Backend, LinearProgram } from "./backend.js";

/** Its time-out is not strict, and it has no limit on work, so it only gets cores that it solves at once. */
const MAX_EDGES = 60;
/** What a call costs in the search's steps, for each cell of the tableau. */
const STEPS_PER_CELL = 50;

export async function loadJsLpSolver(): Promise<Backend> {
  // The package's types describe its CommonJS build, where the solver is one level deeper.
  const solver = (await import("javascript-lp-solver")).default as unknown as SolverAPI;
  return {
    maxEdges: MAX_EDGES,
    solve(program, effort) {
      effort.spend(STEPS_PER_CELL * program.rows.length * program.gains.length);
      const result = solver.Solve(modelOf(program)) as SolveResult;
      if (!result.feasible) return undefined;
      return { values: program.gains.map((_, column) => Number(result[`x${column}`] ?? 0)), isOptimal: true };
    },
  };
}

/** Columns need no upper bounds: the rows hold the edges to 1, and the objective holds the rest. */
function modelOf({ gains, binaries, rows }: LinearProgram): Model {
  const variables = gains.map((gain): Record<string, number> => ({ gain }));
  const constraints: Model["constraints"] = {};
  for (const [row, { columns, amounts, min, max }] of rows.entries()) {
    constraints[`r${row}`] = min === max ? { equal: min } : { min };
    for (const [at, column] of columns.entries()) variables[column][`r${row}`] = amounts[at];
  }
  return {
    optimize: "gain",
    opType: "max",
    constraints,
    variables: Object.fromEntries(variables.map((variable, column) => [`x${column}`, variable])),
    ints: Object.fromEntries(gains.slice(0, binaries).map((_, column) => [`x${column}`, 1])),
    options: { presolve: false },
  };
}

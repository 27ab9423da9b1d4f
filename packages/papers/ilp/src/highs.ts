import type { Highs } from "highs";
import type { Answer, Backend, LinearProgram } from "./backend.js";
import type { Effort } from "./effort.js";

const MAX_EDGES = 3000;
const MAX_NODES = 500;
/** What one simplex iteration costs in the search's steps, for each row. */
const STEPS_PER_ROW = 20;

let loading: Promise<Highs> | undefined;

export async function loadHighs(): Promise<Backend> {
  // The package's types describe its CommonJS build, where the loader is one level deeper.
  loading ??= import("highs").then(({ default: load }) => (load as unknown as () => Promise<Highs>)());
  const highs = await loading.catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return { maxEdges: MAX_EDGES, solve: (program, effort) => run(highs, program, effort) };
}

function run(highs: Highs, { gains, binaries, rows }: LinearProgram, effort: Effort): Answer | undefined {
  const shape = { numCols: gains.length, numRows: rows.length };
  const starts = [0];
  for (const [row, { columns }] of rows.entries()) starts.push(starts[row] + columns.length);
  const model = highs.createModel({
    ...shape,
    sense: highs.constants.objectiveSense.maximize,
    colCost: gains,
    colLower: gains.map(() => 0),
    colUpper: gains.map(() => 1),
    rowLower: rows.map(({ min }) => min),
    rowUpper: rows.map(({ max }) => max),
    integrality: gains.map((_, column) => (column < binaries ? 1 : 0)),
    matrix: {
      ...shape,
      format: "csr",
      starts,
      indices: rows.flatMap(({ columns }) => columns),
      values: rows.flatMap(({ amounts }) => amounts),
    },
  });
  try {
    model.options.set({
      output_flag: false,
      mip_rel_gap: 0,
      mip_abs_gap: 1e-7,
      mip_max_nodes: MAX_NODES,
      time_limit: Math.min(Math.max(effort.secondsLeft, 0), 1e9),
    });
    const { modelStatus } = model.run();
    effort.spend(
      STEPS_PER_ROW * rows.length * Math.max(Number(model.info.get("simplex_iteration_count")), 0),
    );
    const isOptimal = modelStatus === highs.constants.modelStatus.optimal;
    return model.info.get("primal_solution_status") === highs.constants.solutionStatus.feasible
      ? { values: model.getSolution().colValue, isOptimal }
      : undefined;
  } finally {
    model.dispose();
  }
}

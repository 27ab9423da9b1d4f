export type { Problem, Selection, SolveOptions, SolverName } from "./problem.js";
export { solve } from "./solve.js";

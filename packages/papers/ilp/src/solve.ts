import { MasError } from "@mas/tree";
import type { Backend } from "./backend.js";
import { check } from "./check.js";
import { compile } from "./compile.js";
import { Effort } from "./effort.js";
import { loadHighs } from "./highs.js";
import { loadJsLpSolver } from "./js-lp-solver.js";
import type { Problem, Selection, SolveOptions, SolverName } from "./problem.js";
import { Search, toleranceAt } from "./search.js";

const BACKENDS: Readonly<Record<SolverName, () => Promise<Backend | undefined>>> = {
  auto: async () => undefined,
  js: loadJsLpSolver,
  highs: loadHighs,
};

/** Picks the derivations with the best objective (Eq. 8). */
export async function solve(problem: Problem, options: SolveOptions = {}): Promise<Selection> {
  const { solver = "auto", gap = 0 } = options;
  validate(problem, options);
  const effort = new Effort(options);
  await effort.heedSignal();
  const { program, derivationsOf } = compile(problem);
  const backend = await BACKENDS[solver]();

  let search = new Search(program, effort, backend);
  await advance(search, effort, () => gap > 0 && gapOf(search.objective, search.bound) <= gap);
  const { objective, bound, isDone } = search;
  if (!search.best) {
    if (isDone) return { status: "infeasible", derivations: [], covered: [], objective: 0, gap: 0 };
    throw new MasError("expert", "No summary was found that meets all the constraints. Leave some out.");
  }
  if (backend && isDone) {
    // Of optima that tie, every solver gives the one that the search alone finds first.
    const alone = new Search(program, effort);
    const isFound = (): boolean => alone.objective >= objective - toleranceAt(objective);
    await advance(alone, effort, isFound);
    if (isFound()) search = alone;
  }

  const derivations = derivationsOf(search.best as Int32Array);
  const verdict = check(problem, derivations);
  if (!verdict.valid) throw new Error(`The solver's answer is wrong: ${verdict.fault}.`);
  // A search that is cut short may not have claimed every concept that its selection holds.
  const tolerance = toleranceAt(objective);
  if (verdict.objective < search.objective - tolerance || verdict.objective > bound + tolerance) {
    throw new Error(`The solver's answer is wrong: it is worth ${verdict.objective}, not ${objective}.`);
  }
  return {
    status: isDone ? "optimal" : "feasible",
    derivations,
    covered: verdict.covered,
    objective: verdict.objective,
    gap: isDone ? 0 : gapOf(verdict.objective, bound),
  };
}

/** A summary is never empty, so the time limit waits for a first solution. */
async function advance(search: Search, effort: Effort, isEnough: () => boolean): Promise<void> {
  while (!search.isDone && !(search.best ? effort.isSpent || isEnough() : effort.isOutOfSteps)) {
    await effort.heedSignal();
    search.step();
  }
}

function gapOf(objective: number, bound: number): number {
  return bound > objective ? (bound - objective) / Math.max(Math.abs(bound), Math.abs(objective)) : 0;
}

function validate({ budget, concepts, scores }: Problem, { solver, timeLimit, gap }: SolveOptions): void {
  const refuse = (message: string): never => {
    throw new MasError("usage", message);
  };
  if (solver !== undefined && !Object.hasOwn(BACKENDS, solver)) {
    refuse(`There is no solver "${solver}". Use one of: ${Object.keys(BACKENDS).join(", ")}.`);
  }
  if (!(budget >= 0)) refuse(`The budget is ${budget}. Give 0 words or more.`);
  if (timeLimit !== undefined && !(timeLimit >= 0))
    refuse(`The time limit is ${timeLimit}. Give 0 seconds or more.`);
  if (gap !== undefined && !(gap >= 0)) refuse(`The gap is ${gap}. Give a share of 0 or more.`);
  for (const { text, weight } of concepts) {
    if (!Number.isFinite(weight)) refuse(`The concept "${text}" weighs ${weight}. Give a finite number.`);
  }
  for (const score of scores.values()) {
    if (!Number.isFinite(score)) refuse(`A node scores ${score}. Give a finite number.`);
  }
}

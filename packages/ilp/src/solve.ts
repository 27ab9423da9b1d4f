import { derive, type ForestNode } from "@mas/tree";
import type { Highs } from "highs";
import { check } from "./check.js";
import type { Problem, Selection, SolveOptions } from "./problem.js";

/** Picks the derivations with the best objective (Eq. 8). */
export async function solve(problem: Problem, options: SolveOptions = {}): Promise<Selection> {
  const none: Selection = { status: "infeasible", derivations: [], covered: [], objective: 0, gap: 0 };
  if (problem.forests.length === 0) return none;
  const gains: number[] = [];
  const rows: { terms: Map<number, number>; lower: number; upper: number }[] = [];
  const column = (gain = 0): number => gains.push(gain) - 1;
  const row = (plus: number[], minus: number[], lower: number, upper: number): void => {
    const terms = new Map<number, number>();
    for (const at of plus) terms.set(at, (terms.get(at) ?? 0) + 1);
    for (const at of minus) terms.set(at, (terms.get(at) ?? 0) - 1);
    rows.push({ terms, lower, upper });
  };
  const columns = new Map<ForestNode, number>();
  const of = (nodes: readonly ForestNode[]): number[] =>
    [...new Set(nodes)].flatMap((node) => columns.get(node) ?? []);
  const lengths = new Map<number, number>();
  for (const forest of problem.forests) {
    const parents = new Map<ForestNode, ForestNode[]>(forest.nodes.map((node) => [node, []]));
    for (const node of forest.nodes) {
      columns.set(node, column(problem.scores.get(node)));
      if (node.kind !== "choice") lengths.set(gains.length - 1, node.words);
      if (node.kind === "phrase") for (const child of node.children) parents.get(child)?.push(node);
    }
    const options = new Set<ForestNode>(
      forest.nodes.flatMap((node) => (node.kind === "choice" ? node.options : [])),
    );
    for (const [node, above] of parents) {
      if (node.kind === "choice") row(of([node]), of(node.options), 0, 0);
      if (node !== forest.root && !options.has(node)) row(of([node]), of(above), 0, 0);
    }
  }
  const binaries = gains.length;
  rows.push({ terms: lengths, lower: -Infinity, upper: problem.budget });
  row(of(problem.forests.map(({ root }) => root)), [], 1, Infinity);
  for (const constraint of problem.constraints) {
    if (constraint.kind === "ban") row(of([constraint.node]), [], 0, 0);
    else if (constraint.kind === "force") row(of([constraint.node]), [], 1, 1);
    else if (constraint.kind === "excludes") row(of(constraint.nodes), [], 0, 1);
    else row(of([constraint.node]), of(constraint.anyOf), -Infinity, 0);
  }
  const forests = new Map(problem.forests.map((forest) => [forest.sentence.id, forest]));
  for (const concept of problem.concepts) {
    const held = concept.occurrences.flatMap(({ sentence, tokens }) => {
      const forest = forests.get(sentence);
      if (!forest) return [];
      const at = column();
      for (const token of tokens) {
        row([at], of([forest.leaves[token]]), -Infinity, 0);
        if (!tokens.includes(token + 1)) continue;
        for (const node of forest.nodes) {
          if (node.kind === "phrase" && node.rewrite?.separates.includes(token))
            row([at, ...of([node])], [], 0, 1);
        }
      }
      return [at];
    });
    row([column(concept.weight)], held, -Infinity, 0);
  }

  const highs = await ((await import("highs")).default as unknown as () => Promise<Highs>)();
  const starts = [0];
  for (const { terms } of rows) starts.push(starts[starts.length - 1] + terms.size);
  const [numCols, numRows] = [gains.length, rows.length];
  const model = highs.createModel({
    numCols,
    numRows,
    sense: highs.constants.objectiveSense.maximize,
    colCost: gains,
    colLower: gains.map(() => 0),
    colUpper: gains.map(() => 1),
    rowLower: rows.map(({ lower }) => lower),
    rowUpper: rows.map(({ upper }) => upper),
    integrality: gains.map((_, at) => (at < binaries ? 1 : 0)),
    matrix: {
      format: "csr",
      numCols,
      numRows,
      starts,
      indices: rows.flatMap(({ terms }) => [...terms.keys()]),
      values: rows.flatMap(({ terms }) => [...terms.values()]),
    },
  });
  try {
    model.options.set({
      output_flag: false,
      mip_rel_gap: options.gap ?? 0,
      time_limit: options.timeLimit ?? 1e9,
    });
    model.run();
    if (model.getModelStatus() === highs.constants.modelStatus.infeasible) return none;
    const values = model.getSolution().colValue;
    const isKept = (node: ForestNode): boolean => values[of([node])[0]] > 0.5;
    const derivations = problem.forests
      .filter(({ root }) => isKept(root))
      .map((forest) => derive(forest, (choice) => choice.options.find(isKept) ?? choice.options[0]));
    const verdict = check(problem, derivations);
    if (!verdict.valid) throw new Error(`The solver's answer is wrong: ${verdict.fault}.`);
    const gap = Number(model.info.get("mip_gap"));
    const { covered, objective } = verdict;
    return {
      status: gap < 1e-6 ? "optimal" : "feasible",
      derivations,
      covered,
      objective,
      gap: gap < 1e-6 ? 0 : gap,
    };
  } finally {
    model.dispose();
  }
}

import type { Concept, Constraint, Derivation, Forest, ForestNode } from "@mas/tree";

/** Eq. 8 and its constraints. At least one sentence is always chosen. */
export interface Problem {
  readonly forests: readonly Forest[];
  readonly concepts: readonly Concept[];
  readonly scores: ReadonlyMap<ForestNode, number>;
  /** Every ban holds, whatever its severity: lifting one is the caller's choice. */
  readonly constraints: readonly Constraint[];
  /** Eq. 9: the most words that the kept nodes may add up to. */
  readonly budget: number;
}

export type SolverName = "auto" | "js" | "highs";

export interface SolveOptions {
  readonly solver?: SolverName;
  /** In seconds. */
  readonly timeLimit?: number;
  /** Stop once the selection is within this share of the bound. The default, 0, asks for a proof. */
  readonly gap?: number;
  readonly signal?: AbortSignal;
}

export interface Selection {
  /** `infeasible`: no sentence fits the budget and the constraints, and `derivations` is empty. */
  readonly status: "optimal" | "feasible" | "infeasible";
  /** In the order of the problem's forests. */
  readonly derivations: readonly Derivation[];
  /** The problem's concepts that the derivations hold. */
  readonly covered: readonly Concept[];
  readonly objective: number;
  /** How far the objective may be below the optimum, as a share of the bound. */
  readonly gap: number;
}

import type { Concept, Constraint, Derivation, ForestNode, Occurrence } from "@mas/tree";
import type { Problem } from "./problem.js";

export type Verdict =
  | { readonly valid: true; readonly objective: number; readonly covered: readonly Concept[] }
  | { readonly valid: false; readonly fault: string };

/** Judges a selection from the problem's own terms. It shares no code with the solvers, so it can catch them out. */
export function check(problem: Problem, derivations: readonly Derivation[]): Verdict {
  const kept = new Set(derivations.flatMap((derivation) => derivation.nodes));
  const fault = findFault(problem, derivations, kept);
  if (fault !== undefined) return { valid: false, fault };

  const bySentence = new Map(derivations.map((derivation) => [derivation.forest.sentence.id, derivation]));
  const covered = problem.concepts.filter(
    (concept) =>
      concept.weight > 0 &&
      concept.occurrences.some((occurrence) => {
        const derivation = bySentence.get(occurrence.sentence);
        return derivation !== undefined && survives(occurrence, derivation, kept);
      }),
  );
  let objective = 0;
  for (const concept of covered) objective += concept.weight;
  for (const node of kept) objective += problem.scores.get(node) ?? 0;
  return { valid: true, objective, covered };
}

function findFault(
  problem: Problem,
  derivations: readonly Derivation[],
  kept: ReadonlySet<ForestNode>,
): string | undefined {
  if (derivations.length === 0) return "no sentence is chosen";
  if (new Set(derivations.map(({ forest }) => forest)).size < derivations.length) {
    return "a sentence is used twice";
  }
  if (!derivations.every(isWhole)) return "a derivation is not a rewrite of its sentence";
  let words = 0;
  for (const node of kept) if (node.kind !== "choice") words += node.words;
  if (words > problem.budget) return "the budget is exceeded";
  const broken = problem.constraints.find((constraint) => !holds(constraint, kept));
  return broken && `a "${broken.kind}" constraint is broken`;
}

/** Eq. 6 and 7: the nodes are the root, one option of each choice and every child of each phrase, in order. */
function isWhole({ forest, nodes }: Derivation): boolean {
  let next = 0;
  const matches = (node: ForestNode): boolean => {
    if (nodes[next++] !== node) return false;
    if (node.kind === "word") return true;
    if (node.kind === "phrase") return node.children.every(matches);
    const option = node.options.find((candidate) => candidate === nodes[next]);
    return option !== undefined && matches(option);
  };
  return matches(forest.root) && next === nodes.length;
}

function holds(constraint: Constraint, kept: ReadonlySet<ForestNode>): boolean {
  switch (constraint.kind) {
    case "ban":
      return !kept.has(constraint.node);
    case "force":
      return kept.has(constraint.node);
    case "requires":
      return !kept.has(constraint.node) || constraint.anyOf.some((node) => kept.has(node));
    case "excludes":
      return new Set(constraint.nodes.filter((node) => kept.has(node))).size <= 1;
  }
}

function survives({ tokens }: Occurrence, derivation: Derivation, kept: ReadonlySet<ForestNode>): boolean {
  const isParted = (token: number): boolean =>
    tokens.includes(token + 1) &&
    derivation.nodes.some((node) => node.kind === "phrase" && node.rewrite?.separates.includes(token));
  return tokens.every((token) => kept.has(derivation.forest.leaves[token])) && !tokens.some(isParted);
}

import {
  type Concept,
  type Constraint,
  type Derivation,
  derive,
  type Forest,
  type ForestNode,
  type PhraseNode,
} from "@mas/tree";
import type { Problem } from "./problem.js";
import { edgesTaken, type Picks, type Program, ProgramBuilder } from "./program.js";
import { type Marks, type Term, unfold } from "./unfold.js";

export interface Compiled {
  readonly program: Program;
  readonly derivationsOf: (picks: Picks) => Derivation[];
}

/** Turns Eq. 2 and 4 to 9 into a program with the same solutions and the same objective. */
export function compile({ forests, concepts, scores, constraints, budget }: Problem): Compiled {
  const builder = new ProgramBuilder();
  builder.addRow(-Math.min(Math.floor(budget), 2 ** 30), Infinity);
  const marks: Marks = { scores, banned: new Set(), nodes: new Map(), pairs: new Map(), options: new Map() };
  for (const constraint of constraints) addConstraint(constraint, builder, marks);
  const forestsById = new Map(forests.map((forest) => [forest.sentence.id, forest]));
  const earning = concepts.filter(({ weight }) => weight > 0);
  const switches = earning.flatMap((concept) => addConcept(concept, forestsById, builder, marks));

  const forced = new Set(constraints.flatMap((each) => (each.kind === "force" ? [each.node] : [])));
  const anySentence = builder.addRow(1, Infinity);
  const sentences = forests.map((forest) => {
    const root = unfold(forest, marks, builder);
    if (forced.size === 0 || !forest.nodes.some((node) => forced.has(node))) builder.endEdge(0);
    if (root !== undefined) {
      builder.addTail(root);
      builder.addTerm(anySentence, 1);
      marks.options.set(builder.endEdge(0), forest.root);
    }
    return builder.endNode();
  });
  for (const node of [...sentences, ...switches]) builder.addTail(node);
  builder.endEdge(earning.reduce((sum, { weight }) => sum + weight, 0));
  builder.endNode();

  const program = builder.build();
  const derivationsOf = (picks: Picks): Derivation[] => {
    const kept = new Set(Array.from(edgesTaken(program, picks), (edge) => marks.options.get(edge)));
    return forests
      .filter(({ root }) => kept.has(root))
      .map((forest) => derive(forest, ({ options }) => options.find((each) => kept.has(each)) as PhraseNode));
  };
  return { program, derivationsOf };
}

function addConstraint(constraint: Constraint, builder: ProgramBuilder, marks: Marks): void {
  const addRow = (need: number, plus: readonly ForestNode[], minus: readonly ForestNode[]): void => {
    const row = builder.addRow(need, Infinity);
    for (const node of new Set(plus)) termsAt(marks.nodes, node).push({ row, amount: 1 });
    for (const node of new Set(minus)) termsAt(marks.nodes, node).push({ row, amount: -1 });
  };
  if (constraint.kind === "ban") marks.banned.add(constraint.node);
  else if (constraint.kind === "force") addRow(1, [constraint.node], []);
  else if (constraint.kind === "requires") addRow(0, constraint.anyOf, [constraint.node]);
  else addRow(-1, [], constraint.nodes);
}

/**
 * Eq. 2. A word or a pair of neighbours counts on the edges that keep it. Any other occurrence counts on a
 * switch, a node of its own that may be on only if each of its words and pairs is kept. Gives the switches.
 */
function addConcept(
  { weight, occurrences }: Concept,
  forests: ReadonlyMap<number, Forest>,
  builder: ProgramBuilder,
  marks: Marks,
): number[] {
  const concept = builder.addRow(1, weight);
  const switches: number[] = [];
  for (const { sentence, tokens } of occurrences) {
    const forest = forests.get(sentence);
    if (!forest || !tokens.every((token) => token in forest.leaves)) continue;
    const pieces = tokens.length === 0 ? [termsAt(marks.nodes, forest.root)] : [];
    for (const token of tokens) {
      if (tokens.includes(token + 1)) pieces.push(termsAt(marks.pairs, forest.leaves[token]));
      else if (!tokens.includes(token - 1)) pieces.push(termsAt(marks.nodes, forest.leaves[token]));
    }
    if (pieces.length === 1) {
      pieces[0].push({ row: concept, amount: 1 });
      continue;
    }
    builder.endEdge(0);
    builder.addTerm(concept, 1);
    for (const piece of pieces) {
      const row = builder.addRow(0, Infinity);
      piece.push({ row, amount: 1 });
      builder.addTerm(row, -1);
    }
    builder.endEdge(0);
    switches.push(builder.endNode());
  }
  return switches;
}

function termsAt(table: Map<ForestNode, Term[]>, node: ForestNode): Term[] {
  const terms = table.get(node) ?? [];
  table.set(node, terms);
  return terms;
}

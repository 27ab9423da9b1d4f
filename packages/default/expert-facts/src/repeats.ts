import type { Cluster } from "@mas/experts";
import type { Facts, Stretch } from "@mas/facts";
import { type Constraint, countWords, type Forest, type ForestNode } from "@mas/tree";
import { coverWithCliques } from "./cliques.js";
import { clauseLeaf } from "./leaves.js";

/** From these chances on, two clauses, two sentences or two equal figures are not both printed. */
const MIN_CHANCE = { clauses: 0.22, sentences: 0.35, figures: 0.4 };
/** If the whole input fits the budget, dropping a sentence frees no useful room, so a repeat must be more certain. */
const MIN_CHANCE_WITH_ROOM = { ...MIN_CHANCE, clauses: 0.55, sentences: 0.8 };

/** No fact twice, and no two values of one quantity. A retold clause may be cut, and the rest of its sentence stay. */
export function repeatConstraints(facts: Facts, { forests, words }: Cluster): Constraint[] {
  const length = forests.reduce((sum, { sentence }) => sum + countWords(sentence.text), 0);
  const least = length <= words ? MIN_CHANCE_WITH_ROOM : MIN_CHANCE;
  const byId = new Map(forests.map((forest) => [forest.sentence.id, forest]));
  const forestOf = (sentence: number): Forest => byId.get(sentence) as Forest;
  const leafOf = (clause: Stretch): ForestNode => clauseLeaf(forestOf(clause.sentence), clause);
  const pairs: [ForestNode, ForestNode][] = [];
  for (const { sentences, chance, clauses } of facts.repeatsAmong([...byId.keys()])) {
    const retold = clauses.filter((match) => match.chance >= least.clauses);
    for (const { pair } of retold) pairs.push([leafOf(pair[0]), leafOf(pair[1])]);
    if (retold.length === 0 && chance >= least.sentences)
      pairs.push([forestOf(sentences[0]).root, forestOf(sentences[1]).root]);
  }
  for (const { sentence, leaves } of forests) {
    for (const { start, reports, isFormer } of facts.of(sentence.id).figures) {
      for (const other of isFormer ? [] : reports) {
        if (byId.has(other.sentence) && other.chance >= least.figures)
          pairs.push([leaves[start], forestOf(other.sentence).leaves[other.start]]);
      }
    }
  }
  return coverWithCliques(pairs).map((nodes) => ({ kind: "excludes", nodes, severity: Infinity }));
}

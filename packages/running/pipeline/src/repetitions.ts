import type { Concept, Derivation, Forest, ForestNode } from "@mas/tree";
import type { CombinedAdvice } from "./advice.js";

type Repetitions = CombinedAdvice["repetitions"];

/** A repetition in the solver's terms: each of its words costs, and a concept refunds the cost of the first. */
export function chargesFor(
  repetitions: Repetitions,
  forests: readonly Forest[],
): { concepts: Concept[]; scores: Map<ForestNode, number> } {
  const byId = new Map(forests.map((forest) => [forest.sentence.id, forest]));
  const scores = new Map<ForestNode, number>();
  const concepts = repetitions.map(({ cost, words }): Concept => {
    for (const { sentence, token } of words) {
      const leaf = byId.get(sentence)?.leaves[token];
      if (leaf) scores.set(leaf, (scores.get(leaf) ?? 0) - cost);
    }
    const occurrences = words.map(({ sentence, token }) => ({ sentence, tokens: [token] }));
    return { text: "a first telling", weight: cost, occurrences };
  });
  return { concepts, scores };
}

/** For each sentence, in printed order, what each expert charges it for repeating. */
export function chargesOn(ordered: readonly Derivation[], repetitions: Repetitions): Map<string, number>[] {
  const told = new Set<Repetitions[number]>();
  return ordered.map(({ forest, nodes }) => {
    const charges = new Map<string, number>();
    for (const repetition of repetitions) {
      const { expert, cost, words } = repetition;
      for (const { sentence, token } of words) {
        if (sentence !== forest.sentence.id || !nodes.includes(forest.leaves[token])) continue;
        if (told.has(repetition)) charges.set(expert, (charges.get(expert) ?? 0) + cost);
        told.add(repetition);
      }
    }
    return charges;
  });
}

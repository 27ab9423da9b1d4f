import { sumOf } from "@mas/experts";
import type { Concept, Derivation, Forest, ForestNode } from "@mas/tree";
import { greatest } from "d3-array";
import type { ByExpert, CombinedAdvice } from "./advice.js";

export function openingScore(openers: ByExpert<number>, { sentence }: Forest): number {
  return sumOf([...openers.values()], (scores) => scores.get(sentence.id) ?? 0);
}

/** The sentences that earn something as the opener, best first. */
function ranked(forests: readonly Forest[], openers: ByExpert<number>): { forest: Forest; score: number }[] {
  return forests
    .map((forest) => ({ forest, score: openingScore(openers, forest) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
}

/** A few tokens that show whether the node is printed: every rewrite keeps at least one of them. */
function witnessesOf(node: ForestNode): number[] {
  if (node.kind === "word") return node.substitute === undefined ? [node.token] : [];
  if (node.kind === "choice") return [...new Set(node.options.flatMap(witnessesOf))];
  const ofChildren = node.children.map(witnessesOf).filter((tokens) => tokens.length > 0);
  return ofChildren.sort((a, b) => a.length - b.length)[0] ?? [];
}

/**
 * Makes the objective earn the best opening score among the chosen sentences, and no other. Each concept is one
 * step down the ranking, and is covered by any sentence above that step.
 */
export function openerConcepts(forests: readonly Forest[], openers: ByExpert<number>): Concept[] {
  const ranking = ranked(forests, openers);
  const occurrences = ranking.map(({ forest: { sentence, root } }) =>
    witnessesOf(root).map((token) => ({ sentence: sentence.id, tokens: [token] })),
  );
  return ranking.flatMap(({ score }, at) => {
    const weight = score - (ranking[at + 1]?.score ?? 0);
    if (weight <= 0) return [];
    return { text: "the opener", weight, occurrences: occurrences.slice(0, at + 1).flat() };
  });
}

export function openerAmong(
  chosen: readonly Derivation[],
  openers: ByExpert<number>,
): Derivation | undefined {
  const best = greatest(chosen, ({ forest }) => openingScore(openers, forest));
  return best && openingScore(openers, best.forest) > 0 ? best : undefined;
}

/** Up to `MAX_DRAFTS` openers get a draft of their own, if they earn `MIN_SHARE` of what the best one does. */
const MAX_DRAFTS = 3;
const MIN_SHARE = 0.9;

/** The advice as it stands for each of the best openers. A better opener earns nothing in a later one's draft. */
export function adviceByOpener(
  advice: CombinedAdvice,
  forests: readonly Forest[],
): (CombinedAdvice & { readonly opener?: Forest })[] {
  const best = ranked(forests, advice.openers).filter(
    ({ score }, at, [first]) => at < MAX_DRAFTS && score >= MIN_SHARE * first.score,
  );
  if (best.length === 0) return [advice];
  return best.map(({ forest: opener }, at) => {
    const openers = new Map([...advice.openers].map(([expert, table]) => [expert, new Map(table)]));
    for (const { forest } of best.slice(0, at))
      for (const table of openers.values()) table.delete(forest.sentence.id);
    return { ...withOpener(advice, opener), opener, openers };
  });
}

export function withOpener(advice: CombinedAdvice, opener: Forest): CombinedAdvice {
  const scores = new Map(advice.scores);
  for (const [expert, table] of advice.afterOpener(opener))
    scores.set(expert, addScores(new Map(scores.get(expert)), table));
  return { ...advice, scores };
}

/** Adds `table` to `sums`, in place. */
export function addScores(
  sums: Map<ForestNode, number>,
  table: ReadonlyMap<ForestNode, number>,
): typeof sums {
  for (const [node, score] of table) sums.set(node, (sums.get(node) ?? 0) + score);
  return sums;
}

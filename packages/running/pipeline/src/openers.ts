import type { Concept, Derivation, Forest, ForestNode } from "@mas/tree";
import type { CombinedAdvice } from "./advice.js";

type Openers = CombinedAdvice["openers"];

export function openingScore(openers: Openers, { sentence }: Forest): number {
  return [...openers.values()].reduce((sum, scores) => sum + (scores.get(sentence.id) ?? 0), 0);
}

/** The sentences that earn something as the opener, best first. */
function ranked<Item>(
  items: readonly Item[],
  score: (item: Item) => number,
): { readonly item: Item; readonly score: number }[] {
  return items
    .map((item) => ({ item, score: score(item) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
}

/** Tokens of which every rewrite of the node keeps at least one. */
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
export function openerConcepts(forests: readonly Forest[], openers: Openers): Concept[] {
  const ranking = ranked(forests, (forest) => openingScore(openers, forest));
  const occurrences = ranking.map(({ item: { sentence, root } }) =>
    witnessesOf(root).map((token) => ({ sentence: sentence.id, tokens: [token] })),
  );
  return ranking.flatMap(({ score }, at) => {
    const weight = score - (ranking[at + 1]?.score ?? 0);
    return weight > 0
      ? [{ text: "the opener", weight, occurrences: occurrences.slice(0, at + 1).flat() }]
      : [];
  });
}

export function openerAmong(chosen: readonly Derivation[], openers: Openers): Derivation | undefined {
  return ranked(chosen, ({ forest }) => openingScore(openers, forest))[0]?.item;
}

/** So many openers get a draft of their own, if they earn this share of what the best one does. */
const MAX_DRAFTS = 3;
const MIN_SHARE = 0.9;

/** The advice as it stands for each of the best openers. A better opener earns nothing in a later one's draft. */
export function adviceByOpener(
  advice: CombinedAdvice,
  forests: readonly Forest[],
): (CombinedAdvice & { readonly opener?: Forest })[] {
  const ranking = ranked(forests, (forest) => openingScore(advice.openers, forest));
  const best = ranking
    .filter(({ score }, at) => at < MAX_DRAFTS && score >= MIN_SHARE * ranking[0].score)
    .map(({ item }) => item);
  if (best.length === 0) return [advice];
  const ids = best.map(({ sentence }) => sentence.id);
  return best.map((opener, at) => ({
    ...withOpener(advice, opener),
    opener,
    openers: new Map(
      [...advice.openers].map(([expert, table]) => [
        expert,
        new Map([...table].filter(([other]) => !ids.slice(0, at).includes(other))),
      ]),
    ),
  }));
}

export function withOpener(advice: CombinedAdvice, opener: Forest): CombinedAdvice {
  return { ...advice, scores: added(advice.scores, advice.afterOpener(opener)) };
}

function added(
  scores: CombinedAdvice["scores"],
  further: CombinedAdvice["scores"],
): CombinedAdvice["scores"] {
  const sums = new Map(scores);
  for (const [expert, table] of further) {
    const sum = new Map(scores.get(expert));
    for (const [node, score] of table) sum.set(node, (sum.get(node) ?? 0) + score);
    sums.set(expert, sum);
  }
  return sums;
}

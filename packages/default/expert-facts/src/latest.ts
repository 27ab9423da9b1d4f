import type { Facts, Figure, Quantity } from "@mas/facts";
import type { Advice, Concept, Constraint, Forest, ForestNode } from "@mas/tree";
import { clauseLeaf } from "./leaves.js";

/** What a clause that is certainly out of date costs. A good sentence earns about 3. */
const SUPERSEDED_COST = 2;
/** Any sentence of an older article gets a small chance of being out of date. Below this, it is ignored. */
const MIN_SUPERSEDED = 0.12;
/** What the latest value earns, if every source gives a value for the quantity. */
const LATEST_REWARD = 4.4;
/** Added if the value is new, since then most articles lack it. */
const REVISED_REWARD = 2;
const MAX_QUANTITIES = 3;
const SHORTLISTED_PER_QUANTITY = 3;
const STALE_SEVERITY = 3;
/** From this chance on, an early count is banned like an older one. A charge alone would not stop a good opener. */
const SURELY_PASSED = 0.6;

/** The figures that the story is about: its tolls, and whatever it has revised. */
function followedQuantities(facts: Facts): Quantity[] {
  return facts
    .mainQuantities()
    .filter(({ isToll, hasChanged }) => isToll || hasChanged)
    .sort((a, b) => importanceOf(b) - importanceOf(a))
    .slice(0, MAX_QUANTITIES);
}

/** The dead come before the injured, even if fewer sources count them. */
function importanceOf({ latest, sources }: Quantity): number {
  return latest[0].counts.endsWith("dead") ? 2 * sources : sources;
}

/** A new value is often in one late article, whose words the others do not share. */
export function sentencesWithLatest(facts: Facts): number[] {
  const figures = followedQuantities(facts).flatMap(({ latest }) =>
    latest.slice(0, SHORTLISTED_PER_QUANTITY),
  );
  return [...new Set(figures.map(({ sentence }) => sentence))];
}

export function latestValues(facts: Facts): Concept[] {
  return followedQuantities(facts).map(({ latest, sources, hasChanged }) => ({
    text: `latest figure: ${latest[0].text}`,
    weight: (LATEST_REWARD * sources) / facts.sourceCount + (hasChanged ? REVISED_REWARD : 0),
    occurrences: latest.map(({ sentence, start }) => ({ sentence, tokens: [start] })),
  }));
}

/** Bans each figure that has been replaced, and charges each clause for its chance of being out of date. */
export function outdatedAdvice(
  facts: Facts,
  forests: readonly Forest[],
): Required<Pick<Advice, "scores" | "constraints">> {
  const scores = new Map<ForestNode, number>();
  const constraints: Constraint[] = [];
  for (const forest of forests) {
    const { clauses, figures, superseded } = facts.of(forest.sentence.id);
    for (const figure of figures) {
      const { start, stale, passed } = figure;
      const node = forest.leaves[start];
      if (stale > 0 || passed >= SURELY_PASSED)
        constraints.push({ kind: "ban", node, severity: STALE_SEVERITY });
      else if (lacksSuccessor(figure, figures)) scores.set(node, -SUPERSEDED_COST);
      else if (passed > 0) scores.set(node, -SUPERSEDED_COST * passed);
    }
    const suspects = clauses.filter((clause) => !clause.isAttribution && clause.superseded >= MIN_SUPERSEDED);
    // The sentence's cost is divided among the clauses that may be out of date, so that cutting them all removes it.
    const total = suspects.reduce((sum, clause) => sum + clause.superseded, 0);
    for (const clause of suspects)
      scores.set(clauseLeaf(forest, clause), (-SUPERSEDED_COST * superseded * clause.superseded) / total);
  }
  return { scores, constraints };
}

/** "Fell from 115 to 97" gives the value that holds, but "police earlier said five" does not. */
function lacksSuccessor({ isFormer, counts }: Figure, figures: readonly Figure[]): boolean {
  const succeeds = (other: Figure): boolean =>
    !other.isFormer && (other.counts === counts || other.counts === "" || counts === "");
  return isFormer && !figures.some(succeeds);
}

import type { Orderer } from "@mas/experts";
import type { Constraint, Derivation, Document } from "@mas/tree";

/** Oldest first. An undated document stays behind the one that was given before it. */
export function chronological(documents: readonly Document[]): Document[] {
  let latest = "";
  return documents
    .map((document) => {
      latest = document.date ?? latest;
      return { document, date: latest };
    })
    .sort((a, b) => Number(a.date > b.date) - Number(a.date < b.date))
    .map(({ document }) => document);
}

/** One paragraph: the opener, and then by the document's date and the place in it. */
export const inTimeOrder: Orderer = (chosen, { cluster, opener }) => {
  const ranks = new Map(chronological(cluster.documents).map(({ id }, at) => [id, at]));
  const rankOf = (derivation: (typeof chosen)[number]): number =>
    derivation === opener ? -1 : (ranks.get(derivation.forest.sentence.document) ?? 0);
  return [chosen.toSorted((a, b) => rankOf(a) - rankOf(b) || a.forest.sentence.id - b.forest.sentence.id)];
};

/** For each chosen sentence, the others that meet its `requires` constraints where it does not meet them itself. */
export function contextsAmong(
  chosen: readonly Derivation[],
  constraints: readonly Constraint[],
): (derivation: Derivation) => Derivation[] {
  const holders = new Map(chosen.flatMap((derivation) => derivation.nodes.map((node) => [node, derivation])));
  const contexts = new Map(chosen.map((derivation): [Derivation, Derivation[]] => [derivation, []]));
  for (const constraint of constraints) {
    const holder = constraint.kind === "requires" && holders.get(constraint.node);
    if (!holder) continue;
    const meeting = constraint.anyOf.flatMap((node) => holders.get(node) ?? []);
    if (meeting.length > 0 && !meeting.includes(holder)) contexts.get(holder)?.push(meeting[0]);
  }
  return (derivation) => contexts.get(derivation) ?? [];
}

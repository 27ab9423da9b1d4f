import { sumOf } from "@mas/experts";
import type { Concept, Constraint, Derivation, ForestNode, SummaryConcept } from "@mas/tree";
import type { CombinedAdvice } from "./advice.js";
import type { CreditedConcept } from "./concepts.js";
import { chargesOn } from "./repetitions.js";
import type { Choice } from "./select.js";

const MAIN_CONCEPTS = 20;

/** The concepts that each derivation holds. */
export function conceptsHeld(
  derivations: readonly Derivation[],
  concepts: readonly Concept[],
): Map<Derivation, CreditedConcept[]> {
  const printed = new Map(
    derivations.map((derivation) => {
      const words = derivation.nodes.filter((node) => node.kind === "word");
      const places = new Map(
        words.flatMap((word, at) => (word.substitute === undefined ? [[word.token, at]] : [])),
      );
      return [derivation.forest.sentence.id, { derivation, places, held: [] as CreditedConcept[] }];
    }),
  );
  for (const concept of concepts.filter((each): each is CreditedConcept => "credits" in each)) {
    for (const { sentence, tokens } of concept.occurrences) {
      const found = printed.get(sentence);
      if (!found) continue;
      const { places, held } = found;
      // Neighbours in the source must still stand side by side.
      const survives = (token: number, at: number): boolean =>
        places.has(token) &&
        (tokens[at + 1] !== token + 1 || places.get(token + 1) === (places.get(token) as number) + 1);
      if (held.at(-1) !== concept && tokens.every(survives)) held.push(concept);
    }
  }
  return new Map([...printed.values()].map(({ derivation, held }) => [derivation, held]));
}

/** What each expert gives each sentence, in printed order. A concept is credited to the first that has it. */
export function scoresOf(
  ordered: readonly Derivation[],
  held: ReadonlyMap<Derivation, readonly CreditedConcept[]>,
  advice: CombinedAdvice,
): Record<string, number>[] {
  const experts = new Set([
    ...advice.concepts.flatMap(({ credits }) => Object.keys(credits)),
    ...advice.scores.keys(),
    ...advice.openers.keys(),
    ...advice.repetitions.map(({ expert }) => expert),
  ]);
  const charges = chargesOn(ordered, advice.repetitions);
  const seen = new Set<Concept>();
  return ordered.map((derivation, at) => {
    const fresh = (held.get(derivation) ?? []).filter((concept) => !seen.has(concept));
    for (const concept of fresh) seen.add(concept);
    const scoreOf = (expert: string): number => {
      const table = advice.scores.get(expert);
      const asOpener = at === 0 ? (advice.openers.get(expert)?.get(derivation.forest.sentence.id) ?? 0) : 0;
      const fromNodes = sumOf(derivation.nodes, (node) => table?.get(node) ?? 0);
      const fromConcepts = sumOf(fresh, ({ credits }) => Object.hasOwn(credits, expert) && credits[expert]);
      return rounded(asOpener - (charges[at].get(expert) ?? 0) + fromNodes + fromConcepts);
    };
    return Object.fromEntries([...experts].map((expert) => [expert, scoreOf(expert)]));
  });
}

export function rulesOf({ nodes }: Derivation): string[] {
  return nodes.flatMap((node) => (node.kind === "phrase" && node.rewrite ? [node.rewrite.rule] : []));
}

export function mainConcepts(
  { concepts }: CombinedAdvice,
  held: ReadonlyMap<Derivation, readonly Concept[]>,
): SummaryConcept[] {
  const covered = new Set([...held.values()].flat());
  const main = concepts.toSorted((a, b) => b.weight - a.weight).slice(0, MAIN_CONCEPTS);
  return main.map((each) => ({ text: each.text, weight: rounded(each.weight), covered: covered.has(each) }));
}

/** Warns the reader where the summary goes against a lifted constraint. */
export function notesOn({ derivations, lifted }: Choice): string[] {
  const kept = new Set<ForestNode>(derivations.flatMap(({ nodes }) => nodes));
  const isKept = (node: ForestNode): boolean => kept.has(node);
  const broken = lifted.filter((constraint) => {
    if (constraint.kind === "excludes") return constraint.nodes.filter(isKept).length > 1;
    if (constraint.kind === "requires") return isKept(constraint.node) && !constraint.anyOf.some(isKept);
    return isKept(constraint.node) === (constraint.kind === "ban");
  });
  const noteOn = ({ kind }: Constraint): string =>
    kind === "excludes"
      ? "There was too little else to choose from, so a fact may be told twice."
      : "There was too little else to choose from, so a sentence is printed that may not read well on its own.";
  return [...new Set(broken.map(noteOn))];
}

/** To three decimals. Adding zero turns -0 into 0. */
export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}

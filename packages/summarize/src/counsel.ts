import type { Cluster, Reading } from "@mas/experts";
import type { Concept, Constraint, ForestNode, Occurrence } from "@mas/tree";
import type { Member } from "./panel.js";

/** Advice with its expert's weight applied, and the expert's name. */
export interface CreditedConcept extends Concept {
  readonly expert: string;
}

export interface Counsel {
  readonly concepts: readonly CreditedConcept[];
  readonly scores: ReadonlyMap<string, ReadonlyMap<ForestNode, number>>;
  readonly constraints: readonly (Constraint & { readonly expert?: string })[];
}

function credited({ name, weight }: Member, concepts: readonly Concept[] = []): CreditedConcept[] {
  return concepts.map(({ text, occurrences, weight: own }) => ({
    text,
    occurrences,
    weight: own * weight,
    expert: name,
  }));
}

/** An expert's weight is the power to which its factors are raised. */
export function surveyAll(members: readonly Member[], reading: Reading): CreditedConcept[] {
  let all: CreditedConcept[] = [];
  for (const member of members) {
    const { concepts, factors } = member.survey(reading, all);
    if (factors)
      all = all.map((concept) => ({
        ...concept,
        weight: concept.weight * (factors.get(concept) ?? 1) ** member.weight,
      }));
    all = [...all, ...credited(member, concepts)].filter(({ weight }) => weight > 0);
  }
  return all;
}

export function adviseAll(
  members: readonly Member[],
  cluster: Cluster,
  surveyed: readonly CreditedConcept[],
): Counsel {
  const answers = members.map((member) => ({ member, ...member.advise(cluster) }));
  return {
    concepts: printable(
      [...surveyed, ...answers.flatMap(({ member, concepts }) => credited(member, concepts))],
      cluster,
    ),
    scores: new Map(
      answers.flatMap(({ member, scores }) =>
        scores
          ? [[member.name, new Map([...scores].map(([node, score]) => [node, score * member.weight]))]]
          : [],
      ),
    ),
    constraints: answers.flatMap(({ member, constraints = [] }) =>
      constraints.map((constraint) => ({ ...constraint, expert: member.name })),
    ),
  };
}

/** Leaves out the occurrences that no summary can print: those with no forest, and those that an edit replaces. */
function printable(concepts: readonly CreditedConcept[], { forests }: Cluster): CreditedConcept[] {
  const editsOf = new Map(forests.map(({ sentence, edits }) => [sentence.id, edits]));
  const isPrintable = ({ sentence, tokens }: Occurrence): boolean =>
    editsOf
      .get(sentence)
      ?.every(({ start, end }) => tokens.every((token) => token < start || token >= end)) ?? false;
  return concepts.map((concept) => ({ ...concept, occurrences: concept.occurrences.filter(isPrintable) }));
}

import type { Facts, Withdrawal } from "@mas/facts";
import { isNegation } from "@mas/text";
import type { Concept, Constraint, Forest } from "@mas/tree";

const MAX_TOLD = 2;
/** More than the story's main figure earns, so that a withdrawal which fits the budget is the first choice. */
const REWARD = 6;
/** The order in which these constraints are lifted in a short budget: the context first, the withdrawal itself last. */
const SEVERITY = { context: 4, negation: 5, withdrawal: 6 };

/** One withdrawal of each claim that a reader is likely to have met. */
export function withdrawalsToTell(facts: Facts): Withdrawal[] {
  const placesOf = ({ withdrawn }: Withdrawal): string[] =>
    withdrawn.map(({ document, start }) => `${start} ${document}`);
  const told: Withdrawal[] = [];
  for (const withdrawal of facts.withdrawals()) {
    const isTold = told.flatMap(placesOf).some((place) => placesOf(withdrawal).includes(place));
    if (
      withdrawal.isProminent &&
      !isTold &&
      told.length < MAX_TOLD &&
      facts.of(withdrawal.sentence).known < 0.9
    )
      told.push(withdrawal);
  }
  return told;
}

export function conceptOf({ sentence, token }: Withdrawal): Concept {
  return { text: "a withdrawal", weight: REWARD, occurrences: [{ sentence, tokens: [token] }] };
}

/** What has been taken back is not stated, and its withdrawal is told. */
export function withdrawalConstraints(facts: Facts, forests: readonly Forest[]): Constraint[] {
  const told = withdrawalsToTell(facts);
  return forests.flatMap(({ sentence: { id, tokens }, root, leaves }): Constraint[] => {
    if (facts.of(id).takenBackBy !== undefined) return [{ kind: "ban", node: root, severity: Infinity }];
    if (told.some(({ context }) => context === id))
      return [{ kind: "force", node: root, severity: SEVERITY.context }];
    const withdrawal = told.find(({ sentence }) => sentence === id);
    if (!withdrawal) return [];
    const cue = leaves[withdrawal.token];
    const negations = leaves.filter(({ token }) => isNegation(tokens[token].text));
    return [
      // A cut must keep the word that withdraws, such as "retracted", or the sentence would state the false claim.
      { kind: "requires", node: root, anyOf: [cue] },
      { kind: "force", node: cue, severity: SEVERITY.withdrawal },
      ...negations.map((node): Constraint => ({ kind: "force", node, severity: SEVERITY.negation })),
    ];
  });
}

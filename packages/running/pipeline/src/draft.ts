import { type Cluster, type Orderer, sumOf } from "@mas/experts";
import {
  countWords,
  type Derivation,
  type PrintedSentence,
  printDerivation,
  type TokenEdit,
} from "@mas/tree";
import type { ActiveExpert } from "./active-experts.js";
import type { CombinedAdvice } from "./advice.js";
import { conceptsHeld } from "./explain.js";
import { lengthOf } from "./forms.js";
import type { Limits } from "./limits.js";
import { adviceByOpener, openerAmong } from "./openers.js";
import type { RunOptions } from "./options.js";
import { contextsAmong } from "./order.js";
import { type Choice, select } from "./select.js";
import { chooseWithin } from "./sentence-budget.js";

/** A choice of sentences, ordered and printed. */
export interface Draft {
  readonly advice: CombinedAdvice;
  readonly choice: Choice;
  readonly paragraphs: readonly (readonly Derivation[])[];
  readonly printed: readonly PrintedSentence[];
}

export interface DraftContext {
  readonly cluster: Cluster;
  readonly experts: readonly ActiveExpert[];
  readonly orderer: Orderer;
  readonly limits: Limits;
}

/** The solver's draft for each of the best openers, the highest scoring first. */
export async function solverDrafts(
  context: DraftContext,
  advice: CombinedAdvice,
  options: RunOptions,
): Promise<Draft[]> {
  const deadline = performance.now() + 1000 * (options.timeLimit ?? Infinity);
  const drafts: Draft[] = [];
  // A draft without its intended opener is dropped: its scores assumed that the reader had seen that sentence.
  const sound: Draft[] = [];
  for (const each of adviceByOpener(advice, context.cluster.forests)) {
    const draft = await writeDraft(context, each, options, deadline);
    drafts.push(draft);
    if (draft.choice.derivations.some(({ forest }) => forest === each.opener)) sound.push(draft);
  }
  return (sound.length > 0 ? sound : drafts).sort((a, b) => b.choice.objective - a.choice.objective);
}

/** Solves, orders and mends, until the printed summary fits. */
async function writeDraft(
  context: DraftContext,
  advice: CombinedAdvice,
  options: RunOptions,
  deadline: number,
): Promise<Draft> {
  const { cluster, limits } = context;
  const solveWithin = (budget: number): Promise<Choice> => {
    const timeLimit = options.timeLimit && Math.max(0.001, (deadline - performance.now()) / 1000);
    return select(cluster.forests, advice, budget, { ...options, timeLimit, words: limits.words });
  };
  let { budget, choice } = await chooseWithin(limits, cluster.forests, solveWithin);
  const first = choice;
  for (;;) {
    const paragraphs = inOrder(context, advice, choice);
    const printed = print(context, paragraphs.flat());
    const excess = wordsIn(printed) - limits.words;
    if (excess <= 0) return { advice, choice: measuredAgainst(first, choice), paragraphs, printed };
    // The new budget must be below this choice's length, or the solver would make the same choice again.
    budget = Math.min(budget, sumOf(choice.derivations, lengthOf)) - excess;
    choice = await solveWithin(budget);
  }
}

function inOrder({ cluster, orderer }: DraftContext, advice: CombinedAdvice, choice: Choice): Derivation[][] {
  return orderer(choice.derivations, {
    cluster,
    opener: openerAmong(choice.derivations, advice.openers),
    contextOf: contextsAmong(choice.derivations, advice.constraints),
    weightOf: (derivation) =>
      sumOf(conceptsHeld([derivation], choice.covered).get(derivation) ?? [], ({ weight }) => weight),
  });
}

/**
 * After a solve with fewer words, optimality no longer holds for the user's budget. So the gap is measured from the
 * first solve's bound.
 */
function measuredAgainst(first: Choice, choice: Choice): Choice {
  if (choice.objective >= first.objective) return { ...choice, status: first.status, gap: first.gap };
  const shortfall =
    (first.objective - choice.objective) / Math.max(Math.abs(first.objective), Math.abs(choice.objective));
  return { ...choice, status: "feasible", gap: first.gap + (1 - first.gap) * shortfall };
}

/** Prints the sentences with the experts' mends for this order. */
export function print({ cluster, experts }: DraftContext, ordered: readonly Derivation[]): PrintedSentence[] {
  const mends = experts.map((expert) => expert.mend(cluster, ordered));
  const mendsOf = ({ forest }: Derivation): TokenEdit[] =>
    mends.flatMap((edits) => edits.get(forest.sentence.id) ?? []);
  return ordered.map((derivation) => printDerivation(derivation, mendsOf(derivation)));
}

export function wordsIn(printed: readonly PrintedSentence[]): number {
  return sumOf(printed, ({ text }) => countWords(text));
}

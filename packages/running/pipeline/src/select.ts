import { sumOf } from "@mas/experts";
import { type Problem, type Selection, solve } from "@mas/ilp";
import { countWords, type Forest, type ForestNode, MasError } from "@mas/tree";
import type { CombinedAdvice } from "./advice.js";
import { counted, nothingFits } from "./limits.js";
import { addScores, openerConcepts } from "./openers.js";
import type { RunOptions } from "./options.js";
import { chargesFor } from "./repetitions.js";

type Constraints = CombinedAdvice["constraints"];

export interface Choice extends Selection {
  /** The experts' constraints that had to give way. */
  readonly lifted: Constraints;
}

/** Too small to outweigh any advice. Between equals, it keeps the source's own wording and the earlier sentence. */
const TIE_BREAK = 1e-4;
/** Severities are lifted in at most this many steps: one at a time could take a solve for each sentence. */
const MAX_LIFTS = 4;

/** Solves the problem, lifting constraints that have a severity when too little is left with them. */
export async function select(
  forests: readonly Forest[],
  advice: CombinedAdvice,
  budget: number,
  { solver, timeLimit, signal, words, pins = [], keep = [] }: RunOptions & { readonly words: number },
): Promise<Choice> {
  const charges = chargesFor(advice.repetitions, forests);
  const problem: Omit<Problem, "constraints"> = {
    forests,
    budget,
    concepts: [...advice.concepts, ...openerConcepts(forests, advice.openers), ...charges.concepts],
    scores: summed(forests, [...advice.scores.values(), advice.preferences ?? new Map(), charges.scores]),
  };
  const roomy = liftedForRoom(forests, advice.constraints, budget);
  for (const level of severityLevels(advice.constraints)) {
    const yields = (constraint: Constraints[number]): boolean =>
      roomy.has(constraint) ||
      (constraint.severity !== undefined && level !== undefined && constraint.severity <= level);
    const constraints = advice.constraints.filter((constraint) => !yields(constraint));
    const selection = await solve({ ...problem, constraints }, { solver, timeLimit, signal });
    if (selection.status !== "infeasible") return { ...selection, lifted: advice.constraints.filter(yields) };
  }
  if (pins.length + keep.length > 0) throw choicesDoNotFit(words, pins.length > 0, keep.length > 0);
  throw await whyInfeasible(problem, advice.constraints, words);
}

function summed(
  forests: readonly Forest[],
  tables: readonly ReadonlyMap<ForestNode, number>[],
): Map<ForestNode, number> {
  const sums = new Map<ForestNode, number>();
  for (const { root, nodes, sentence } of forests) {
    for (const node of nodes) if (node.kind === "phrase" && node.rewrite) sums.set(node, -TIE_BREAK);
    sums.set(root, TIE_BREAK / (2 + sentence.index));
  }
  return tables.reduce<typeof sums>(addScores, sums);
}

/**
 * Eq. 4 can ban so many sentences that the rest cannot fill the budget. These are the bans to lift then, mildest
 * first.
 */
function liftedForRoom(
  forests: readonly Forest[],
  constraints: Constraints,
  budget: number,
): Set<Constraints[number]> {
  const worstBan = new Map<ForestNode, number>();
  const bans = constraints.filter((constraint) => constraint.kind === "ban");
  for (const { node, severity = Infinity } of bans)
    worstBan.set(node, Math.max(severity, worstBan.get(node) ?? -Infinity));
  const banned = forests
    .filter(({ root }) => Number.isFinite(worstBan.get(root)))
    .sort((a, b) => (worstBan.get(a.root) as number) - (worstBan.get(b.root) as number));
  const lengthOf = ({ sentence }: Forest): number => countWords(sentence.text);
  let left = sumOf(forests, (forest) => (worstBan.has(forest.root) ? 0 : lengthOf(forest)));
  const freed = new Set<ForestNode>();
  let reached = -Infinity;
  for (const forest of banned) {
    const severity = worstBan.get(forest.root) as number;
    if (left >= budget && severity > reached) break;
    freed.add(forest.root);
    left += lengthOf(forest);
    reached = severity;
  }
  return new Set(bans.filter(({ node }) => freed.has(node)));
}

/** First nothing is lifted, then more and more, and last everything that may be. */
function severityLevels(constraints: Constraints): (number | undefined)[] {
  const all = [...new Set(constraints.flatMap(({ severity }) => severity ?? []))].sort((a, b) => a - b);
  const levels = all.filter(Number.isFinite);
  const step = Math.ceil(levels.length / MAX_LIFTS);
  const steps = levels.filter((_, at) => (at + 1) % step === 0 || at === levels.length - 1);
  // An infinite severity is never lifted in the same step as a finite one.
  return [undefined, ...steps, ...all.slice(levels.length)];
}

function choicesDoNotFit(words: number, hasPins: boolean, hasKept: boolean): MasError {
  const chosen = [hasPins && "pinned", hasKept && "restored"].filter(Boolean).join(" or ");
  const remedy = hasKept ? "Take something back" : "Unpin something";
  const room = counted(words, "word");
  return new MasError("budget", `What is ${chosen} does not fit in ${room}. ${remedy}, or allow more words.`);
}

async function whyInfeasible(
  problem: Omit<Problem, "constraints">,
  constraints: Constraints,
  words: number,
): Promise<MasError> {
  // With no limit on words, only the experts can be in the way.
  const hard = constraints.filter(({ severity }) => severity === undefined);
  const budget = Math.max(0, ...problem.forests.map(({ sentence }) => 2 * sentence.tokens.length));
  const free = await solve({ ...problem, concepts: [], scores: new Map(), constraints: hard, budget });
  if (free.status !== "infeasible" || hard.length === 0) return nothingFits(words);
  const names = [...new Set(hard.map(({ expert }) => `"${expert}"`))].join(", ");
  return new MasError("expert", `No summary meets the constraints of ${names}. Leave an expert out.`);
}

import { type Cluster, SCORE_UNIT } from "@mas/experts";
import { type Answer, leansOnPrevious } from "@mas/relevance";
import type { Advice, Constraint, Forest, ForestNode } from "@mas/tree";
import { coreOf } from "./current.js";

/** For each question, its answers, best first. */
export type Answers = readonly (readonly Answer[])[];

/** What the best answer earns. Constraints put it in the summary: scores only rank the answers and their cuts. */
const BEST_WORTH = 30 * SCORE_UNIT;
/** What a certain answer earns within the summary of a topic. */
const WORTH_IN_TOPIC = 2 * SCORE_UNIT;
/** An answer this likely opens the summary of a topic, if the query is one sentence. */
const OPENS_TOPIC = 1 / 3;
/** The best answer must be printed if it is so many times as likely as the next. */
const CLEAR_LEAD = 1.3;

function fewestWords(node: ForestNode): number {
  if (node.kind === "choice") return Math.min(...node.options.map(fewestWords));
  const children = node.kind === "phrase" ? node.children : [];
  return children.reduce((sum, child) => sum + fewestWords(child), node.words);
}

/** No cut may take the words that are the answer itself. */
function keepingCore(answer: Answer, { root, leaves }: Forest): Constraint[] {
  return coreOf(answer).map(({ token }) => ({ kind: "requires", node: root, anyOf: [leaves[token]] }));
}

/**
 * The best answer comes first, others may follow, and nothing else is printed. A topic gets its full summary, in
 * which the facts that it asks for are welcome.
 */
export function adviseOn(all: Answers, { forests, words, query }: Cluster, isTopic: boolean): Advice {
  const byId = new Map(forests.map((forest) => [forest.sentence.id, forest]));
  const forestOf = ({ sentence }: Answer): Forest => byId.get(sentence) as Forest;
  // The user may have banned some, and some are too long.
  const isPrintable = (answer: Answer): boolean =>
    byId.has(answer.sentence) && fewestWords(forestOf(answer).root) <= words;
  const questions = all.map((answers) => answers.filter(isPrintable)).filter(({ length }) => length > 0);
  if (questions.length === 0) return {};
  const scores = new Map<ForestNode, number>();
  for (const answers of questions) {
    const worth = isTopic ? WORTH_IN_TOPIC : BEST_WORTH / answers[0].chance;
    for (const answer of answers) scores.set(forestOf(answer).root, worth * answer.chance);
  }
  const [best, second] = questions[0];
  if (isTopic && (query.length > 1 || best.chance < OPENS_TOPIC)) return { scores };

  const opening = isTopic ? [best] : questions[0];
  const openers = new Map(
    opening.map(({ sentence, chance }) => [sentence, BEST_WORTH * (1 + chance / best.chance)]),
  );
  const printable = isTopic ? [best] : questions.flat();
  const constraints = printable.flatMap((answer) => keepingCore(answer, forestOf(answer)));
  // An answer that reads badly alone is better than a sentence that does not answer.
  if (best.chance >= CLEAR_LEAD * (second?.chance ?? 0))
    constraints.push({ kind: "force", node: forestOf(best).root, severity: Infinity });
  if (isTopic) return { scores, constraints, openers };

  const allowed = new Set(printable.map(forestOf));
  for (const { sentence, root } of [...allowed]) {
    // "He" may need the sentence before it, which is then printed for the answer's sake alone.
    const previous = leansOnPrevious(sentence) ? byId.get(sentence.id - 1) : undefined;
    if (!previous || allowed.has(previous)) continue;
    allowed.add(previous);
    constraints.push({ kind: "requires", node: previous.root, anyOf: [root] });
    // The highest opener is printed first, so this one outbids the best answer. Its score takes the excess back.
    if (sentence.id !== best.sentence) continue;
    openers.set(previous.sentence.id, 2 * BEST_WORTH + SCORE_UNIT);
    scores.set(previous.root, -SCORE_UNIT);
  }
  for (const forest of forests)
    if (!allowed.has(forest)) constraints.push({ kind: "ban", node: forest.root, severity: Infinity });
  return { scores, constraints, openers };
}

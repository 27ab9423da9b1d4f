import { annotationOf, type Reading, SCORE_UNIT } from "@mas/experts";
import { facts, type Stretch } from "@mas/facts";
import { isStopWord } from "@mas/text";
import { type Constraint, type Forest, type ForestNode, isWordlike, type Occurrence } from "@mas/tree";

/** A sentence, against the known documents. */
export interface Telling {
  /** The clauses that they imply. */
  readonly told: readonly Stretch[];
  /** Whether it has a clause that they have not. */
  readonly hasNews: boolean;
  /** Whether it says the opposite of what they do. */
  readonly reverses?: boolean;
}

/** A clause is told when it is at least this likely to be. */
const TOLD = 0.5;
const REVERSES = 0.8;
/** No news matters more to a reader than that what they know is wrong. */
const REVERSAL_REWARD = SCORE_UNIT;
/** Above the rules of coherence, and lifted if the sentence does not fit the budget. */
const REVERSAL_SEVERITY = 6;
/** More than any one sentence earns. */
const REPEAT_COST = 7 * SCORE_UNIT;
/** What a told clause scores in a sentence with news: enough to have it cut, and not to lose the news if it cannot be. */
const TOLD_CLAUSE_COST = 0.3 * SCORE_UNIT;

/** By sentence id. With nothing known, everything is news. */
export function tellingsOf(reading: Reading): Telling[] {
  if (reading.known.length === 0) return reading.sentences.map(() => ({ told: [], hasNews: true }));
  const found = annotationOf(reading, facts);
  const seen = new Set(reading.known.map(({ text }) => text));
  return reading.sentences.map(({ id, text }) => {
    if (seen.has(text) || !isWordlike(text)) return { told: [], hasNews: false };
    const { clauses, reverses } = found.knownOf(id);
    const told = clauses.filter(({ known }) => known >= TOLD);
    return { told, hasNews: told.length < clauses.length, reverses: reverses >= REVERSES };
  });
}

export function isNews({ sentence, tokens }: Occurrence, tellings: readonly Telling[]): boolean {
  const { told, hasNews } = tellings[sentence];
  return hasNews && !tokens.every((token) => told.some(({ start, end }) => start <= token && token < end));
}

/** Charges a sentence with no news as a whole, and in any other the words of each told clause. Rewards a reversal. */
export function newsScores(
  forests: readonly Forest[],
  tellings: readonly Telling[],
): Map<ForestNode, number> {
  const scores = new Map<ForestNode, number>();
  for (const { sentence, root, leaves } of forests) {
    const { told, hasNews, reverses } = tellings[sentence.id];
    if (reverses) scores.set(root, REVERSAL_REWARD);
    if (!hasNews) scores.set(root, -REPEAT_COST);
    for (const { start, end } of hasNews ? told : []) {
      const words = leaves.slice(start, end).filter(({ token }) => {
        const { text } = sentence.tokens[token];
        return isWordlike(text) && !isStopWord(text);
      });
      for (const word of words) scores.set(word, -TOLD_CLAUSE_COST / words.length);
    }
  }
  return scores;
}

/** An article that opens by reversing what the reader knows is quoted, even if its sentence reads awkwardly alone. */
export function reversalConstraints(forests: readonly Forest[], tellings: readonly Telling[]): Constraint[] {
  const lead = forests.find(({ sentence }) => sentence.index === 0 && tellings[sentence.id].reverses);
  return lead ? [{ kind: "force", node: lead.root, severity: REVERSAL_SEVERITY }] : [];
}

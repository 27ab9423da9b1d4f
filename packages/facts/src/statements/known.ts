import { type Analysis, neighboursOf } from "../analysis.js";
import { agree } from "../figures/values.js";
import type { Line } from "../reading/collection.js";
import { type Claim, type Statement, statementOf } from "../reading/statement.js";
import { coverage } from "../reading/wording.js";
import type { KnownFacts } from "../table.js";
import { nearestClaims } from "./same-fact.js";

/** A known sentence with less than this share of a clause's words does not imply it. */
const MIN_COVER = 0.4;
/** So many known sentences are judged for each clause. */
const MAX_JUDGED = 2;

/** A clause is known as far as some known sentence implies it. */
export function knownFacts(analysis: Analysis, line: Line): KnownFacts {
  const own = statementOf(analysis.collection, line);
  const telling = own.clauses.filter(({ isAttribution, terms }) => !isAttribution && terms.length > 0);
  const claims = telling.length > 0 ? telling : own.clauses;
  const seen = neighboursOf(analysis, analysis.searchKnown, own);
  const chances = claims.map((claim) => impliedChance(analysis, own, claim, seen));
  const total = claims.reduce((sum, { weight }) => sum + weight, 0);
  return {
    clauses: claims.map(({ start, end }, at) => ({
      sentence: line.sentence.id,
      start,
      end,
      known: chances[at],
    })),
    known: total && claims.reduce((sum, { weight }, at) => sum + weight * chances[at], 0) / total,
  };
}

function impliedChance(
  { collection, entailment: { compare } }: Analysis,
  own: Statement,
  claim: Claim,
  seen: readonly Statement[],
): number {
  const hasName = (term: number): boolean =>
    !collection.isName[term] || seen.some(({ terms }) => terms.includes(term));
  if (!claim.terms.every(hasName)) return 0;
  const chances = seen
    .map((other) => ({ other, cover: coverage(collection, claim, other.terms) }))
    .filter(
      ({ other, cover }) =>
        cover >= MIN_COVER &&
        claim.amounts.every((amount) =>
          other.amounts.some(
            (each) =>
              agree(amount, each) && (!amount.outcome || !each.outcome || amount.outcome === each.outcome),
          ),
        ),
    )
    .sort((a, b) => b.cover - a.cover)
    .slice(0, MAX_JUDGED)
    .map(({ other }) => {
      if (other.line.sentence.text === own.line.sentence.text) return 1;
      // That a forecast has come to pass is news.
      const isOpen = ({ cues }: Statement | Claim): boolean =>
        cues.includes("future") || cues.includes("hedge");
      if (isOpen(nearestClaims(collection, [claim], other.claims)?.other ?? other) && !isOpen(own)) return 0;
      const { implies } = compare(other, claim);
      // The rest of the sentence may deny the clause: "Police denied that he had fled."
      return implies < 0.5 || own.clauses.length === 1
        ? implies
        : Math.min(implies, compare(own, claim).implies);
    });
  return Math.max(0, ...chances);
}

import { max, sum } from "d3-array";
import { type Analysis, NEIGHBOURS, stretchOf } from "../analysis.js";
import type { Side } from "../entailment/alignment.js";
import type { Verdict } from "../entailment/compare.js";
import { agree, countAlike } from "../figures/values.js";
import type { Line, Mention } from "../reading/collection.js";
import { type Claim, type Statement, statementOf } from "../reading/statement.js";
import { coverage, isOpen } from "../reading/wording.js";
import type { KnownFacts } from "../table.js";
import { nearestClaims } from "./same-fact.js";

/** A known sentence with less than this share of a clause's words does not imply it. */
const MIN_COVER = 0.4;
/** So many known sentences are compared with each clause. */
const MAX_COMPARED = 2;
const STILL = /^(?:still|remains?|remained)$/;
const PLANS = /^(?:plans?|intends?)$/;
const SUBJECT_PRONOUN = /^(?:he|she|it|we|they)$/;

/** A clause is known as far as some known sentence implies it. */
export function knownFacts(analysis: Analysis, line: Line): KnownFacts {
  const own = statementOf(line);
  const telling = own.clauses.filter(({ isAttribution, terms }) => !isAttribution && terms.length > 0);
  const claims = telling.length > 0 ? telling : own.clauses;
  const seen = analysis.searchKnown(own, NEIGHBOURS).map(statementOf);
  const verdicts = claims.map((claim) => verdictsOn(analysis, own, claim, seen));
  const chances = verdicts.map((each) => Math.max(0, ...each.map(({ implies }) => implies)));
  const total = sum(claims, ({ weight }) => weight);
  return {
    clauses: claims.map((claim, at) => ({ ...stretchOf(claim), known: chances[at] })),
    known: total && sum(claims, ({ weight }, at) => weight * chances[at]) / total,
    reverses:
      max(verdicts, (each, at) => max(each, ({ contradicts }) => contradicts * (1 - chances[at]))) ?? 0,
  };
}

/** "300 firefighters are still at work" only says that a known figure stands, if it has no word that is new. */
function isUnchanged({ line, start, end, amounts, isNegated }: Claim, seen: readonly Statement[]): boolean {
  const words = line.words.slice(start, end);
  const isFigureKnown = seen.some(
    (other) =>
      other.isNegated === isNegated &&
      amounts.every((amount) =>
        other.amounts.some((each) => countAlike(amount, each) && agree(amount, each)),
      ),
  );
  const isTold = (term: number): boolean => seen.some(({ terms }) => terms.includes(term));
  return (
    amounts.length > 0 &&
    isFigureKnown &&
    words.some(({ text }) => STILL.test(text)) &&
    words.every(({ text, terms }) => STILL.test(text) || terms.every(isTold))
  );
}

/** To a reader who knows that "Halvard plans to close", "Halvard will close" is no news. */
function withPlanAsFuture(known: Statement, claim: Claim): Side {
  const { words } = known;
  const will = claim.words.find(({ text }) => text === "will");
  // After any other word, "plans" may be a noun: "dropped plans to close".
  const at = words.findIndex(
    ({ text, isCapitalized }, each) =>
      PLANS.test(text) &&
      !isCapitalized &&
      words[each + 1]?.text === "to" &&
      (words[each - 1]?.isCapitalized || SUBJECT_PRONOUN.test(words[each - 1]?.text ?? "")),
  );
  return will && at >= 0 ? { words: words.toSpliced(at, 2, will) } : known;
}

function verdictsOn(
  { collection, entailment: { compare } }: Analysis,
  own: Statement,
  claim: Claim,
  seen: readonly Statement[],
): Pick<Verdict, "implies" | "contradicts">[] {
  const hasName = (term: number): boolean =>
    !collection.isName[term] || seen.some(({ terms }) => terms.includes(term));
  const hasFigure = ({ amounts }: Statement, amount: Mention): boolean =>
    amounts.some(
      (each) => agree(amount, each) && (!amount.outcome || !each.outcome || amount.outcome === each.outcome),
    );
  if (seen.length === 0 || !claim.terms.every(hasName)) return [];
  if (isUnchanged(claim, seen)) return [{ implies: 1, contradicts: 0 }];
  return seen
    .map((other) => ({ other, cover: coverage(claim, other.terms) }))
    .filter(
      ({ other, cover }) => cover >= MIN_COVER && claim.amounts.every((amount) => hasFigure(other, amount)),
    )
    .sort((a, b) => b.cover - a.cover)
    .slice(0, MAX_COMPARED)
    .map(({ other }) => {
      if (other.line.sentence.text === own.line.sentence.text) return { implies: 1, contradicts: 0 };
      const nearest = nearestClaims([claim], other.claims)?.other ?? other;
      const premise = withPlanAsFuture(other, claim);
      let { implies, contradicts } = compare(premise, claim);
      // A short clause is easily missed in a long premise. It is known if its whole sentence is, and one clause has it.
      if (implies < 0.5 && contradicts < 0.5 && own.clauses.length > 1)
        implies = Math.max(implies, Math.min(compare(premise, own).implies, compare(nearest, claim).implies));
      if (implies < 0.5) return { implies, contradicts };
      // That a forecast has come to pass is news.
      if (isOpen(nearest) && !isOpen(own)) return { implies: 0, contradicts };
      // The rest of the sentence may deny the clause: "Police denied that he had fled."
      const within = own.clauses.length > 1 ? compare(own, claim) : { implies, contradicts };
      return { implies: Math.min(implies, within.implies), contradicts: within.contradicts };
    });
}

import { headToken, isWordlike, type Sentence, subtrees, type Token, type Tree } from "@mas/tree";
import { isSeparator, type Pattern, positionOf } from "./rule.js";

export const FINITE_VERB = /^(?:VB[DZP]|MD)$/;
/** The tokens of ", most of whom". */
const RELATIVE_REACH = 4;

/** Whether a deletion that fits these children would still break the sentence, most often since the parse is wrong. */
export function breaksSentence(rule: Pattern, children: readonly Tree[], { tokens }: Sentence): boolean {
  return cutsShort(rule, children, tokens) || needsBothConjuncts(rule, children, tokens);
}

/** Whether the deleted ending may be part of something that runs on past its constituent, or that began before it. */
function cutsShort({ label, target }: Pattern, children: readonly Tree[], tokens: readonly Token[]): boolean {
  const [deleted] = children.slice(Math.max(...target.map(positionOf)) + 1);
  const last = children[children.length - 1];
  const [{ start }, { end }] = [children[0], last];
  const [next, afterNext] = tokens.slice(end, end + 2);
  if (!deleted || !next) return false;
  const holds = (tag: RegExp, from: number, to?: number): boolean =>
    tokens.slice(from, to).some((token) => tag.test(token.tag));
  const followsComma = holds(/^,$/, Math.max(0, start - 1), deleted.start);
  const isApposition = label === "NP" && isSeparator(deleted);
  // "A, B and C" would be left as "A, B".
  if ((followsComma || isApposition) && holds(/^CC$/, deleted.start, end)) return true;
  // A question mark at the end may belong to the deleted words alone.
  if (/^[?!]$/.test(next.text)) return true;
  const describesNoun = /^(?:NN|DT|CD|JJ)/.test(afterNext?.tag ?? "") && !holds(FINITE_VERB, end);
  const isApposed = next.tag === "," && (describesNoun || holds(/^W(?:P|DT)/, end, end + RELATIVE_REACH));
  if (isSeparator(deleted)) {
    // Figure 1 deletes `, NP ,` with both its marks. With a third comma, it is unclear which two are a pair.
    const isUnclear = holds(/^,$/, deleted.end, end) || (isApposition && last.label === "NP" && followsComma);
    const isYear = tokens[deleted.start - 1].tag === "CD" && tokens[deleted.end].tag === "CD";
    const runsOn = isWordlike(next.text) || (isApposition && afterNext?.lemma === "but");
    return runsOn || isUnclear || isYear || isApposed;
  }
  const isPredicate = deleted.label === "VP" && tokens[start - 1]?.lemma === "with";
  return isPredicate || isApposed || (label === "NP" && next.tag === "CC");
}

/** Whether the rule drops a conjunct that the other cannot do without. */
function needsBothConjuncts(
  { label, target }: Pattern,
  children: readonly Tree[],
  tokens: readonly Token[],
): boolean {
  const at = children.findLastIndex((child) => child.label === "CC");
  if (at < 1 || target.includes(at)) return false;
  // Only "and" asserts each of its parts alone.
  if (tokens[children[at].start].lemma !== "and") return true;
  const [first, second] = [children[0], children[children.length - 1]];
  const [before, after] = [first.start - 1, second.end].map((token) => tokens[token]?.tag ?? "");
  const nests = (conjunct: Tree, inner: RegExp): boolean =>
    subtrees(conjunct).some((node) => node !== conjunct && inner.test(node.label));
  if (label === "NP") {
    // A subject's verb agrees with both nouns, and a word such as "between" needs both.
    const isObject = before.startsWith("VB") && !FINITE_VERB.test(after) && after !== ",";
    return !isObject || [first, second].some((conjunct) => nests(conjunct, /^(?:PP|VP)/));
  }
  // In "directed and approved the plan", the first verb shares the second's object.
  if (target.includes(0)) return first.end === first.start + 1;
  if (label !== "VP") return nests(first, /^S/);
  // The second may belong inside the first, as in "was [beaten and left]", or end a longer list.
  const isAlike = tokens[headToken(first)].tag === tokens[headToken(second)].tag;
  return !isAlike || before === "," || nests(first, /^(?:S|VP)/);
}

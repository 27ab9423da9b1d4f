import { pronounKind, quotedTokens } from "@mas/text";
import { type Gap, tagAt, wordAt } from "./gaps.js";
import { governorsOf } from "./links.js";
import { operatorsOf } from "./operators.js";

export type LossKind =
  "negation" | "hedge" | "condition" | "attribution" | "subject" | "figure" | "governor" | "restriction";

/** Deleted tokens, from `start` up to `end`, that some kept words depend on for their meaning. */
export interface Loss {
  readonly kind: LossKind;
  readonly start: number;
  readonly end: number;
}

/** A loss that is `sure` is refused outright. The model weighs any other. */
export interface Finding extends Loss {
  readonly isSure: boolean;
}

/** What the gap takes from the kept words, by the structure of the sentence. The surest come first. */
export function findingsOf(gap: Gap): Finding[] {
  return [
    ...gap.words.flatMap((at) => lostOperator(gap, at) ?? []),
    ...gap.words.flatMap((at) => lostSpeaker(gap, at) ?? []),
    ...gap.dropped.flatMap((at) => lostSubject(gap, at) ?? []),
    ...(movesFigure(gap) ? [{ kind: "figure", start: gap.start, end: gap.end, isSure: true } as const] : []),
    ...gap.orphans.flatMap((at) => lostGovernor(gap, at) ?? []),
  ].sort(
    (a, b) =>
      Number(b.isSure) - Number(a.isSure) || Number(a.kind === "governor") - Number(b.kind === "governor"),
  );
}

/** A negation, hedge, bound or condition stays for as long as the word that it bears on does. */
function lostOperator({ sentence, links, kept }: Gap, start: number): Finding | undefined {
  const { operator, end = start } = operatorsOf(sentence)[start] ?? {};
  const { governor, role, phrase } = links[start];
  if (operator === "bound") {
    const figure = end + Number(tagAt(sentence, end) === "$");
    return kept[figure] && tagAt(sentence, figure) === "CD"
      ? { kind: "hedge", start, end, isSure: true }
      : undefined;
  }
  if (operator === "condition") {
    const clause = role === "marker" ? governor : start;
    const isIdle = wordAt(sentence, start - 1) === "even";
    const bears = kept[clause] || kept[end] || (kept[links[clause].governor] && !isIdle);
    return bears ? { kind: "condition", start, end, isSure: true } : undefined;
  }
  if (operator === "speech" && wordAt(sentence, start) === "according" && kept[governor])
    return { kind: "attribution", start, end: end + 1, isSure: false };
  if ((operator !== "negation" && operator !== "hedge") || !kept[governor]) return undefined;
  // In "Lund, not Holt, won", the negation goes with all that it denies.
  const takesItsScope = phrase.end > end && !kept[phrase.end - 1];
  return { kind: operator, start, end, isSure: !takesItsScope };
}

/** "Police said the man fired" must not become "Police fired". A pronoun mostly stands for what takes its place. */
function lostSubject({ sentence, links, kept }: Gap, at: number): Finding | undefined {
  const { role, phrase } = links[at];
  if (role !== "subject" || kept.slice(phrase.start, phrase.end).includes(true)) return undefined;
  const isPronoun = /^(?:PRP|EX|DT)$/.test(tagAt(sentence, at));
  const takesAnother = links.some(
    (link, other) => other < at && kept[other] && link.role === "subject" && !kept[link.governor],
  );
  return { kind: "subject", start: phrase.start, end: at + 1, isSure: takesAnother && !isPronoun };
}

/** A number keeps its scale and what it counts: "$4 {million}", "12 {soldiers and 3} civilians". */
function movesFigure({ sentence, links, kept, start, end, words }: Gap): boolean {
  const isDate = (at: number): boolean => operatorsOf(sentence)[at]?.operator === "time";
  const isCount = (at: number): boolean => tagAt(sentence, at) === "CD" && !isDate(at) && !isDate(at - 1);
  const splitsNumber = (isCount(start - 1) && isCount(start)) || (isCount(end - 1) && isCount(end));
  const countsAnother = isCount(start - 1) && isCount(end - 1) && kept[end] && links[end - 1].governor >= end;
  const next = [end, end + 1, end + 2].find((at) => kept[at] && isCount(at));
  const isLifted = (at: number): boolean =>
    governorsOf(links, at).some((word) => words.includes(word)) ||
    words.some((word) => tagAt(sentence, word) === "CC");
  const replacesCount = next !== undefined && words.some(isCount) && isLifted(next);
  const losesUnit = isCount(start - 1) && /^per(?:cent(?:age)?)?$/.test(wordAt(sentence, start));
  return (
    splitsNumber ||
    losesUnit ||
    countsAnother ||
    (replacesCount && tagAt(sentence, start - 1).startsWith("VB"))
  );
}

/** What the deleted words above a kept one were to it. */
function lostGovernor(gap: Gap, orphan: number): Finding | undefined {
  const { sentence, links } = gap;
  const { role, governor } = links[orphan];
  const operators = operatorsOf(sentence);
  const at = (start: number, kind: LossKind, isSure: boolean): Finding => ({
    kind,
    start,
    end: start + 1,
    isSure,
  });
  if (role === "conjunct" || role === "apposition" || role === "marker") return undefined;
  if (role !== "complement") return at(governor, "governor", false);
  const { operator } = operators[governor] ?? {};
  if (operator === "denial") return at(governor, "negation", true);
  if (operator !== "speech" && operator !== "claim") return at(governor, "hedge", false);
  return at(governor, "attribution", operator === "claim" && !isStillCredited(gap));
}

function isStillCredited({ sentence, kept }: Gap): boolean {
  const quoted = quotedTokens(sentence);
  return operatorsOf(sentence).some(
    (use, at) => kept[at] && !quoted[at] && (use?.operator === "speech" || use?.operator === "claim"),
  );
}

/** A quoted statement, or one that says "I" or "we", keeps someone to say it. */
function lostSpeaker(gap: Gap, verb: number): Finding | undefined {
  const { sentence, kept } = gap;
  const operator = operatorsOf(sentence)[verb]?.operator;
  if (operator !== "speech" && operator !== "claim") return undefined;
  const quoted = quotedTokens(sentence);
  const keepsOwnWords = sentence.tokens.some(
    ({ text, tag }, at) =>
      kept[at] &&
      (quoted[at] ? /^(?:VB[DZP]|MD)$/.test(tag) : tag.startsWith("PRP") && pronounKind(text) === "speaker"),
  );
  return keepsOwnWords && !quoted[verb] && !isStillCredited(gap)
    ? { kind: "attribution", start: verb, end: verb + 1, isSure: true }
    : undefined;
}

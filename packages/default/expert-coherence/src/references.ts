import { connectiveAt, isTimeWord, quotedTokens, resolvePronoun } from "@mas/text";
import {
  type Constraint,
  type Forest,
  headToken,
  isWordlike,
  type Sentence,
  subjectOf,
  subtrees,
} from "@mas/tree";
import { SEVERITY } from "./standing.js";

/** Openings that count from the sentence before: "Two days later,", "The next week", "In another case". */
const RELATIVE_OPENING =
  /^(?:(?:\S+ ){1,3}(?:earlier|later|before|away) ,|(?:on )?the (?:next|following|previous|same) (?:day|week|month|year)|(?:in |on )?(?:another|other|a similar|a related|a separate)(?! \S+ (?:of|than|to)))(?: |$)/;
const POINTER = /^(?:this|that|these|those|such|another|others?|similar|both|neither|either|latter)$/;
const BARE_QUANTITY = /^(?:CD|DT|JJ.?|RB.?)$/;

/** "This week" and "this country" point at the writer's world, not at the sentence before. */
function isSetting(word = ""): boolean {
  return isTimeWord(word) || /^(?:fall|country)$/.test(word);
}

/** The words, other than pronouns, that lean on the sentence before: links and pointing words. */
function backwardLinks(sentence: Sentence): number[] {
  const { tokens, tree } = sentence;
  const words = tokens.map(({ text }) => text.toLowerCase());
  const first = words.findIndex(isWordlike);
  const opensWithLink =
    connectiveAt(words, first) || RELATIVE_OPENING.test(words.slice(first, first + 6).join(" "));
  const links = opensWithLink ? [first] : [];
  const subject = subjectOf(tree);
  const firstClauseEnd =
    subtrees(tree).find(
      (node) => node !== tree && /^S/.test(node.label) && node.start > (subject?.start ?? 0),
    )?.start ?? tokens.length;
  for (const [at, word] of words.entries()) {
    const { tag } = tokens[at];
    const connective = at < firstClauseEnd ? connectiveAt(words, at) : undefined;
    if (connective?.kind === "aside" && connective.length === 1) links.push(at);
    // "…died five days later".
    const countsOn = /^(?:later|earlier)$/.test(word) && isTimeWord(tokens[at - 1]?.lemma ?? "");
    if (countsOn && at < firstClauseEnd && !opensWithLink) links.push(at);
    const inSubject =
      subject !== undefined && at <= headToken(subject) && (at >= subject.start || /^th/.test(word));
    const isDemonstrative = /^(?:this|these|such)$/.test(word) && at < firstClauseEnd;
    const explainsItself =
      /^(?:of|to|who|as|than|that|which)$/.test(words[at + 1]) ||
      (/^VB[NG]$/.test(tokens[at + 1]?.tag) && word === "those") ||
      (/^(?:both|n?either)$/.test(word) &&
        words.slice(at, subject?.end).some((next) => /^(?:and|n?or)$/.test(next)));
    const points = POINTER.test(word) && /^(?:P?DT|JJ|NNS?)$/.test(tag) && !isSetting(tokens[at + 1]?.lemma);
    if (points && !explainsItself && (inSubject || isDemonstrative)) links.push(at);
  }
  // "One is in hospital." "Many fled."
  if (subject && subject.end - subject.start === 1 && BARE_QUANTITY.test(tokens[subject.start].tag))
    links.push(subject.start);
  return [...new Set(links)];
}

/**
 * A word that refers back is printed only after the sentence that it refers to. It may instead be cut,
 * where the grammar and the other experts allow that.
 */
export function referenceConstraints(forest: Forest, previous: Forest | undefined): Constraint[] {
  const { sentence, leaves } = forest;
  const needs = (at: number, anyOf: Forest["root"] | undefined): Constraint =>
    anyOf
      ? { kind: "requires", node: leaves[at], anyOf: [anyOf], severity: SEVERITY.lacksContext }
      : { kind: "ban", node: leaves[at], severity: SEVERITY.lacksContext };
  const quoted = quotedTokens(sentence);
  const pronouns = sentence.tokens.flatMap((_, at) => {
    const pronoun = resolvePronoun(sentence, at, previous?.sentence);
    if (!pronoun || pronoun.isEmpty || pronoun.likely.length > 0) return [];
    const { kind, inPrevious: antecedent } = pronoun;
    // Within a quotation, the speaker of the sentence before is not who "he" is.
    const isDoubtful = antecedent === undefined || (quoted[at] && kind === "person");
    return [needs(at, isDoubtful ? undefined : previous?.leaves[antecedent])];
  });
  // In a document's first sentence, words such as "but" or "this" cannot refer to an earlier one.
  const links = sentence.index === 0 ? [] : backwardLinks(sentence).map((at) => needs(at, previous?.root));
  return [...pronouns, ...links];
}

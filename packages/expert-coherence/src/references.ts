import { quotedTokens } from "@mas/text";
import {
  type Constraint,
  type Forest,
  headToken,
  isWordlike,
  type Sentence,
  subjectOf,
  subtrees,
} from "@mas/tree";
import { antecedentIn, isBoundWithin, isEmptyIt, pronounKind } from "./pronouns.js";

const OPENING_LINK =
  /^(?:but|and|or|nor|yet|so(?! far)|still|also|then|thus|hence|however|instead(?! of)|meanwhile|moreover|furthermore|further|besides ,|nevertheless|nonetheless|therefore|otherwise|likewise|similarly|consequently|indeed|again|later|earlier ,|afterwards?|finally|first ,|second ,|third ,|even so|in (?:addition|contrast|turn|fact|response|return|other words|the meantime) ,|(?:for example|for instance|as a result|by contrast|at the same time|on the other hand|since then)(?! of)|here|elsewhere|separately|rather ,|plus|(?:\S+ ){1,3}(?:earlier|later|before) ,|(?:on )?the (?:next|following|previous|same) (?:day|week|month|year)|(?:in |on )?(?:another|other|a similar|a related|a separate)(?! \S+ (?:of|than|to)))(?: |$)/;
const INNER_LINK = /^(?:however|nevertheless|nonetheless|meanwhile|therefore)$/;
const POINTER = /^(?:this|that|these|those|such|another|others?|both|neither|either|latter)$/;
const BARE_QUANTITY = /^(?:CD|DT|JJ.?|RB.?)$/;
const TIME_WORD =
  /^(?:year|month|week|weekend|morning|evening|afternoon|spring|summer|autumn|fall|winter|season|century|day|country)$/;

/** The words, other than pronouns, that lean on the sentence before: links and pointing words. */
function backwardLinks(sentence: Sentence): number[] {
  const { tokens, tree } = sentence;
  const words = tokens.map(({ text }) => text.toLowerCase());
  const first = words.findIndex(isWordlike);
  const links = OPENING_LINK.exec(words.slice(first, first + 6).join(" ")) ? [first] : [];
  const subject = subjectOf(tree);
  const firstClauseEnd =
    subtrees(tree).find(
      (node) => node !== tree && /^S/.test(node.label) && node.start > (subject?.start ?? 0),
    )?.start ?? tokens.length;
  for (const [at, word] of words.entries()) {
    const { tag } = tokens[at];
    if (INNER_LINK.test(word) && at < firstClauseEnd) links.push(at);
    const inSubject =
      subject !== undefined && at <= headToken(subject) && (at >= subject.start || /^th/.test(word));
    const isDemonstrative = /^(?:this|these|such)$/.test(word) && at < firstClauseEnd;
    const explainsItself =
      /^(?:of|who|as|than|that|which)$/.test(words[at + 1]) ||
      (/^VB[NG]$/.test(tokens[at + 1]?.tag) && word === "those") ||
      (/^(?:both|n?either)$/.test(word) &&
        words.slice(at, subject?.end).some((next) => /^(?:and|n?or)$/.test(next)));
    const points =
      POINTER.test(word) && /^(?:P?DT|JJ|NNS?)$/.test(tag) && !TIME_WORD.test(tokens[at + 1]?.lemma ?? "");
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
      ? { kind: "requires", node: leaves[at], anyOf: [anyOf], severity: Infinity }
      : { kind: "ban", node: leaves[at], severity: Infinity };
  const quoted = quotedTokens(sentence);
  const pronouns = sentence.tokens.flatMap((token, at) => {
    const kind = pronounKind(token);
    if (!kind || isEmptyIt(sentence, at) || isBoundWithin(sentence, at, kind)) return [];
    const antecedent = previous && antecedentIn(previous.sentence, kind);
    // Within a quotation, the speaker of the sentence before is not who "he" is.
    const isDoubtful = antecedent === undefined || (quoted[at] && kind === "person");
    return [needs(at, isDoubtful ? undefined : previous?.leaves[antecedent])];
  });
  // A document's first sentence has nothing to lean on, so there these words do another job.
  const links = sentence.index === 0 ? [] : backwardLinks(sentence).map((at) => needs(at, previous?.root));
  return [...pronouns, ...links];
}

import { type Link, linksOf, operatorsOf } from "@mas/guards";
import { connectiveAt, isTimeWord } from "@mas/text";
import { isWordlike, type Sentence, type Tree } from "@mas/tree";

/**
 * The kinds of phrase that may go. A `bracket` or an `aside` is set off by punctuation, a `connective` or an `opening`
 * starts the sentence, a `clause` ends it, and a `setting` says where or when something was said.
 */
export type Kind = "bracket" | "connective" | "aside" | "opening" | "clause" | "setting";

/** Children that may be left out of `parent`. Their words run from `start` up to `end`. */
export interface Candidate {
  readonly kind: Kind;
  readonly sentence: Sentence;
  readonly parent: Tree;
  readonly dropped: readonly Tree[];
  /** The position of the word that heads what is dropped. */
  readonly head: number;
  readonly start: number;
  readonly end: number;
}

/** A phrase that opens with one of these tells of another event, and does not limit the main one. */
const SEQUENCE = /^(?:after|as|while|amid|following)$/;

/** Each phrase of a kind that may go, before any guard has seen it. Its structure alone decides. */
export function candidatesOf(sentence: Sentence): Candidate[] {
  const words = sentence.tokens.map(({ text }) => text.toLowerCase());
  const isWord = words.map(isWordlike);
  return linksOf(sentence).flatMap((link, head): Candidate[] => {
    const { role, phrase, parent } = link;
    const joiner =
      role === "conjunct"
        ? parent.children.findLast(({ end, label }) => end <= phrase.start && label !== ",")
        : undefined;
    const dropped = joiner?.label === "CC" ? [joiner, phrase] : [phrase];
    const start = isWord.indexOf(true, dropped[0].start);
    const end = isWord.lastIndexOf(true, phrase.end - 1) + 1;
    const place = { sentence, parent, dropped, head, start, end };
    const kind = role !== "root" && start >= 0 && start < end ? kindOf(place, link, words) : undefined;
    return kind ? [{ ...place, kind }] : [];
  });
}

/** `words` are the sentence's, in lower case. */
function kindOf(
  place: Omit<Candidate, "kind">,
  { role, governor, phrase, parent }: Link,
  words: readonly string[],
): Kind | undefined {
  const { sentence, start, end } = place;
  const [before = "", after = ""] = [words[start - 1], words[end]];
  const opens = words.findIndex(isWordlike) >= start;
  const closes = words.findLastIndex(isWordlike) < end;
  if (before === "(" && after === ")") return "bracket";
  const connective = connectiveAt(words, start);
  if (connective?.length === end - start && role !== "conjunct") {
    const isLoose = opens && (after === "," || phrase.label === "CC");
    return isLoose && connective.kind !== "meaningful" ? "connective" : undefined;
  }
  if (role === "modifier") {
    const isFullClause = phrase.label === "S" && !/^VB[GN]$/.test(sentence.tokens[start].tag);
    return opens && after === "," && parent.label === "S" && !isFullClause ? "opening" : undefined;
  }
  // Further down, the parser may have hung a closing clause on the wrong verb.
  const endsMainClause = closes && linksOf(sentence)[governor].role === "root";
  if (role === "conjunct") {
    const isLastOfTwo = parent.children.filter(({ label }) => label === parent.label).length === 2;
    const isJoinedClause = /^(?:S|VP)$/.test(parent.label) && words[start] === "and";
    return isJoinedClause && isLastOfTwo && endsMainClause ? "clause" : undefined;
  }
  if (role !== "adjunct" && role !== "apposition" && role !== "object") return undefined;
  // What a writer sets between dashes is stressed, so only commas make an aside.
  if (role !== "object" && before === ",") return closes || after === "," ? "aside" : undefined;
  if (parent.label !== "VP") return undefined;
  const isSaid =
    operatorsOf(sentence)[governor]?.operator === "speech" && /^(?:said|told|says?)$/.test(words[governor]);
  if (role === "object") return isSaid && words.slice(start, end).every(isTimeWord) ? "setting" : undefined;
  if (isSaid && /^(?:in|on|at|during)$/.test(words[start])) return "setting";
  const isSequel = SEQUENCE.test(words[start]) && (words[start] !== "as" || phrase.label === "SBAR");
  return role === "adjunct" && endsMainClause && isSequel && phrase.label !== "ADVP" ? "clause" : undefined;
}

import { headToken, subjectOf, type Token } from "@mas/tree";
import { type Analysis, anyOf, clauseOf, covers, type Stretch } from "../analysis.js";

const PERSONAL = anyOf(`he, him, his, himself, she, her, hers, herself`);
const NEUTER = anyOf(`it, its, itself`);
const PLURAL = anyOf(`they, them, their, theirs, themselves, both`);
/** These point back at something, though not at one kind of noun. */
const POINTER = anyOf(`
  this, these, those, such, there, then, another, others?, same, latter, similar, also, too, instead, else\\w*,
  later, earlier, afterwards?, again, rest, remaining, additional`);
const CALENDAR = /day$|^(?:week|month|year|morning|night|evening|afternoon)$/;

function couldBe(pronoun: string, { tag, lemma }: Token): boolean {
  if (CALENDAR.test(lemma)) return false;
  if (PLURAL.test(pronoun)) return /^NNP?S$/.test(tag) || tag === "CC";
  return tag === "NN" || tag === "NNP";
}

/** The later tokens that may lean on the dropped words: pronouns, "the" with a dropped noun, and pointers. */
export function dependants(sentence: Analysis, dropped: Stretch & { readonly isAside: boolean }): number[] {
  const { tokens, words } = sentence;
  const lost = tokens.slice(dropped.start, dropped.end);
  const nouns = lost.filter(({ tag, lemma }) => tag.startsWith("NN") && !CALENDAR.test(lemma));
  const earlier = new Set(tokens.slice(0, dropped.start).map(({ lemma }) => lemma));
  const isIntroduced = (lemma: string): boolean =>
    !earlier.has(lemma) && nouns.some((noun) => noun.lemma === lemma);
  const leans = (at: number): boolean => {
    const word = words[at];
    if (PERSONAL.test(word) || NEUTER.test(word) || PLURAL.test(word)) {
      return (
        lost.some((token) => couldBe(word, token)) &&
        !(dropped.isAside && subjectFits(sentence, dropped, word))
      );
    }
    if (/^(?:later|earlier|then)$/.test(word)) return !dropped.isAside && lost.length > 1;
    if (POINTER.test(word))
      return nouns.length > 0 && !dropped.isAside && tokens[at].tag !== "EX" && !CALENDAR.test(words[at + 1]);
    if (tokens[at].tag === "NNP")
      return isIntroduced(tokens[at].lemma) && tokens[at - 1].tag !== "NNP" && tokens[at + 1]?.tag !== "NNP";
    return (
      tokens[at].tag.startsWith("NN") &&
      isIntroduced(tokens[at].lemma) &&
      words.slice(Math.max(0, at - 2), at).includes("the")
    );
  };
  return tokens.flatMap((_, at) => (at >= dropped.end && leans(at) ? [at] : []));
}

/** A pronoun after an aside on the subject is taken to mean the subject, if their number agrees. */
function subjectFits(sentence: Analysis, dropped: Stretch, pronoun: string): boolean {
  const subject = subjectOf(clauseOf(sentence, sentence.tree));
  if (!subject || !covers(subject, dropped.start)) return false;
  const head = sentence.tokens[headToken(subject)];
  return PERSONAL.test(pronoun) ? head.tag === "NNP" : couldBe(pronoun, head);
}

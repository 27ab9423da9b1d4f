import { headToken, isLeaf, type Sentence, subjectOf, subtrees, type Token, type Tree } from "@mas/tree";
import { isTitle } from "./names.js";

type Kind = "person" | "plural" | "thing";

const KINDS: readonly (readonly [Kind, RegExp])[] = [
  ["person", /^(?:he|him|his|himself|she|her|hers|herself)$/],
  ["plural", /^(?:they|them|their|theirs|themselves)$/],
  ["thing", /^(?:it|its|itself)$/],
];
const TIME_NOUN =
  /^(?:(?:mon|tues|wednes|thurs|fri|satur|sun|yester|to)?day|week|month|year|hour|minute|night|morning|time|january|february|march|april|may|june|july|august|september|october|november|december|[a-z]{3,4}\.)$/;
const PERSON_NOUN =
  /(?:man|[eo]r|ist|ant|ent|ian|ee|ess|ive|ary|al|ect|ate|chief|head|wife|husband|son|boy|girl|child|king|queen|pope|judge|justice|pilot|victim|friend|teen|aide|coach|guard|nurse|priest|star|attorney|deputy)$/;

export function pronounKind({ text, tag }: Token): Kind | undefined {
  return tag.startsWith("PRP") ? KINDS.find(([, forms]) => forms.test(text.toLowerCase()))?.[0] : undefined;
}

function canBe(kind: Kind, phrase: Tree, sentence: Sentence): boolean {
  const noun = nounOf(phrase, sentence);
  const token = sentence.tokens[noun];
  if (token.tag.startsWith("PRP")) return pronounKind(token) === kind;
  if (TIME_NOUN.test(token.lemma)) return false;
  if (kind === "plural")
    return /^(?:NNP?S|CD|DT|JJ)$/.test(token.tag) || phrase.children.some(({ label }) => label === "CC");
  const isTitled = token.tag === "NNP" && sentence.tokens.slice(phrase.start, noun).some(isTitle);
  if (kind === "thing") return /^NN(?:PS?)?$/.test(token.tag) && !isTitled;
  const hasArticle = phrase.children[0].label === "DT";
  return token.tag === "NNP"
    ? !hasArticle || PERSON_NOUN.test(token.lemma)
    : token.tag === "NN" && PERSON_NOUN.test(token.lemma);
}

/** The noun of the phrase, which for a possessive is the owner. */
function nounOf(phrase: Tree, { tokens }: Sentence): number {
  const head = headToken(phrase);
  return tokens[head].tag === "POS" && head > 0 ? head - 1 : head;
}

/** Whether something in the pronoun's own sentence can be what it stands for. */
export function isBoundWithin(sentence: Sentence, at: number, kind: Kind): boolean {
  const { tokens, tree } = sentence;
  const fits = (phrase: Tree): boolean => {
    const noun = nounOf(phrase, sentence);
    // "In Oxley, he said…": a person is not a place.
    const isPlace = kind === "person" && /^(?:in|at|near|on)$/.test(tokens[phrase.start - 1]?.lemma ?? "");
    return !isPlace && !tokens[noun].tag.startsWith("PRP") && canBe(kind, phrase, sentence);
  };
  const subject = subjectOf(tree);
  // A subject pronoun looks outside the sentence, and so does a plain object: "Police arrested them."
  if (subject?.start === at) return false;
  const clauses = subtrees(tree).filter((node) => node.start <= at && at < node.end && subjectOf(node));
  const isObject = /^(?:him|them|it|her)$/i.test(tokens[at].text) && tokens[at].tag === "PRP";
  const ownSubject = isObject ? subjectOf(clauses.at(-1) ?? tree) : undefined;
  const earlier = subtrees(tree).filter(
    (node) =>
      node.label === "NP" &&
      !isLeaf(node) &&
      nounOf(node, sentence) < at &&
      (!ownSubject || nounOf(node, sentence) !== nounOf(ownSubject, sentence)),
  );
  if (earlier.some(fits)) return true;
  // "In her speech, Ada Lund said…", but not "“He left,” Ada Lund said."
  const fronted = tree.children.find((child) => at < child.end) as Tree;
  return subject !== undefined && at < subject.start && /^(?:PP|SBAR)$/.test(fronted.label) && fits(subject);
}

/** "It is unclear whether…" and "it took years to…" refer to nothing. */
export function isEmptyIt({ tokens }: Sentence, at: number): boolean {
  if (tokens[at].text.toLowerCase() !== "it") return false;
  const ahead = tokens
    .slice(at + 1, at + 9)
    .map(({ tag, lemma }) => `${lemma}/${tag}`)
    .join(" ");
  return /^(?:\S+\/(?:MD|RB|VB.?) ){0,4}(?:\S+\/(?:JJ.?|VBN) (?:that|whether|if|how|what|why|who|when|for)\/|\S+\/JJ.? to\/|(?:take|seem|appear|rain|snow)\/VB)/.test(
    ahead,
  );
}

/** The word in the sentence before that a reader would take the pronoun for: its subject. */
export function antecedentIn(previous: Sentence, kind: Kind): number | undefined {
  const subject = subjectOf(previous.tree);
  if (!subject) return undefined;
  return canBe(kind, subject, previous) ? nounOf(subject, previous) : undefined;
}

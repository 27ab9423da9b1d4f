import { headToken, isLeaf, type Sentence, subjectOf, subtrees, type Token, type Tree } from "@mas/tree";
import { isTimeWord } from "./lexicon/calendar.js";
import { pronounKind } from "./lexicon/pronouns.js";
import { isTitle } from "./lexicon/titles.js";

type Kind = "person" | "plural" | "thing";

/** What a third-person pronoun may stand for. Nouns are given by their positions. */
export interface Antecedents {
  readonly kind: Kind;
  /** An "it" that seems to stand for nothing: "it is unclear whether…". */
  readonly isEmpty: boolean;
  /** Every earlier word of its own sentence that agrees with it in number. Cutting one may strand the pronoun. */
  readonly possible: readonly number[];
  /** The nouns of its own sentence that a reader could take it for. With none, it looks to the sentence before. */
  readonly likely: readonly number[];
  /** The subject of the sentence before, if that fits. */
  readonly inPrevious?: number;
}

const PERSON_NOUN =
  /(?:man|[eo]r|ist|ant|ent|ian|ee|ess|ive|ary|al|ect|ate|chief|head|wife|husband|son|boy|girl|child|king|queen|pope|judge|justice|pilot|victim|friend|teen|aide|coach|guard|nurse|priest|star|attorney|deputy)$/;
/** The words after an empty "it", each as lemma/TAG: "is unclear whether", "is hard to", "seems". */
const AFTER_EMPTY_IT =
  /^(?:\S+\/(?:MD|RB|VB.?) ){0,4}(?:\S+\/(?:JJ.?|VBN) (?:that|whether|if|how|what|why|who|when|for)\/|\S+\/JJ.? to\/|(?:take|seem|appear|rain|snow)\/VB)/;

/** Nothing, unless the token at `at` is a pronoun of the third person. */
export function resolvePronoun(sentence: Sentence, at: number, previous?: Sentence): Antecedents | undefined {
  const kind = kindOf(sentence.tokens[at]);
  if (!kind) return undefined;
  return {
    kind,
    isEmpty: isEmptyIt(sentence, at),
    possible: sentence.tokens.flatMap((token, noun) => (noun < at && agrees(kind, token) ? [noun] : [])),
    likely: likelyWithin(sentence, at, kind),
    inPrevious: previous && fittingSubject(previous, kind),
  };
}

function kindOf({ text, tag }: Token): Kind | undefined {
  const kind = tag.startsWith("PRP") ? pronounKind(text) : undefined;
  return kind === "speaker" || kind === "listener" ? undefined : kind;
}

function agrees(kind: Kind, { tag, text }: Token): boolean {
  if (isTimeWord(text)) return false;
  return kind === "plural" ? /^(?:NNP?S|CC)$/.test(tag) : /^NNP?$/.test(tag);
}

function canBe(kind: Kind, phrase: Tree, sentence: Sentence): boolean {
  const noun = nounOf(phrase, sentence);
  const token = sentence.tokens[noun];
  if (token.tag.startsWith("PRP")) return kindOf(token) === kind;
  if (isTimeWord(token.text) || token.lemma === "time") return false;
  if (kind === "plural")
    return /^(?:NNP?S|CD|DT|JJ)$/.test(token.tag) || phrase.children.some(({ label }) => label === "CC");
  const isTitled =
    token.tag === "NNP" && sentence.tokens.slice(phrase.start, noun).some(({ text }) => isTitle(text));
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

function likelyWithin(sentence: Sentence, at: number, kind: Kind): number[] {
  const { tokens, tree } = sentence;
  const fits = (phrase: Tree): boolean => {
    const noun = nounOf(phrase, sentence);
    // "In Oxley, he said…": a person is not a place.
    const isPlace = kind === "person" && /^(?:in|at|near|on)$/.test(tokens[phrase.start - 1]?.lemma ?? "");
    return !isPlace && !tokens[noun].tag.startsWith("PRP") && canBe(kind, phrase, sentence);
  };
  const subject = subjectOf(tree);
  // A subject pronoun looks outside the sentence, and so does a plain object: "Police arrested them."
  if (subject?.start === at) return [];
  const clauses = subtrees(tree).filter((node) => node.start <= at && at < node.end && subjectOf(node));
  const isObject = /^(?:him|them|it|her)$/i.test(tokens[at].text) && tokens[at].tag === "PRP";
  const ownSubject = isObject ? subjectOf(clauses.at(-1) ?? tree) : undefined;
  const excluded = ownSubject && nounOf(ownSubject, sentence);
  const phrases = subtrees(tree)
    .filter((node) => node.label === "NP" && !isLeaf(node))
    .filter((node) => nounOf(node, sentence) < at && nounOf(node, sentence) !== excluded);
  // "In her speech, Ada Lund said…", but not "“He left,” Ada Lund said."
  const fronted = tree.children.find((child) => at < child.end) as Tree;
  if (subject && at < subject.start && /^(?:PP|SBAR)$/.test(fronted.label)) phrases.push(subject);
  return [...new Set(phrases.filter(fits).map((phrase) => nounOf(phrase, sentence)))];
}

function isEmptyIt({ tokens }: Sentence, at: number): boolean {
  if (tokens[at].text.toLowerCase() !== "it") return false;
  const ahead = tokens
    .slice(at + 1, at + 9)
    .map(({ tag, lemma }) => `${lemma}/${tag}`)
    .join(" ");
  return AFTER_EMPTY_IT.test(ahead);
}

function fittingSubject(sentence: Sentence, kind: Kind): number | undefined {
  const subject = subjectOf(sentence.tree);
  return subject && canBe(kind, subject, sentence) ? nounOf(subject, sentence) : undefined;
}

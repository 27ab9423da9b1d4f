import { perObject } from "@mas/experts";
import { headChild, isLeaf, isPunctuation, type Sentence, subjectOf, type Tree } from "@mas/tree";

/** What a word, with all that depends on it, is to its governor. */
export type Role =
  | "root"
  | "subject"
  | "object"
  /** A clause that completes its governor: "said that it fell", "plans to go". */
  | "complement"
  | "conjunct"
  | "apposition"
  | "auxiliary"
  /** The word that opens a clause or joins two phrases: "if", "that", "and". */
  | "marker"
  | "determiner"
  | "owner"
  /** Any other word or phrase before its governor, or after it. */
  | "modifier"
  | "adjunct"
  | "punctuation";

export interface Link {
  /** The position of the word that this one depends on, or -1 for the sentence's main word. */
  readonly governor: number;
  readonly role: Role;
  /** The largest constituent that this word heads, and the one above that. */
  readonly phrase: Tree;
  readonly parent: Tree;
}

const AUXILIARY = /^(?:be|have|do|get)$/;
const CLAUSE = /^S(?:INV|Q)?$/;

/** The tree as dependencies, with a link for each token. A clause is headed by the verb that carries its meaning. */
export const linksOf: (sentence: Sentence) => readonly Link[] = perObject((sentence) => {
  const links: Link[] = [];
  const visit = (parent: Tree): number => {
    if (isLeaf(parent)) return parent.start;
    const head = meaningfulHead(sentence, parent);
    const governor = visit(head);
    for (const phrase of parent.children)
      if (phrase !== head)
        links[visit(phrase)] = { governor, role: roleOf(sentence, phrase, head, parent), phrase, parent };
    return governor;
  };
  const { tree } = sentence;
  links[visit(tree)] = { governor: -1, role: "root", phrase: tree, parent: tree };
  return links;
});

/** The governors of a word, from its own up to the sentence's main word. */
export function governorsOf(links: readonly Link[], word: number): number[] {
  const chain: number[] = [];
  for (let at = links[word].governor; at >= 0; at = links[at].governor) chain.push(at);
  return chain;
}

function isOwner({ children }: Tree): boolean {
  return children.at(-1)?.label === "POS";
}

function meaningfulHead({ tokens }: Sentence, tree: Tree): Tree {
  const { label, children } = tree;
  const usual = headChild(tree);
  if (label === "SBAR") return children.find((child) => child.label.startsWith("S")) ?? usual;
  if (usual.label === "POS" && children.length > 1) return children[children.indexOf(usual) - 1] ?? usual;
  if (label === "NP" && children[0].label === "NP" && !isOwner(children[0])) return children[0];
  const helps =
    isLeaf(usual) && (/^(?:MD|TO)$/.test(usual.label) || AUXILIARY.test(tokens[usual.start].lemma));
  return (helps && children.find((child) => child.label === "VP")) || usual;
}

function roleOf({ tokens }: Sentence, phrase: Tree, head: Tree, parent: Tree): Role {
  const { label } = phrase;
  const follows = phrase.start > head.start;
  if (isPunctuation(phrase)) return "punctuation";
  if (phrase === subjectOf(parent)) return "subject";
  if (/^(?:CC|CONJP|POS)$/.test(label) || (parent.label === "SBAR" && !follows)) return "marker";
  if (head.label === "VP" && /^(?:MD|TO|VB.?)$/.test(label)) return "auxiliary";
  if (label === "PRP$" || isOwner(phrase)) return "owner";
  if (/^P?DT$/.test(label)) return "determiner";
  if (follows && (label === head.label || parent.label === "UCP") && !isLeaf(phrase)) {
    const isJoined = parent.children.some((child) => child.label === "CC" && child.start > head.start);
    return label === "NP" && !isJoined ? "apposition" : "conjunct";
  }
  if (CLAUSE.test(label) && CLAUSE.test(parent.label) && subjectOf(phrase)) return "complement";
  if (!follows) return "modifier";
  if (parent.label === "PP" || (parent.label === "VP" && /^(?:NP|ADJP)$/.test(label))) return "object";
  const opener = tokens[phrase.start].lemma;
  const isBare = label === "SBAR" && (!isLeaf(phrase.children[0]) || /^(?:that|whether)$/.test(opener));
  const isSetOff = tokens[phrase.start - 1].text === ",";
  return (label === "S" || (isBare && parent.label !== "NP")) && !isSetOff ? "complement" : "adjunct";
}

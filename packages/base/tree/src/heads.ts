import { isLeaf, isPunctuation, type Tree } from "./tree.js";

interface HeadRule {
  readonly from: "left" | "right";
  /** Tried in order. The first that matches any child picks the nearest such child. */
  readonly prefer: readonly RegExp[];
}

const NOUN = /^(NN|NX|POS$|JJR$|PRP$)/;
const CLAUSE: HeadRule = { from: "left", prefer: [/^VP$/, /^(S|SINV)$/, /^SBAR/, /^(ADJP|UCP)$/, /^NP$/] };
const INVERTED: HeadRule = { from: "left", prefer: [/^(VB|MD)/, /^VP$/, /^(S|SINV|SQ)$/] };

const RULES: Readonly<Record<string, HeadRule>> = {
  S: CLAUSE,
  SINV: INVERTED,
  SQ: INVERTED,
  SBARQ: { from: "left", prefer: [/^SQ$/, /^S/] },
  SBAR: { from: "left", prefer: [/^WH/, /^(IN|DT)$/, /^S/] },
  VP: { from: "left", prefer: [/^(TO|MD|VB.?)$/, /^VP$/, /^(ADJP|JJ|NN|NP)/] },
  PP: { from: "left", prefer: [/^(IN|TO)$/, /^(VBG|VBN|RP)$/, /^PP$/] },
  WHPP: { from: "left", prefer: [/^(IN|TO)$/] },
  ADJP: { from: "right", prefer: [/^(JJ.?|VBN|VBG)$/, /^ADJP$/, /^(NN|QP|CD|\$)/, /^RB/] },
  ADVP: { from: "right", prefer: [/^RB/, /^ADVP$/, /^(IN|JJ)/] },
  QP: { from: "right", prefer: [/^(CD|NNS)$/] },
  WHNP: { from: "left", prefer: [/^(WDT|WP|WH)/] },
  WHADVP: { from: "left", prefer: [/^WRB$/] },
  PRN: { from: "left", prefer: [/^(VP|S)/, /^NP$/] },
};

/** The position of the head among children with these labels. Function words head their phrases. */
export function headPosition(label: string, children: readonly string[]): number {
  if (label === "NP" || label === "NX" || label === "NAC") return nounHead(children);
  const { from, prefer } = Object.hasOwn(RULES, label) ? RULES[label] : { from: "left", prefer: [] };
  for (const pattern of [...prefer, /^[A-Z]/]) {
    const matches = (child: string): boolean => pattern.test(child);
    const position = from === "left" ? children.findIndex(matches) : children.findLastIndex(matches);
    if (position >= 0) return position;
  }
  return 0;
}

function nounHead(children: readonly string[]): number {
  const candidates = [
    children.findLastIndex((child) => NOUN.test(child)),
    children.indexOf("NP"),
    children.findLastIndex((child) => /^(CD|QP|ADJP|JJ|VBG)/.test(child)),
    children.findLastIndex((child) => /^[A-Z]/.test(child)),
  ];
  return candidates.find((position) => position >= 0) ?? children.length - 1;
}

/** A leaf is its own head. */
export function headChild(tree: Tree): Tree {
  if (isLeaf(tree)) return tree;
  const labels = tree.children.map((child) => child.label);
  return tree.children[headPosition(tree.label, labels)];
}

/** The position of the token that heads the tree. */
export function headToken(tree: Tree): number {
  return isLeaf(tree) ? tree.start : headToken(headChild(tree));
}

/** The noun phrase that is the subject of this clause, if it has one of its own. */
export function subjectOf(clause: Tree): Tree | undefined {
  const verb = clause.children.findIndex((child) => /^(VP|VB.?|MD)$/.test(child.label));
  if (verb < 0) return undefined;
  if (clause.label === "S") return clause.children.slice(0, verb).findLast((child) => child.label === "NP");
  if (clause.label !== "SINV" && clause.label !== "SQ") return undefined;
  return clause.children.slice(verb).find((child) => child.label === "NP");
}

/** The noun phrases that follow the verb of this verb phrase, before anything else does. */
export function objectsOf(phrase: Tree): Tree[] {
  if (phrase.label !== "VP") return [];
  const verb = phrase.children.findIndex((child) => child.label.startsWith("VB"));
  if (verb < 0) return [];
  const rest = phrase.children
    .slice(verb + 1)
    .filter((child) => child.label !== "PRT" && !isPunctuation(child));
  const stop = rest.findIndex((child) => child.label !== "NP");
  return stop < 0 ? rest : rest.slice(0, stop);
}

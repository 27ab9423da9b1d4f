import { MasError } from "./error.js";
import type { Sentence, Token } from "./sentence.js";
import { isLeaf, subtrees, type Tree } from "./tree.js";

export interface BracketedTree {
  readonly tree: Tree;
  readonly words: readonly string[];
}

// Far above any real tree, and low enough for recursive code to walk.
const MAX_DEPTH = 500;
const BRACKET_OF: Readonly<Record<string, string>> = {
  "-LRB-": "(",
  "-RRB-": ")",
  "-LSB-": "[",
  "-RSB-": "]",
  "-LCB-": "{",
  "-RCB-": "}",
};

interface OpenNode {
  label: string;
  word?: string;
  readonly start: number;
  readonly children: Tree[];
}

/** Reads any number of Penn-style trees. Labels stay as written; a ROOT, TOP or unlabelled wrapper goes. */
export function readTrees(text: string): BracketedTree[] {
  const trees: BracketedTree[] = [];
  const open: OpenNode[] = [];
  let words: string[] = [];
  let treeOffset = 0;
  const refuse = (offset: number, problem: string): MasError =>
    new MasError("input", `Bad tree on line ${text.slice(0, offset).split("\n").length}: ${problem}.`);

  for (const { 0: symbol, index } of text.matchAll(/[()]|[^\s()]+/g)) {
    const top = open.at(-1);
    if (symbol === "(") {
      if (!top) treeOffset = index;
      if (top?.word !== undefined) throw refuse(index, `the word "${top.word}" needs a bracket and a tag`);
      if (open.length === MAX_DEPTH) throw refuse(treeOffset, `it is more than ${MAX_DEPTH} brackets deep`);
      open.push({ label: "", start: words.length, children: [] });
    } else if (!top) {
      throw refuse(index, `"${symbol.slice(0, 40)}" stands outside any bracket`);
    } else if (symbol === ")") {
      open.pop();
      if (top.word !== undefined) words.push(top.word.replace(/-[LR][RSC]B-/g, (name) => BRACKET_OF[name]));
      else if (top.children.length === 0) throw refuse(index, "a bracket holds no word");
      const tree: Tree = { label: top.label, start: top.start, end: words.length, children: top.children };
      if (open.length > 0) open[open.length - 1].children.push(tree);
      else {
        trees.push({ tree: unwrapped(tree), words });
        words = [];
      }
    } else if (top.children.length > 0 || top.word !== undefined) {
      throw refuse(index, `the word "${symbol.slice(0, 40)}" needs a bracket and a tag`);
    } else if (top.label === "") top.label = symbol;
    else top.word = symbol;
  }
  if (open.length > 0) throw refuse(treeOffset, "a bracket is never closed");
  return trees;
}

function unwrapped(tree: Tree): Tree {
  if (isLeaf(tree) || !["", "ROOT", "TOP"].includes(tree.label)) return tree;
  return tree.children.length === 1 ? unwrapped(tree.children[0]) : { ...tree, label: "X" };
}

/** One line of bracket notation, without a ROOT wrapper. */
export function writeTree(tree: Tree, words: readonly string[]): string {
  const inside = isLeaf(tree)
    ? words[tree.start].replaceAll("(", "-LRB-").replaceAll(")", "-RRB-")
    : tree.children.map((child) => writeTree(child, words)).join(" ");
  return `(${tree.label} ${inside})`;
}

const JOINS_LEFT = /^(?:[,.;:!?%)\]”]|''|n['’]t|['’](?:s|re|ve|ll|d|m)?)$/i;
const JOINS_RIGHT = /^(?:[([$£€“]|``)$/;

/**
 * A sentence from one bracketed tree, spaced as English is, with lower-cased words for lemmas.
 * It stands at the start of its document. This is how tests write their sentences.
 */
export function sentenceFromBrackets(
  brackets: string,
  place: Partial<Pick<Sentence, "id" | "document" | "index" | "paragraph" | "confidence">> = {},
): Sentence {
  const [first] = readTrees(brackets);
  if (!first) throw new MasError("input", "There is no tree in the text.");
  const { tree, words } = first;
  const tokens: Token[] = [];
  let text = "";
  for (const { label: tag, start: at } of subtrees(tree).filter(isLeaf)) {
    const word = words[at];
    const joined =
      at === 0 ||
      tag === "''" ||
      JOINS_LEFT.test(word) ||
      tokens[at - 1].tag === "``" ||
      JOINS_RIGHT.test(words[at - 1]);
    text += joined ? word : ` ${word}`;
    const end = text.length;
    tokens.push({ text: word, start: end - word.length, end, tag, lemma: word.toLowerCase() });
  }
  const defaults = { id: 0, document: "document", index: 0, paragraph: 0, confidence: 1 };
  return { ...defaults, ...place, start: 0, end: text.length, text, tokens, tree };
}

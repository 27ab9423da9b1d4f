import { type BracketedTree, isLeaf, isWordlike, MasError, readTrees, type Tree } from "@mas/tree";

/** A tree that holds its own words, so that leaves can go or merge without renumbering the rest. */
interface Node {
  readonly label: string;
  readonly word?: string;
  readonly children: readonly Node[];
}

/** How many tokens the phrases on both sides of a hyphen may have, for it to join them. */
const MAX_COMPOUND_PARTS = 4;
const DISSOLVED = /^(?:NML|ROOT|TOP|)$/;
const TAG_OF: ReadonlyMap<string, string> = new Map([
  ["-LSB-", "-LRB-"],
  ["-RSB-", "-RRB-"],
  ["NFP", ":"],
  ["AFX", "JJ"],
  ["ADD", "NN"],
]);

/** `name` goes into errors. */
export function readTreebank(name: string, text: string): BracketedTree[] {
  try {
    return readTrees(text);
  } catch (cause) {
    if (!(cause instanceof MasError)) throw cause;
    throw new MasError(cause.code, `${name}: ${cause.message}`, { cause });
  }
}

/** Removes what bracket F1 does not count: traces, function tags, the root and NML. Undefined if no word is left. */
export function stripTree(tree: BracketedTree): BracketedTree | undefined {
  return numbered(stripped(tree.tree, tree.words));
}

/**
 * Strips a tree and brings it to the original Penn Treebank's conventions, such as "to" tagged TO.
 * With `joinHyphens`, split compounds become one token.
 */
export function normalizeTree(tree: BracketedTree, joinHyphens: boolean): BracketedTree | undefined {
  const convert = ({ label, word, children: nodes }: Node): Node[] => {
    if (word !== undefined) {
      const tag = label === "IN" && /^to$/i.test(word) ? "TO" : (TAG_OF.get(label) ?? label);
      return [{ label: tag, word, children: [] }];
    }
    const parts = nodes.flatMap(convert);
    const children = joinHyphens ? joinCompounds(parts, label) : parts;
    const joinedWhole = children.length === 1 && parts.length > 1;
    if (joinedWhole && label === "QP") return children;
    if (children.length === 1 && children[0].label === label) return children;
    // "A well-known fact" has no phrase around its adjective, though "it is well-known" has.
    return [{ label, children: label === "NP" ? children.map(bareCompound) : children }];
  };
  return numbered(stripped(tree.tree, tree.words).flatMap(convert));
}

function stripped(node: Tree, words: readonly string[]): Node[] {
  if (node.label === "-NONE-") return [];
  const label = node.label.replace(/(?<=^[A-Z$]+)[-=|].*/, "");
  if (isLeaf(node)) return [{ label, word: words[node.start], children: [] }];
  const children = node.children.flatMap((child) => stripped(child, words));
  return children.length === 0 || DISSOLVED.test(label) ? children : [{ label, children }];
}

function bareCompound(node: Node): Node {
  const [only] = node.children;
  const isCompound = node.children.length === 1 && node.label !== "NP" && only.word?.includes("-");
  return isCompound ? { ...only, label: only.label === "NNP" ? "NNP" : "JJ" } : node;
}

function leavesOf(node: Node): Node[] {
  return node.word === undefined ? node.children.flatMap(leavesOf) : [node];
}

function joinCompounds(nodes: readonly Node[], parent: string): Node[] {
  const joined: Node[] = [];
  for (let at = 0; at < nodes.length; at++) {
    const { label, word } = nodes[at];
    const isJoint =
      (word === "-" && (label === "HYPH" || label === "SYM")) || (word === "/" && label !== ":");
    const before = isJoint && joined.length > 0 ? leavesOf(joined[joined.length - 1]) : [];
    const after = isJoint && at + 1 < nodes.length ? leavesOf(nodes[at + 1]) : [];
    const [left, right] = [before.at(-1), after.at(0)];
    const isShort = before.length + after.length <= MAX_COMPOUND_PARTS;
    if (!isShort || !left?.word || !right?.word || !isWordlike(left.word) || !isWordlike(right.word)) {
      joined.push(nodes[at]);
      continue;
    }
    at++;
    const isHead =
      parent === "NP" && after.length === 1 && !/^(?:NN|JJ|CD|VBG|HYPH)/.test(nodes[at + 1]?.label ?? "");
    const tag = compoundTag(left.label, right.label, parent, isHead);
    const compound = { label: tag, word: left.word + word + right.word, children: [] };
    joined.splice(-1, 1, ...before.slice(0, -1), compound, ...after.slice(1));
  }
  return joined;
}

/** The original treebank tags a compound that modifies a noun as an adjective, whatever its parts. */
function compoundTag(left: string, right: string, parent: string, isHead: boolean): string {
  if (left === right && (left === "NNP" || left === "CD")) return left;
  if (parent === "ADVP") return "RB";
  if (parent === "VP") return right.startsWith("VB") ? right : "VB";
  if (isHead) return right.startsWith("NN") ? right : "NN";
  return right === "JJR" || right === "JJS" ? right : "JJ";
}

function numbered(tops: readonly Node[]): BracketedTree | undefined {
  if (tops.length === 0) return undefined;
  const top = tops.length === 1 && tops[0].word === undefined ? tops[0] : { label: "X", children: tops };
  const words: string[] = [];
  const visit = ({ label, word, children: nodes }: Node): Tree => {
    const start = words.length;
    if (word !== undefined) words.push(word);
    const children = nodes.map(visit);
    return { label, start, end: words.length, children };
  };
  return { tree: visit(top), words };
}

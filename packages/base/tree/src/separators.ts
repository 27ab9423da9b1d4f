import { headChild, subjectOf } from "./heads.js";
import type { Piece } from "./pieces.js";
import type { Sentence } from "./sentence.js";
import { isLeaf, type Tree } from "./tree.js";

const SEPARATOR = /^(?:[,;:–—]|-{1,3})$/;
/** How a phrase begins when it is set off by a comma of its own. */
const LOOSE_TAG = /^(?:WDT|WP\$?|WRB|VBG|VBN)$/;
const LOOSE_WORD = /^(?:but|while|although|though|whereas|yet|so|with|according)$/;
const FINITE_VERB = /^(?:VB[DZP]|MD)$/;

export function isSeparator(piece: { readonly text: string }): boolean {
  return SEPARATOR.test(piece.text);
}

/**
 * Decides at each cut whether a comma, dash or semicolon belongs there. A grammar cannot: the mark that
 * closes an apposition often hangs elsewhere in the tree, and may have a second job.
 * `source` gives the piece that starts at each token.
 */
export function mendSeparators(
  sentence: Sentence,
  pieces: readonly Piece[],
  source: ReadonlyMap<number, Piece>,
): Piece[] {
  const mended: Piece[] = [];
  let waiting: Piece[] = [];
  for (const piece of pieces) {
    if (isSeparator(piece)) {
      waiting.push(piece);
      continue;
    }
    const left = mended.at(-1);
    const run = left ? [left, ...waiting, piece] : [];
    if (run.every((each, at) => at === 0 || run[at - 1].end === each.start)) {
      if (left) mended.push(...waiting);
    } else if (left && left.end > piece.start) mended.push(...waiting.slice(0, 1));
    else {
      const token = separatorAtCut(sentence, mended, piece, waiting);
      const separator = token === undefined ? undefined : source.get(token);
      if (separator && isSeparator(separator)) mended.push(separator);
    }
    mended.push(piece);
    waiting = [];
  }
  return mended;
}

/** The position of the source's separator that should stand between `before` and `right`, if any. */
function separatorAtCut(
  { tokens, tree }: Sentence,
  before: readonly Piece[],
  right: Piece,
  surviving: readonly Piece[],
): number | undefined {
  const left = before[before.length - 1];
  const next = tokens[right.start];
  if (next.tag === "''") return surviving.at(-1)?.start;
  if (/^(?:\.|-RRB-|POS)$/.test(next.tag) || /^(?:``|-LRB-)$/.test(tokens[left.end - 1].tag))
    return undefined;
  const strong = surviving.find((piece) => piece.text === ";" || piece.text === ":");
  if (strong) return strong.start;

  const separatorAt = (token: number): number | undefined =>
    token >= left.end && token < right.start && isSeparator(tokens[token]) ? token : undefined;
  const { parent, first, second } = forkOf(tree, left.end - 1, right.start);
  const leading = separatorAt(right.start - 1);
  const holdsSeparator = (node: Tree): boolean =>
    before.some((piece) => piece.start >= node.start && isSeparator(piece));
  const isClause = /^S/.test(parent.label);
  const trailing = separatorAt(left.end);
  const marks = tokens.slice(left.end, right.start).filter(isSeparator).length;
  // Only the first words of the phrase after the mark were cut, so the mark still parts the same two phrases.
  if (marks === 1 && surviving.length === 1 && second.start === left.end + 1) return trailing;
  // No comma stands after "that" or before "to" once the aside between them has gone.
  const wasAside = trailing !== undefined && leading !== undefined && trailing !== leading;
  if (wasAside && (next.tag === "TO" || tokens[left.end - 1].tag === "IN")) return undefined;

  const endsSubject = isClause && first === subjectOf(parent) && second.start <= headChild(parent).start;
  // Whatever the parser made of it, a verb is parted from what precedes only by the end of an aside.
  const resumesAtVerb = FINITE_VERB.test(next.tag) && first.label !== second.label && parent.label !== "SINV";
  if (endsSubject || (resumesAtVerb && !/^S/.test(first.label))) {
    const opensOrCloses = (piece: Piece): boolean =>
      isSeparator(piece) && !/^[:;]$/.test(piece.text) && !partsAdjectives(tokens, piece.start);
    const stillOpen = before.filter((piece) => piece.start >= first.start && opensOrCloses(piece)).length % 2;
    // A single comma beside the cut was not one of a pair around it, so the kept words still need it.
    const hasOtherJob = marks === 1 && right.start - left.end > 1 && (!endsSubject || holdsSeparator(first));
    return stillOpen || hasOtherJob ? (leading ?? trailing) : undefined;
  }
  const wasInterruption = trailing !== undefined && left.end !== right.start - 1;
  const partsNouns = /^NN/.test(tokens[left.end - 1].tag) && /^(?:DT|JJ|NN|PRP)/.test(next.tag);
  // The speaker of a closing "…, Lund confirmed" may have been parsed as an object.
  const opensClause = second.label === "NP" && FINITE_VERB.test(tokens[second.end]?.tag ?? "");
  if (wasInterruption && partsNouns && (opensClause || tokens[left.end + 1].tag === "IN")) return leading;
  // "…, she said on Monday, adding that…" keeps the comma that belongs to what follows.
  if (parent.label === "VP" && [first.label, second.label].includes("S") && !wasInterruption) return leading;
  if (isLeaf(first) && /^(?:CC|DT|IN|TO|MD|PRP\$|VB.?)$/.test(first.label)) return surviving[0]?.start;
  if (second.start <= headChild(parent).start && first.label !== second.label && second.label !== "CC") {
    return isClause ? (separatorAt(first.end) ?? separatorAt(first.end - 1) ?? leading) : undefined;
  }
  if (second.label === "CC" && parent.label === "NP") return holdsSeparator(parent) ? leading : undefined;
  if (!wasInterruption) return leading;
  if (leading === undefined || tokens[leading].text !== ",") return undefined;
  const isLoose =
    LOOSE_TAG.test(next.tag) ||
    LOOSE_WORD.test(next.lemma) ||
    isClause ||
    first.label === second.label ||
    (parent.label === "NP" && second.label !== "PP");
  return isLoose ? leading : undefined;
}

/** The comma of "a long, costly study" opens no aside. */
function partsAdjectives(tokens: Sentence["tokens"], comma: number): boolean {
  return tokens[comma - 1]?.tag === "JJ" && /^(?:JJ|VBN|CD|\$)$/.test(tokens[comma + 1]?.tag ?? "");
}

/** The smallest constituent over both tokens, and its child over each. */
function forkOf(tree: Tree, left: number, right: number): { parent: Tree; first: Tree; second: Tree } {
  const over = (token: number): Tree => tree.children.find((child) => token < child.end) as Tree;
  const [first, second] = [over(left), over(right)];
  return first === second ? forkOf(first, left, right) : { parent: tree, first, second };
}

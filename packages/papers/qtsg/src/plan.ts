import { isPunctuation, type Tree } from "@mas/tree";
import { isSeparator } from "./rule.js";

/**
 * The kept children with the punctuation that goes with them. A comma or dash beside a cut is left out,
 * since it may cost a word; the printer puts one back where the sentence needs it.
 */
export function withPunctuation(tree: Tree, kept: readonly Tree[]): Tree[] {
  const { children } = tree;
  const words = children.filter((child) => !isPunctuation(child));
  if (kept.some((child, at) => at > 0 && child.start < kept[at - 1].start)) {
    const [first, last] = [words[0], words[words.length - 1]];
    const slots = children.filter((child) => child.start >= first.start && child.start <= last.start);
    const queue = [...kept];
    // Like phrases that change places leave the marks between them where they were.
    const isSwap = kept.length === words.length && kept.every(({ label }, at) => label === words[at].label);
    const middle = isSwap
      ? slots.map((slot) => (isPunctuation(slot) ? slot : (queue.shift() as Tree)))
      : kept;
    const before = children.filter((child) => child.start < first.start);
    return [...before, ...middle, ...children.filter((child) => child.start > last.start)];
  }
  return children.filter((child) => {
    if (!isSeparator(child)) return isPunctuation(child) || kept.includes(child);
    const left = words.findLast((word) => word.start < child.start);
    const right = words.find((word) => word.start > child.start);
    return [left, right].every((neighbour) => !neighbour || kept.includes(neighbour));
  });
}

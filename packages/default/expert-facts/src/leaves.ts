import type { Stretch } from "@mas/facts";
import { isSpeechVerb } from "@mas/text";
import { type Forest, isLeaf, type Tree, type WordNode } from "@mas/tree";

/** The leaf that stands for a clause: its highest verb, which is kept as long as the clause is. */
export function clauseLeaf({ sentence, leaves }: Forest, { start, end }: Stretch): WordNode {
  const isVerb = (word: Tree): boolean =>
    /^(?:VB|MD)/.test(word.label) && !isSpeechVerb(sentence.tokens[word.start].text);
  // The tree is read level by level, so the first verb is the highest.
  const queue = [sentence.tree];
  let noun: Tree | undefined;
  for (const tree of queue) {
    if (tree.end <= start || tree.start >= end) continue;
    if (!isLeaf(tree)) queue.push(...tree.children);
    else if (isVerb(tree)) return leaves[tree.start];
    else if (/^(?:NN|CD|JJ)/.test(tree.label)) noun ??= tree;
  }
  return leaves[noun?.start ?? start];
}

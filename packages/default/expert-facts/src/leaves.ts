import type { Stretch } from "@mas/facts";
import { isSpeechVerb } from "@mas/text";
import { type Forest, isLeaf, isPunctuation, type Tree, type WordNode } from "@mas/tree";

/** The leaf that stands for a clause: its highest verb, which is kept as long as the clause is. */
export function clauseLeaf({ sentence, leaves }: Forest, { start, end }: Stretch): WordNode {
  const words: Tree[] = [];
  for (let level = [sentence.tree]; level.length > 0; level = level.flatMap(({ children }) => children)) {
    level = level.filter((tree) => tree.end > start && tree.start < end);
    words.push(...level.filter((tree) => isLeaf(tree) && !isPunctuation(tree)));
  }
  const isVerb = (word: Tree): boolean =>
    /^(?:VB|MD)/.test(word.label) && !isSpeechVerb(sentence.tokens[word.start].text);
  const head = words.find(isVerb) ?? words.find(({ label }) => /^(?:NN|CD|JJ)/.test(label));
  return leaves[head?.start ?? start];
}

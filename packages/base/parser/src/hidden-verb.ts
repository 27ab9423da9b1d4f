import { isLeaf, subtrees } from "@mas/tree";
import type { Prediction } from "./network/predictor.js";

/** Verbs whose past tense is spelled like a noun. */
const NOUN_LIKE_PAST =
  /^(?:burst|hit|cut|set|shut|split|spread|cost|hurt|quit|beat|bid|cast|shed|upset|broadcast|forecast|thrust|shot|rose|drove)$/;
/** Plainly a verb, with or without an object. */
const STAND_IN = "collapsed";

/**
 * A sentence that came out with no predicate may hide its verb as a noun: "The dam, built in 1931, burst."
 * It is read again with a plain verb in that place, and the surer reading wins.
 */
export function findHiddenVerb(
  words: readonly string[],
  first: Prediction,
  predict: (words: readonly string[]) => Prediction,
): Prediction {
  const hasPredicate = ({ tree }: Prediction): boolean => tree.children.some(({ label }) => label === "VP");
  if (words.at(-1) !== "." || hasPredicate(first)) return first;
  const suspect = subtrees(first.tree).find(
    (node) => isLeaf(node) && node.label === "NN" && NOUN_LIKE_PAST.test(words[node.start]),
  );
  if (!suspect) return first;
  const second = predict(words.with(suspect.start, STAND_IN));
  const isVerb = subtrees(second.tree).some(({ label, start }) => label === "VBD" && start === suspect.start);
  return isVerb && hasPredicate(second) && second.confidence > first.confidence ? second : first;
}

import { isNegation } from "@mas/text";
import { type Forest, isWordlike, printSentence } from "@mas/tree";
import { lettersOf } from "./units.js";

/** A sentence is a copy when another has this share of its pairs of words. */
const SHARED = 0.8;

/**
 * Leaves out a sentence that another repeats nearly word for word, with the same figures and negations, since the
 * editor can cut that one down. Of equals the last stays. Local models often have little room for a brief.
 */
export function withoutCopies(forests: readonly Forest[]): Forest[] {
  const all = forests.map((forest) => {
    const words = printSentence(forest.sentence, forest.edits).text.split(" ").filter(isWordlike);
    const letters = words.map(lettersOf);
    const pairs = new Set(letters.map((word, at) => `${letters[at - 1]} ${word}`));
    const vital = letters.filter((word, at) => /\d|n['’]t/.test(words[at]) || isNegation(word));
    return { forest, pairs, vital };
  });
  const kept: typeof all = [];
  for (const each of all.toReversed().sort((a, b) => b.pairs.size - a.pairs.size)) {
    const isCopy = kept.some(
      ({ pairs, vital }) =>
        vital.join() === each.vital.join() &&
        [...each.pairs].filter((pair) => pairs.has(pair)).length >= SHARED * each.pairs.size,
    );
    if (!isCopy) kept.push(each);
  }
  return all.filter((each) => kept.includes(each)).map(({ forest }) => forest);
}

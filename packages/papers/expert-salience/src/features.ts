import { topPhrases } from "@mas/experts";
import type { Sentence, Tree } from "@mas/tree";

const TAG_FEATURES: readonly (readonly [RegExp, string])[] = [
  [/^NNP/, "contains proper nouns"],
  [/^NNS?$/, "contains nouns"],
  [/^CD$/, "contains numbers"],
  [/^PRP/, "contains pronouns"],
  [/^[$#]$/, "contains money"],
  [/^VB/, "contains verbs"],
  [/^MD$/, "contains modal verbs"],
  [/^JJ/, "contains adjectives"],
  [/^RB/, "contains adverbs"],
];

/** The features of each top phrase: its position and its tags, and none of its words (§3.3). */
export function phraseFeatures({ index, paragraph, tree, tokens }: Sentence): Map<Tree, string[]> {
  const position = [
    index === 0 && "from first sentence in document",
    index === 1 && "from second sentence in document",
    index < 3 && "from first three sentences",
    index < 10 && "from first ten sentences",
    paragraph === 0 && "from first paragraph",
  ].filter((feature) => feature !== false);
  return new Map(
    topPhrases(tree).map((phrase) => {
      const own = tokens.slice(phrase.start, phrase.end);
      const contents = TAG_FEATURES.filter(([pattern]) => own.some(({ tag }) => pattern.test(tag)));
      return [phrase, [...position, ...contents.map(([, name]) => name)]];
    }),
  );
}

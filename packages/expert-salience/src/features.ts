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

/** The features of each phrase of the sentence: its position and its tags, and none of its words (§3.3). */
export function phraseFeatures({ index, paragraph, tree }: Sentence): Map<Tree, string[]> {
  const position = [
    index === 0 && "from first sentence in document",
    index === 1 && "from second sentence in document",
    index < 3 && "from first three sentences",
    index < 10 && "from first ten sentences",
    paragraph === 0 && "from first paragraph",
  ].filter((feature) => feature !== false);
  const features = new Map<Tree, string[]>();
  /** Gives one bit for each of the tag features that the node has. */
  const visit = (node: Tree): number => {
    if (node.children.length === 0) {
      const at = TAG_FEATURES.findIndex(([pattern]) => pattern.test(node.label));
      return at < 0 ? 0 : 1 << at;
    }
    const bits = node.children.reduce((sum, child) => sum | visit(child), 0);
    features.set(node, [
      ...position,
      ...TAG_FEATURES.filter((_, at) => bits & (1 << at)).map(([, name]) => name),
    ]);
    return bits;
  };
  visit(tree);
  return features;
}

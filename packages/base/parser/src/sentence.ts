import { isLeaf, isWordlike, type RawSentence, type Sentence, subtrees, type Tree } from "@mas/tree";
import { plainForm } from "./text/forms.js";

/** Longer sentences get a flat tree: they are seldom prose, and a chart's cost is cubic. */
export const MAX_TOKENS = 200;

export type Lemmatizer = (text: string, tag: string, position: number) => string;

/** The tree's leaves give the tokens their tags. */
export function withTree(
  sentence: RawSentence,
  tree: Tree,
  confidence: number,
  lemmaOf: Lemmatizer,
): Sentence {
  const leaves = subtrees(tree).filter(isLeaf);
  const tokens = sentence.tokens.map(({ text, start, end }, at) => {
    const tag = leaves[at].label;
    return { text, start, end, tag, lemma: lemmaOf(text, tag, at) };
  });
  return { ...sentence, tokens, tree, confidence };
}

export function withFlatTree(sentence: RawSentence): Sentence {
  const children = sentence.tokens.map(({ text }, start) => ({
    label: guessTag(text),
    start,
    end: start + 1,
    children: [],
  }));
  return withTree(sentence, { label: "X", start: 0, end: children.length, children }, 0, (text) =>
    text.toLowerCase(),
  );
}

const TAG_OF_MARK: ReadonlyMap<string, string> = new Map([
  ...[",", ".", "``", "''", "$"].map((mark) => [mark, mark] as const),
  ["!", "."],
  ["?", "."],
  ['"', "''"],
  ["(", "-LRB-"],
  [")", "-RRB-"],
]);

function guessTag(text: string): string {
  if (!isWordlike(text)) return TAG_OF_MARK.get(plainForm(text)) ?? ":";
  if (/^\d/.test(text)) return "CD";
  return /^\p{Lu}/u.test(text) ? "NNP" : "NN";
}

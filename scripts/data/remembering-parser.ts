import { readFileSync } from "node:fs";
import { createParser, modelUrl } from "../../packages/base/parser/src/index.js";
import type { Parser, RawSentence, Sentence } from "../../packages/base/tree/src/index.js";

const keyOf = ({ tokens }: RawSentence): string => tokens.map(({ text }) => text).join(" ");

/** The shipped parser, which parses a sentence once however many methods are run on it. */
export function rememberingParser(): Parser {
  const parser = createParser(readFileSync(modelUrl));
  const known = new Map<string, Sentence>();
  return {
    split: parser.split,
    async parse(sentences, options) {
      const unknown = sentences.filter((sentence) => !known.has(keyOf(sentence)));
      for (const parsed of await parser.parse(unknown, options)) known.set(keyOf(parsed), parsed);
      return sentences.map((sentence): Sentence => {
        const { tree, confidence, tokens: tagged } = known.get(keyOf(sentence)) as Sentence;
        const tokens = sentence.tokens.map((token, at) => ({ ...tagged[at], ...token }));
        // Nodes are keys in side tables, so two copies of a sentence must not share them.
        return { ...sentence, tokens, tree: structuredClone(tree), confidence };
      });
    },
  };
}

import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createParser, modelUrl } from "../../packages/base/parser/src/index.js";
import type { Parser, RawSentence, Sentence, Tree } from "../../packages/base/tree/src/index.js";
import { ROOT } from "../workspace.js";

type Packed = [label: string, start: number, end: number, ...children: Packed[]];
type Parse = [tree: Packed, tags: string[], lemmas: string[], confidence: number];

const pack = ({ label, start, end, children }: Tree): Packed => [label, start, end, ...children.map(pack)];
const unpack = ([label, start, end, ...children]: Packed): Tree => ({
  label,
  start,
  end,
  children: children.map(unpack),
});
const keyOf = ({ tokens }: RawSentence): string => tokens.map(({ text }) => text).join(" ");

/** The shipped parser, with its parses kept in .cache/ so that training and scoring parse each corpus once. */
export function rememberingParser(): Parser {
  const bytes = readFileSync(modelUrl);
  const parser = createParser(bytes);
  mkdirSync(join(ROOT, ".cache"), { recursive: true });
  const file = join(
    ROOT,
    ".cache",
    `parses-${createHash("sha256").update(bytes).digest("hex").slice(0, 12)}.tsv`,
  );
  // A run that was stopped may have left half a line.
  const rows = (existsSync(file) ? readFileSync(file, "utf8") : "")
    .split("\n")
    .map((line) => line.split("\t"));
  const known = new Map(rows.filter((row) => row.length === 3).map(([key, parse]) => [key, parse]));
  return {
    split: (documents) => parser.split(documents),
    async parse(sentences, options) {
      const fresh = await parser.parse(
        sentences.filter((sentence) => !known.has(keyOf(sentence))),
        options,
      );
      const lines = fresh.map((sentence) => {
        const { tree, tokens, confidence } = sentence;
        const parse: Parse = [
          pack(tree),
          tokens.map(({ tag }) => tag),
          tokens.map(({ lemma }) => lemma),
          confidence,
        ];
        known.set(keyOf(sentence), JSON.stringify(parse));
        return `\n${keyOf(sentence)}\t${JSON.stringify(parse)}\t`;
      });
      if (lines.length > 0) appendFileSync(file, lines.join(""));
      return sentences.map((sentence): Sentence => {
        const [tree, tags, lemmas, confidence]: Parse = JSON.parse(known.get(keyOf(sentence)) as string);
        const tokens = sentence.tokens.map((token, at) => ({ ...token, tag: tags[at], lemma: lemmas[at] }));
        return { ...sentence, tokens, tree: unpack(tree), confidence };
      });
    },
  };
}

import {
  type Document,
  MasError,
  type Parser,
  type RawSentence,
  type Sentence,
  sentenceFromBrackets,
  type Tree,
  writeTree,
} from "@mas/tree";
import { type Lemmatizer, withTree } from "./sentence.js";
import { unescaped } from "./text/forms.js";
import { normalizeTree, readTreebank } from "./treebank.js";

const PARAGRAPH_BREAK = "\n\n";

/** See `BuiltinParser.withTrees`. Each tree becomes a paragraph. */
export function withGivenTrees(
  files: readonly Document[],
  fallback: Parser,
  lemmatize: Lemmatizer,
): { documents: Document[]; parser: Parser } {
  const sentencesByText = new Map<string, RawSentence[]>();
  const trees = new Map<string, Tree>();
  const documents = files.map((file) => {
    const given = sentencesIn(file);
    for (const sentence of given) trees.set(keyOf(sentence), sentence.tree);
    const text = given.map((sentence) => sentence.text).join(PARAGRAPH_BREAK);
    sentencesByText.set(text, laidOut(given, file.id));
    return { ...file, text };
  });

  const parser: Parser = {
    split: (texts) =>
      texts
        .flatMap((document) =>
          (sentencesByText.get(document.text) ?? fallback.split([document])).map((sentence) => ({
            ...sentence,
            document: document.id,
          })),
        )
        .map((sentence, id) => ({ ...sentence, id })),
    async parse(sentences, options) {
      const others = sentences.filter((sentence) => !trees.has(keyOf(sentence)));
      const parsed = await fallback.parse(others, options);
      let next = 0;
      return sentences.map((sentence) => {
        const tree = trees.get(keyOf(sentence));
        return tree ? withTree(sentence, tree, 1, lemmatize) : parsed[next++];
      });
    },
  };
  return { documents, parser };
}

function keyOf({ tokens }: RawSentence): string {
  return tokens.map(({ text }) => text).join(" ");
}

function sentencesIn({ id, text }: Document): Sentence[] {
  const sentences = readTreebank(id, text)
    .flatMap((tree) => normalizeTree(tree, true) ?? [])
    .map(({ tree, words }) => sentenceFromBrackets(writeTree(tree, words.map(unescaped))));
  if (sentences.length === 0) throw new MasError("input", `${id}: it holds no bracketed tree.`);
  return sentences;
}

/** Moves sentences that each start at 0 to their places in the document. */
function laidOut(sentences: readonly Sentence[], document: string): RawSentence[] {
  let next = 0;
  return sentences.map(({ text, tokens }, index) => {
    const start = next;
    next += text.length + PARAGRAPH_BREAK.length;
    const moved = tokens.map((token) => ({
      text: token.text,
      start: start + token.start,
      end: start + token.end,
    }));
    const place = { id: index, document, index, paragraph: index };
    return { ...place, start, end: start + text.length, text, tokens: moved };
  });
}

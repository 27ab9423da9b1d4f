import { sentenceFromBrackets } from "@mas/tree";

const TAGS = [
  [/^\.$/, "."],
  [/^``$/, "``"],
  [/^''$/, "''"],
  [/^(?:on|in|at|of|since)$/, "IN"],
  [/^[Tt]he$/, "DT"],
  [/ed$/, "VBD"],
  [/^\p{Lu}/u, "NNP"],
  [/./, "NN"],
];

/** Takes each line for a sentence: a subject, a verb that ends in "ed", and an object. */
export const parser = {
  split: (documents) =>
    documents
      .flatMap(({ id, text }) =>
        [...text.matchAll(/\S.*/g)].map((line, index) => ({
          document: id,
          index,
          paragraph: index,
          start: line.index,
          end: line.index + line[0].length,
          text: line[0],
          tokens: [...line[0].matchAll(/\b[A-Z]\.|\w+|``|''|\S/g)].map((token) => ({
            text: token[0],
            start: line.index + token.index,
            end: line.index + token.index + token[0].length,
          })),
        })),
      )
      .map((sentence, id) => ({ ...sentence, id })),

  parse: async (sentences) =>
    sentences.map((sentence) => {
      const tags = sentence.tokens.map(({ text }) => TAGS.find(([pattern]) => pattern.test(text))[1]);
      const leaves = tags.map((tag) => `(${tag} x)`);
      const verb = tags.indexOf("VBD");
      const phrase = (from, to) => (from < to ? `(NP ${leaves.slice(from, to).join(" ")})` : "");
      const { tree } = sentenceFromBrackets(
        verb < 0
          ? phrase(0, tags.length)
          : `(S ${phrase(0, verb)} (VP ${leaves[verb]} ${phrase(verb + 1, tags.length)}))`,
      );
      const tokens = sentence.tokens.map((token, at) => ({
        ...token,
        tag: tags[at],
        lemma: token.text.toLowerCase(),
      }));
      return { ...sentence, tokens, tree, confidence: 1 };
    }),
};

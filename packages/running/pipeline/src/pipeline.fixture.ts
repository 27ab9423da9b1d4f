import { buildForest, type Parser } from "@mas/tree";
import { prepare, run } from "./index.js";
import { withFlatTree } from "./parse.js";

/** Takes each line for a sentence, and gives it a flat tree. */
export const parser: Parser = {
  split: (documents) =>
    documents
      .flatMap(({ id: document, text }) =>
        [...text.matchAll(/.+/g)].map(({ 0: line, index: start }, index) => ({
          document,
          index,
          paragraph: index,
          start,
          end: start + line.length,
          text: line,
          tokens: [...line.matchAll(/\w+|\S/g)].map(({ 0: word, index: at }) => ({
            text: word,
            start: start + at,
            end: start + at + word.length,
          })),
        })),
      )
      .map((sentence, id) => ({ ...sentence, id })),
  parse: async (sentences) => sentences.map(withFlatTree),
};

/** Four sentences of two words, with the ids 0 to 3. */
export const NEWS = [{ id: "a", text: "Rain fell.\nDams burst.\nRoads closed.\nCrews came." }];

export const expert = (name: string, steps) => ({ name, version: "1.0.0", model: null, ...steps });

/** Scores whole sentences, in the order of their ids. */
export const scoresOf = (forests, scores: number[]) =>
  new Map(forests.map(({ root, sentence }) => [root, scores[sentence.id] ?? 0]));

export const scoring = (scores: number[], further = (_forests) => ({})) =>
  expert("scorer", { advise: ({ forests }) => ({ scores: scoresOf(forests, scores), ...further(forests) }) });

/** The first word of each of these sentences, as one concept. */
export const conceptIn = (sentences: number[], weight: number) => ({
  text: `in ${sentences}`,
  weight,
  occurrences: sentences.map((sentence) => ({ sentence, tokens: [0] })),
});

/** Offers each sentence without its first word. */
export const clipper = {
  name: "clipper",
  version: "1.0.0",
  model: null,
  create: () => (sentence, edits) =>
    buildForest(sentence, {
      edits,
      plansFor: (tree) =>
        tree === sentence.tree ? [{ rule: "clip", kind: "deletion", parts: tree.children.slice(1) }] : [],
    }),
};

export const recipeOf = (experts, rest = {}) => ({
  name: "test",
  experts: experts.map((each) => (each.expert ? each : { expert: each, weight: 1 })),
  ...rest,
});

export async function summarize(experts, { documents = NEWS, recipe = {}, ...options } = {}) {
  return run(await prepare(documents, recipeOf(experts, recipe), { parser, ...options }), options);
}

import { checkLinearModel, type Expert, type LinearModel, linearScore, trainSvm } from "@mas/experts";
import type { Constraint, Token } from "@mas/tree";
import file from "../models/style.json" with { type: "json" };
import manifest from "../package.json" with { type: "json" };

/** Length is counted in the parser's tokens, so a punctuation mark is a word. */
function featuresOf(tokens: readonly Token[]): string[] {
  const has = (tag: RegExp): boolean => tokens.some((token) => tag.test(token.tag));
  return [
    tokens.length < 10 && "word count less than 10",
    tokens.length < 20 && "word count less than 20",
    tokens.some((token) => token.text === "?") && "question",
    has(/^(?:``|'')$/) && "quotation",
    has(/^PRP$/) && "personal pronouns",
    !has(/^(?:VB[DZP]|MD)$/) && "no finite verb",
  ].filter((feature) => feature !== false);
}

/** Eq. 4: bans each sentence that the SVM calls a poor candidate. The poorest is the last to be let back. */
const style: Expert<LinearModel> = {
  name: "style",
  version: manifest.version,
  description: "Sentences that read like a summary",
  model: file.model,
  checkModel: checkLinearModel,
  advise: ({ forests }, model) => ({
    constraints: forests.flatMap(({ sentence, root }): Constraint[] => {
      const severity = -linearScore(model, featuresOf(sentence.tokens));
      return severity > 0 ? [{ kind: "ban", node: root, severity }] : [];
    }),
  }),
  train: ({ clusters }) =>
    trainSvm(
      clusters.flatMap(({ id, corpus, sentences, alignments }) => {
        const aligned = new Set(alignments.map(({ source }) => source));
        return sentences.map((sentence) => ({
          features: featuresOf(sentence.tokens),
          positive: aligned.has(sentence),
          group: `${corpus}/${id}`,
        }));
      }),
    ),
};

export default style;

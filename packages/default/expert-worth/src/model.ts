import { type Classifier, checkClassifier, checkEnsemble, type Ensemble } from "@mas/experts";
import { MEASURES } from "./alone.js";
import type { Chances } from "./profile.js";
import { PAIR_MEASURES } from "./retelling.js";
import { SEQUEL_MEASURES } from "./sequel.js";

export interface Model extends Readonly<Record<keyof Chances, Classifier>> {
  /** Of two lines: they tell one fact. */
  readonly retells: Ensemble;
  /** Of a line after others: an editor would print it next. */
  readonly next: Ensemble;
}

export function checkModel(data: unknown): Model {
  const { opener, printed, dangles, trivia, retells, next } = data as Record<keyof Model, unknown>;
  return {
    opener: checkClassifier(opener, MEASURES),
    printed: checkClassifier(printed, MEASURES),
    dangles: checkClassifier(dangles, MEASURES),
    trivia: checkClassifier(trivia, MEASURES),
    retells: checkEnsemble(retells, PAIR_MEASURES),
    next: checkEnsemble(next, SEQUEL_MEASURES),
  };
}

/** The same trees, with each question about a measure outside `measures` replaced by one that is always false. */
function askingOnly({ bias, trees }: Ensemble, measures: readonly string[]): Ensemble {
  const never = [measures[0], Number.MAX_SAFE_INTEGER] as const;
  return {
    bias,
    trees: trees.map(({ questions, leaves }) => ({
      questions: questions.map((question) => (measures.includes(question[0]) ? question : never)),
      leaves,
    })),
  };
}

/** Format 1 also measured parse trees. The judgements that it lacks come from `shipped`. */
export function fromFormat1(data: unknown, shipped: Model): Model {
  const { opener, sequel, dangles, retells } = data as Record<string, Classifier>;
  const unparsed = ({ cues, trees }: Classifier): Classifier => ({
    cues,
    trees: askingOnly(trees, [...MEASURES, "cues"]),
  });
  return {
    ...shipped,
    opener: unparsed(opener),
    printed: unparsed(sequel),
    dangles: unparsed(dangles),
    retells: askingOnly(retells.trees, PAIR_MEASURES),
  };
}

// Learns how grave a story is from the words of its titles and leads, for @mas/stories.
import type { Document } from "../packages/base/tree/src/index.js";
import { gravityOf, openingStems } from "../packages/evidence/stories/src/gravity.js";
import { StemIndex } from "../packages/evidence/stories/src/terms.js";
import type { LinearModel } from "../packages/running/experts/src/index.js";
import { allEvents } from "./data/left-out.js";
import { jsonLinesOf } from "./data/lines.js";
import { saveModel } from "./data/save.js";

interface Graded {
  readonly grade: number;
  readonly documents: readonly Document[];
}

/** A word of fewer stories would tell of the training data and not of news at large. */
const MIN_STORIES = 6;
const RIDGE = 12;
const EPOCHS = 30;
const FOLDS = 5;

/** Ridge regression by coordinate descent. Every story counts the same, however many articles it has. */
function regress(stories: readonly Graded[]): LinearModel {
  const bias = stories.reduce((sum, { grade }) => sum + grade, 0) / stories.length;
  const stemIndex = new StemIndex();
  const holders = new Map<string, { story: number; share: number; error: number }[]>();
  for (const [story, { grade, documents }] of stories.entries()) {
    for (const document of documents) {
      const row = { story, share: 1 / documents.length, error: grade - bias };
      for (const stem of openingStems(document, stemIndex))
        holders.set(stem, [...(holders.get(stem) ?? []), row]);
    }
  }
  // Names are left out, so that no country or person is grave in itself.
  const lowerCase = stories
    .flatMap(({ documents }) => documents)
    .map(({ id, text }) => ({ id, text: text.slice(0, 500).replace(/\S*\p{Lu}\S*/gu, "") }));
  const common = new Set(lowerCase.flatMap((document) => openingStems(document, stemIndex)));
  const columns = [...holders].filter(
    ([stem, rows]) => common.has(stem) && new Set(rows.map(({ story }) => story)).size >= MIN_STORIES,
  );
  const weights = columns.map(() => 0);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const [at, [, rows]] of columns.entries()) {
      const pull = rows.reduce((sum, { share, error }) => sum + share * error, -RIDGE * weights[at]);
      const step = pull / rows.reduce((sum, { share }) => sum + share, RIDGE);
      weights[at] += step;
      for (const row of rows) row.error -= step;
    }
  }
  return {
    bias,
    weights: Object.fromEntries(columns.map(([stem], at) => [stem, Number(weights[at].toFixed(3))])),
  };
}

/** The share of pairs with different grades that models which saw neither story put in the right order. */
function orderedShare(stories: readonly Graded[]): number {
  const models = Array.from({ length: FOLDS }, (_, fold) =>
    regress(stories.filter((_, at) => at % FOLDS !== fold)),
  );
  const guesses = stories.map(({ documents }, at) => gravityOf(documents, models[at % FOLDS]));
  const pairs = stories.flatMap((a, i) =>
    stories.flatMap((b, j) => (a.grade > b.grade ? guesses[i] > guesses[j] : [])),
  );
  return pairs.filter(Boolean).length / pairs.length;
}

const events = new Map((await allEvents()).map(({ id, documents }) => [id, documents]));
const stories = jsonLinesOf<{ cluster: string; grade: number }>("labels/gravity.jsonl").map(
  ({ cluster, grade }): Graded => ({ grade, documents: events.get(cluster) as Document[] }),
);
saveModel("stories", {
  name: "gravity",
  trainedOn: ["events"],
  terms:
    "Model-labelled grades of stories from modern/events.jsonl, for research. The articles belong to their publishers.",
  scores: { stories: stories.length, orderedShare: orderedShare(stories) },
  model: regress(stories),
});

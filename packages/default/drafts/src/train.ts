import { picker } from "@mas/expert-worth";
import {
  annotationOf,
  type EditedCluster,
  type Examples,
  type MarkedDraft,
  type Trained,
} from "@mas/experts";
import { MasError } from "@mas/tree";
import { blankDraft, type Draft, draftOf } from "./draft.js";
import { MEASURES } from "./evidence.js";
import { chanceOf, FAULTS, learnFault } from "./faults.js";
import { faultWeights, type Model } from "./model.js";
import { correlation, ridgeRegression } from "./regression.js";
import { SIGN_NAMES } from "./signs.js";

const MIN_DRAFTS = 40;
const FOLDS = 4;
const RIDGE = 5;
/** A draft with no fault at all is worth this much beyond its score. */
const FAULTLESS_BONUS = 1;

interface Example {
  readonly marked: MarkedDraft;
  readonly draft: Draft;
}

/** The drafts of a cluster, grouped as they were marked. */
function sittingsOf(cluster: EditedCluster): Example[][] {
  const lines = cluster.drafts.flatMap((marked) => marked.lines);
  const blank = blankDraft(lines, cluster.concepts ?? [], annotationOf(cluster, picker), []);
  return [...new Set(cluster.drafts.map(({ sitting }) => sitting))].map((sitting) =>
    cluster.drafts.flatMap((marked) =>
      marked.sitting === sitting ? [{ marked, draft: draftOf(blank, marked.lines) }] : [],
    ),
  );
}

function named(names: readonly string[], weights: ArrayLike<number>): Record<string, number> {
  return Object.fromEntries(names.map((name, at) => [name, Number(weights[at].toFixed(3))]));
}

/** Each row has the measures and then the mark, less their means in its sitting: reviewers differ in how strict they are. */
function centredRows(sittings: readonly Example[][], faults: Model["faults"]): number[][] {
  const weights = faultWeights(faults);
  return sittings.flatMap((sitting) => {
    const rows = sitting.map(({ marked, draft }) => {
      const places = draft.places.map((place) => ({
        ...place,
        faults: weights.map((row) => chanceOf(row, place.signs)),
      }));
      const mark = marked.score + FAULTLESS_BONUS * +(Object.keys(marked.faults).length === 0);
      return [...MEASURES.map(({ of }) => of({ ...draft, places }, 100 / marked.words)), mark];
    });
    const means = rows[0].map((_, at) => rows.reduce((sum, row) => sum + row[at], 0) / rows.length);
    return rows.map((row) => row.map((value, at) => value - means[at]));
  });
}

function learn(sittings: readonly Example[][]): Model {
  const examples = sittings
    .flat()
    .map(({ marked, draft }) => ({ marked, signs: draft.places.map(({ signs }) => signs) }));
  const faults = Object.fromEntries(
    Object.entries(FAULTS).map(([letter, fault]) => [
      fault,
      named(
        SIGN_NAMES,
        learnFault(examples.map(({ marked, signs }) => ({ signs, lines: marked.faults[letter] }))),
      ),
    ]),
  ) as Model["faults"];
  // A search would exploit any reward for a fault, however small.
  const ceilings = MEASURES.map(({ name }) => (name in faults ? 0 : Infinity));
  return {
    faults,
    marks: named(
      MEASURES.map(({ name }) => name),
      ridgeRegression(centredRows(sittings, faults), RIDGE, ceilings),
    ),
  };
}

export function train({ edited = [] }: Examples): Trained<Model> {
  const clusters = edited.filter(({ drafts }) => drafts.length > 0).map(sittingsOf);
  const drafts = clusters.flat(2).length;
  if (drafts < MIN_DRAFTS)
    throw new MasError(
      "input",
      `Too little data: there are ${drafts} marked drafts, and training needs ${MIN_DRAFTS}.`,
    );
  const guesses = Array.from({ length: FOLDS }, (_, fold) => {
    const { faults, marks } = learn(clusters.filter((_, at) => at % FOLDS !== fold).flat());
    return centredRows(clusters.filter((_, at) => at % FOLDS === fold).flat(), faults).map(
      (row): [number, number] => [
        MEASURES.reduce((sum, { name }, at) => sum + (marks[name] ?? 0) * row[at], 0),
        row[MEASURES.length],
      ],
    );
  });
  return {
    model: learn(clusters.flat()),
    scores: {
      clusters: clusters.length,
      drafts,
      leftOutCorrelation: Number(correlation(guesses.flat()).toFixed(3)),
    },
  };
}

import type { Component, EditedCluster, Examples, Reading, Trained } from "@mas/experts";
import { prepare, type Recipe, survey } from "@mas/pipeline";
import { BUILT_IN_COMPONENTS, recipeOf, type SummarizeOptions } from "@mas/summarize";
import { MasError, type ModelFile, makeModelFile } from "@mas/tree";

export interface TrainOptions extends Pick<SummarizeOptions, "parser" | "models"> {
  /** The terms of the training data, for the manifest. */
  readonly terms: string;
}

/** The models that learn from reference summaries or compressions, in the order in which to train them. */
export const TRAINABLE: readonly string[] = BUILT_IN_COMPONENTS.filter(
  (each) => each.train && !each.learnsFromLabels,
).map(({ name }) => name);

/** The models that need clusters with labels, in order. */
export const TRAINABLE_FROM_LABELS: readonly string[] = BUILT_IN_COMPONENTS.filter(
  (each) => each.learnsFromLabels,
).map(({ name }) => name);

/** Trains a model of either list, or an expert or annotator of your own. */
export async function trainModel(
  target: string | Component,
  examples: Examples,
  options: TrainOptions,
): Promise<ModelFile> {
  const component = componentOf(target);
  const annotated = component.needs ? await withAnnotations(examples, component, options) : examples;
  const used = new Set<keyof Examples>();
  // The manifest names only the data that the learner looked at.
  const watched = new Proxy(annotated, {
    get(all, kind: keyof Examples) {
      used.add(kind);
      return all[kind];
    },
  });
  const { model, scores } = trainComponent(component, watched);
  const corpora = [...used].flatMap((kind) => (examples[kind] ?? []).map(({ corpus }) => corpus));
  const { name, version, modelFormat } = component;
  const trainedOn = [...new Set(corpora)];
  return makeModelFile({ name, version, trainedOn, terms: options.terms, scores, model }, modelFormat);
}

function componentOf(target: string | Component): Component {
  const found = typeof target === "string" ? BUILT_IN_COMPONENTS.find(({ name }) => name === target) : target;
  if (found) return found;
  const names = [...TRAINABLE_FROM_LABELS, ...TRAINABLE].join(", ");
  throw new MasError("usage", `There is no model "${target}". Choose from ${names}.`);
}

/** A learner sees the annotations that it will see in use, made with the same models. */
async function withAnnotations(
  { clusters, compressions, labelled = [], edited = [] }: Examples,
  { name, needs, learnsFromLabels }: Component,
  { parser, models }: TrainOptions,
): Promise<Examples> {
  const recipe: Recipe = { name, experts: [], annotators: needs };
  const annotated = async <Cluster extends Reading>(cluster: Cluster, parseAll = true): Promise<Cluster> => {
    const { reading } = await prepare(cluster, recipe, { parser, models, parseAll });
    return { ...cluster, annotations: reading.annotations };
  };
  if (!learnsFromLabels)
    return { clusters: await inTurn(clusters, annotated), compressions, labelled, edited };
  // Marked drafts are judged on all that the default method knows of their cluster.
  const surveyed = async (cluster: EditedCluster): Promise<EditedCluster> => {
    if (cluster.drafts.length === 0) return annotated(cluster, false);
    const prepared = await prepare(cluster, recipeOf({ models }) as Recipe, { parser, models });
    return { ...cluster, annotations: prepared.reading.annotations, concepts: survey(prepared) };
  };
  return {
    clusters,
    compressions,
    edited: await inTurn(edited, surveyed),
    labelled: await inTurn(labelled, annotated),
  };
}

async function inTurn<Item>(items: readonly Item[], change: (item: Item) => Promise<Item>): Promise<Item[]> {
  const changed: Item[] = [];
  for (const item of items) changed.push(await change(item));
  return changed;
}

function trainComponent(expert: Component, examples: Examples): Trained<unknown> {
  if (!expert.train) throw new MasError("usage", `The expert "${expert.name}" has nothing to train.`);
  try {
    const { model, scores = {} } = expert.train(examples);
    // A model that cannot be opened again must not be saved.
    expert.checkModel?.(JSON.parse(JSON.stringify(model)));
    if (!Object.values(scores).every(Number.isFinite)) throw new TypeError("a score is not a finite number");
    return { model, scores };
  } catch (cause) {
    // An outside expert has its own copy of the class.
    const { name, code, message = String(cause) } = Object(cause) as Partial<MasError>;
    if (name === "MasError" && code === "input") throw new MasError("input", message, { cause });
    const detail = message.replace(/\s+/g, " ").replace(/\.$/, "");
    throw new MasError("expert", `The expert "${expert.name}" failed in train(): ${detail}.`, { cause });
  }
}

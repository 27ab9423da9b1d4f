import type { Cluster, Writing } from "@mas/experts";
import { buildForest, type Concept, type TokenEdit } from "@mas/tree";
import { type ActiveExpert, activeExperts } from "./active-experts.js";
import { annotate } from "./annotate.js";
import { type Surveys, surveyAll, weightedConcepts } from "./concepts.js";
import { modelFor } from "./models.js";
import { checkRunOptions, type RunOptions } from "./options.js";
import { parse, withFlatTree } from "./parse.js";
import { sentencesToConsider } from "./pool.js";
import { annotatorsOf, needsTrees, type Prepared } from "./prepare.js";
import { report } from "./stages.js";
import { pinnedEdits, readSteering, type Steering, sparingPins } from "./steering.js";

export interface Candidates {
  readonly cluster: Cluster;
  readonly experts: readonly ActiveExpert[];
  readonly surveys: Surveys;
  readonly steering: Steering;
  readonly writing?: Writing;
}

/** The sentences with the most to offer, with their rewrites, edits and annotations. */
export async function consider(prepared: Prepared, options: RunOptions = {}): Promise<Cluster> {
  const recipe = { ...prepared.recipe, shortlist: Boolean(prepared.recipe.shortlist) };
  return (await findCandidates({ ...prepared, recipe }, options)).cluster;
}

/** The concepts that the recipe's experts find in the words alone, at their weights. */
export function survey({ reading, recipe, models }: Prepared): Concept[] {
  return weightedConcepts(surveyAll(activeExperts(recipe, models), reading));
}

/** Survey, shortlist, parse, edit and rewrite. */
export async function findCandidates(prepared: Prepared, options: RunOptions): Promise<Candidates> {
  const { recipe, parser, models } = prepared;
  checkRunOptions(options);
  const steering = readSteering(prepared.reading.sentences, options);
  const experts = activeExperts(recipe, models).map((expert) => sparingPins(expert, steering));
  await report(options, "survey");
  const surveys = surveyAll(experts, prepared.reading);
  const weights = new Map(recipe.experts.map(({ expert, weight }) => [expert.name, weight]));
  const writing = recipe.writer?.create(modelFor(recipe.writer, models), prepared.reading, weights);
  const considered = sentencesToConsider(prepared, surveys, steering, writing);
  const parsed = needsTrees(recipe) ? await parse(considered, parser, options) : considered.map(withFlatTree);

  await report(options, "rewrite");
  const reading = await annotate(prepared.reading, annotatorsOf(recipe), parsed, models);
  const edits = experts.map((expert) => expert.edit(reading, parsed));
  const expand = recipe.expander?.create(modelFor(recipe.expander, models), reading);
  const forests = parsed.map((sentence) => {
    const own: TokenEdit[] = edits.flatMap((bySentence) => bySentence.get(sentence.id) ?? []);
    own.push(...pinnedEdits(steering.pinned.get(sentence.id)));
    return expand ? expand(sentence, own) : buildForest(sentence, { edits: own });
  });
  return { cluster: { ...reading, forests }, experts, surveys, steering, writing };
}

import type { Annotator, Reading } from "@mas/experts";
import type { Document, Parser } from "@mas/tree";
import { activeExperts, checkWeights } from "./active-experts.js";
import { annotate, beforeParsing } from "./annotate.js";
import { type Limits, limitsOf } from "./limits.js";
import type { Models } from "./models.js";
import { checkPrepareOptions, type PrepareOptions } from "./options.js";
import { parse } from "./parse.js";
import { checkDocuments, read } from "./reading.js";
import { annotatorsFor, type Recipe } from "./recipe.js";
import { checkSize } from "./size-limit.js";
import { report } from "./stages.js";

/** The input, split and annotated for a recipe. It can be run any number of times. */
export interface Prepared {
  readonly reading: Reading;
  readonly limits: Limits;
  readonly recipe: Recipe;
  readonly parser: Parser;
  readonly models?: Models;
}

export function annotatorsOf({ experts, expander, writer, annotators }: Recipe): Annotator[] {
  const asked = experts.flatMap(({ expert, weight }) => (weight > 0 ? [expert] : []));
  return annotatorsFor([{ needs: annotators }, ...asked, expander ?? {}, writer ?? {}]);
}

export function needsTrees(recipe: Recipe): boolean {
  return (
    recipe.expander !== undefined ||
    recipe.experts.some(
      ({ expert, weight }) => weight > 0 && (expert.edit || expert.advise || expert.mend),
    ) ||
    annotatorsOf(recipe).some(({ afterParsing }) => afterParsing)
  );
}

/**
 * Splits the documents and runs the annotators that need no trees. Given a `Reading`, it keeps that one's budget,
 * query, trees and annotations, and adds what is missing.
 */
export async function prepare(
  input: readonly Document[] | Reading,
  recipe: Recipe,
  options: PrepareOptions,
): Promise<Prepared> {
  const { parser, models, parseAll } = options;
  checkPrepareOptions(options);
  checkWeights(recipe);
  // A malformed expert or a damaged model is refused before any work.
  activeExperts(recipe, models);
  if (!isReading(input)) {
    checkDocuments(input);
    if (recipe.experts.length > 0 && !recipe.shortlist) checkSize(input, recipe.name, needsTrees(recipe));
  }
  await report(options, "split");
  const reading = isReading(input) ? input : read(input, options);
  const annotators = annotatorsOf(recipe);
  const sentences = parseAll ? await parse(reading.sentences, parser, options) : undefined;
  const annotated = sentences
    ? await annotate({ ...reading, sentences }, annotators, sentences, models)
    : await annotate(reading, beforeParsing(annotators), [], models);
  return { reading: annotated, limits: limitsOf(options, reading.words), recipe, parser, models };
}

function isReading(input: readonly Document[] | Reading): input is Reading {
  return Array.isArray((input as Reading | undefined)?.sentences);
}

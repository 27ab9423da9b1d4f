import { type Annotator, expertError, type Reading } from "@mas/experts";
import { MasError, type Sentence } from "@mas/tree";
import { type Models, modelFor } from "./models.js";

/** Runs, in order, the annotators that have not run yet. */
export async function annotate(
  reading: Reading,
  annotators: readonly Annotator[],
  parsed: readonly Sentence[],
  models: Models | undefined,
): Promise<Reading> {
  const annotations = new Map(reading.annotations);
  const annotated = { ...reading, annotations };
  for (const annotator of annotators.filter(({ name }) => !annotations.has(name))) {
    const model = modelFor(annotator, models);
    try {
      const table = await annotator.annotate(annotated, model, annotator.afterParsing ? parsed : []);
      annotations.set(annotator.name, table);
    } catch (cause) {
      if (cause instanceof MasError) throw cause;
      throw expertError(`The annotator "${annotator.name}" failed`, cause);
    }
  }
  return annotated;
}

/** Those that can run on unparsed sentences. */
export function beforeParsing(annotators: readonly Annotator[]): Annotator[] {
  const waiting = new Set<string>();
  for (const { name, afterParsing, needs = [] } of annotators)
    if (afterParsing || needs.some((need) => waiting.has(need.name))) waiting.add(name);
  return annotators.filter(({ name }) => !waiting.has(name));
}

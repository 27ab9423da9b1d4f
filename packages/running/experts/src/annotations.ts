import { MasError, type Sentence } from "@mas/tree";
import type { Annotator, Cluster, Reading } from "./contract.js";
import { perObject } from "./remembered.js";

/** Tables for readings that did not come through the pipeline, such as a test's. */
const madeOnDemand = perObject((_: Reading["sentences"]) => new Map<Annotator, unknown>());

/**
 * What the annotator found. The pipeline has run every annotator in an expert's `needs`. Outside the pipeline,
 * one that is not asynchronous is run here, with its shipped model.
 */
export function annotationOf<Table>(reading: Reading, annotator: Annotator<Table>): Table {
  const { annotations, sentences } = reading;
  if (annotations?.has(annotator.name)) return annotations.get(annotator.name) as Table;
  const made = madeOnDemand(sentences);
  if (!made.has(annotator)) {
    const parsed: Sentence[] = sentences.filter((sentence): sentence is Sentence => "tree" in sentence);
    for (const { sentence } of (reading as Cluster).forests ?? [])
      if (!parsed.includes(sentence)) parsed.push(sentence);
    const table = annotator.annotate(reading, annotator.model, annotator.afterParsing ? parsed : []);
    if (table instanceof Promise) {
      table.catch(() => undefined);
      throw new MasError("expert", `The annotator "${annotator.name}" has not run. List it in needs.`);
    }
    made.set(annotator, table);
  }
  return made.get(annotator) as Table;
}

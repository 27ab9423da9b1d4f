import { annotationOf, type Reading } from "@mas/experts";
import { copies } from "@mas/facts";
import type { Document } from "@mas/tree";
import type { Line } from "./terms.js";

/** One independent report. Wire copies of it in several outlets count as one. */
export interface Source {
  readonly document: Document;
  readonly lines: readonly Line[];
}

export function sourcesOf(reading: Reading, lines: readonly Line[]): Source[] {
  const byId = new Map(lines.map((line) => [line.sentence.id, line]));
  return annotationOf(reading, copies).sources.map(({ document, sentences }) => ({
    document,
    lines: sentences.map(({ id }) => byId.get(id) as Line),
  }));
}

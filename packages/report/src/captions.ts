import type { Document, Summary, SummaryConcept, SummarySentence } from "@mas/tree";

const MAIN_CONCEPTS = 15;

/** The document behind each sentence, in the sentences' order. */
export function citedDocuments({ sentences, documents }: Summary): Omit<Document, "text">[] {
  const byId = new Map(documents.map((document) => [document.id, document]));
  return sentences.map(({ source }) => byId.get(source.document) ?? { id: source.document });
}

/** Title, id and date, as far as the document has them. */
export function namesOf({ id, title, date }: Omit<Document, "text">): string[] {
  return [title, id, date].filter((name): name is string => Boolean(name));
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Short phrases on how the summary was made. */
export function factsOf({
  words,
  method,
  status,
  gap,
  sentenceCount: { total, considered },
}: Summary): string[] {
  const proof = {
    optimal: "proved optimal",
    feasible: `within ${Math.ceil(gap * 1000) / 10}% of the optimum`,
    heuristic: "chosen without a solver",
  }[status];
  const pool = counted(total, "sentence");
  const choice = considered < total ? `${considered.toLocaleString("en-US")} of ${pool}` : pool;
  return [counted(words, "word"), `method ${method}`, proof, `${choice} considered`];
}

export function figure(value: number): string {
  return `${Number(Math.abs(value) < 1 ? value.toPrecision(2) : value.toFixed(1))}`;
}

export function scoresOf({ scores }: SummarySentence): string[] {
  return Object.entries(scores).map(([name, score]) => `${name} ${figure(score)}`);
}

export function changesOf({ edits }: SummarySentence): string[] {
  return [...new Set(edits.map(({ reason }) => reason))];
}

/** The heaviest concepts, each with its weight as a share of the first one's. */
export function mainConcepts({ concepts }: Summary): (SummaryConcept & { readonly share: number })[] {
  const main = concepts.slice(0, MAIN_CONCEPTS);
  const heaviest = Math.max(...main.map(({ weight }) => weight));
  return main.map((concept) => ({ ...concept, share: concept.weight > 0 ? concept.weight / heaviest : 0 }));
}

export function coverageOf(concepts: readonly SummaryConcept[]): string {
  return `${concepts.filter(({ covered }) => covered).length} of ${concepts.length} covered`;
}

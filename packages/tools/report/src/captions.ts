import type { Summary, SummaryConcept, SummaryDraft, SummarySentence } from "@mas/tree";

const MAIN_CONCEPTS = 15;

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}

/** What the reader must be told before the sentences: that they answer nothing, or that nothing is new. */
export function alertsOf({ answered, anythingNew, sentences }: Summary): string[] {
  const closest = sentences.length > 0 ? " These are the closest sentences." : "";
  return [
    ...(answered === false ? [`The sources do not answer the question.${closest}`] : []),
    ...(anythingNew === false ? ["Nothing is new: the sources add no news to the known documents."] : []),
  ];
}

export function paragraphsOf({ sentences }: Summary): SummarySentence[][] {
  const paragraphs: SummarySentence[][] = [];
  for (const sentence of sentences) {
    if (sentence.startsParagraph || paragraphs.length === 0) paragraphs.push([]);
    paragraphs[paragraphs.length - 1].push(sentence);
  }
  return paragraphs;
}

/** How the sentences were chosen, and what the solver's proof does and does not cover. */
export function methodOf(summary: Summary): string {
  const { words, method, status, gap, sentenceCount, inputFits, drafts, kind = "news" } = summary;
  const { total, considered } = sentenceCount;
  const all = counted(total, "sentence");
  const isShortlist = considered < total;
  const pool = isShortlist ? `a shortlist of ${considered.toLocaleString("en-US")} of the ${all}` : all;
  const choice = `Method ${method} chose ${counted(words, "word")} from ${pool}${kind === "news" ? "" : `, read as the kind "${kind}"`}.`;
  if (drafts?.length)
    return `${choice} A judge marked its drafts. The marks are estimates, and prove nothing.`;
  if (status === "heuristic") return choice;
  if (inputFits) return `${choice} The input fits the budget, so nothing was left out for its score.`;
  const scope = isShortlist ? "that shortlist" : "those sentences";
  const proof =
    status === "optimal"
      ? `No other choice from ${scope} scores higher.`
      : `It is not proved the best, but is within ${Math.ceil(gap * 1000) / 10}% of the highest score for ${scope}.`;
  return `${choice} ${proof} The score does not say whether the sources are right.`;
}

export function figure(value: number): string {
  return `${Number(Math.abs(value) < 1 ? value.toPrecision(2) : value.toFixed(1))}`;
}

export function textOf(sentences: readonly { readonly text: string }[]): string {
  return sentences.map(({ text }) => text).join(" ");
}

export function scoresOf({ scores }: SummarySentence): string[] {
  return Object.entries(scores).map(([name, score]) => `${name} ${figure(score)}`);
}

export function changesOf({ edits }: SummarySentence): string[] {
  return [...new Set(edits.map(({ reason }) => reason))];
}

/** A part of a mark that differs by less is not worth a mention. */
const LEAST_DIFFERENCE = 0.02;
const REASONS = 3;

/** What kind of draft it is and, beside the best draft, where it gains and loses most. */
export function verdictOn(draft: SummaryDraft, [best]: readonly SummaryDraft[]): string {
  const kind = `${draft.kind}${draft.isPrinted ? " (printed)" : ""}`;
  if (draft === best) return `${kind}: the best mark`;
  const differences = Object.entries(draft.evidence)
    .map(([name, part]) => ({ name, by: part - (best.evidence[name] ?? 0) }))
    .filter(({ by }) => Math.abs(by) >= LEAST_DIFFERENCE)
    .sort((a, b) => Math.abs(b.by) - Math.abs(a.by))
    .slice(0, REASONS)
    .map(({ name, by }) => `${by < 0 ? "worse" : "better"} on ${name} by ${Math.abs(by).toFixed(2)}`);
  return [`${kind}: ${(best.mark - draft.mark).toFixed(2)} behind`, ...differences].join("; ");
}

/** A concept, with its weight as a share of the heaviest one's. */
type Bar = SummaryConcept & { readonly share: number };

export function mainConcepts(summary: Summary): { caption: string; concepts: Bar[] } {
  const main = summary.concepts.slice(0, MAIN_CONCEPTS);
  const heaviest = Math.max(...main.map(({ weight }) => weight));
  return {
    caption: `Main concepts: ${main.filter(({ covered }) => covered).length} of ${main.length} covered`,
    concepts: main.map((concept) => ({
      ...concept,
      share: concept.weight > 0 ? concept.weight / heaviest : 0,
    })),
  };
}

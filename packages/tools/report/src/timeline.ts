import type { Summary, SummarySentence } from "@mas/tree";
import { paragraphsOf } from "./captions.js";

/** What a timeline needs to know of a sentence. */
export interface Timing {
  /** The day of its event, as YYYY-MM-DD. */
  readonly day?: string;
  /** It refers back to the sentence before it, and must stay with it. */
  readonly leansBack?: boolean;
}

export interface TimelineEntry {
  /** "2024-03-05", "2024-03-05 (reported)" or "Undated". */
  readonly label: string;
  /** Positions among the summary's sentences. */
  readonly sentences: readonly number[];
}

/**
 * The sentences in the order of events. `timings` has one for each. Without a day, a sentence stands at its article's
 * date, and says so. Without either, it comes last.
 */
export function timelineOf(summary: Summary, timings: readonly Timing[]): TimelineEntry[] {
  const published = new Map(summary.documents.map(({ id, date }) => [id, date]));
  const entries: { label: string; sentences: number[] }[] = [];
  for (const [at, { source }] of summary.sentences.entries()) {
    const { day, leansBack } = timings[at];
    const reported = published.get(source.document);
    if (leansBack && entries.length > 0) entries[entries.length - 1].sentences.push(at);
    else entries.push({ label: day ?? (reported ? `${reported} (reported)` : "Undated"), sentences: [at] });
  }
  // As text, a day comes before its reports, and both before "Undated".
  return entries.sort((a, b) => Number(a.label > b.label) - Number(a.label < b.label));
}

/** The summary's own paragraphs or, given a timeline, its entries after their days. */
export function labelledParagraphs(
  summary: Summary,
  timeline?: readonly TimelineEntry[],
): { prefix: string; sentences: SummarySentence[] }[] {
  if (!timeline) return paragraphsOf(summary).map((sentences) => ({ prefix: "", sentences }));
  return timeline.map(({ label, sentences }) => ({
    prefix: `${label}: `,
    sentences: sentences.map((at) => summary.sentences[at]),
  }));
}

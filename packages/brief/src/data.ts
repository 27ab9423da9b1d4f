import type { Document, Summary } from "@mas/tree";
import type { BriefResult } from "./brief.js";
import { documentsOf, type LeftOut } from "./left-out.js";

/** What `mas brief --format json` prints. Documents are named by their ids. */
export interface BriefingData {
  readonly stories: readonly {
    readonly headline: string;
    readonly documents: readonly string[];
    readonly sourceCount: number;
    readonly date?: string;
    readonly isUpdate?: boolean;
    readonly summary?: Summary;
  }[];
  readonly leftOut: Readonly<Record<keyof LeftOut, readonly string[]>>;
  readonly documents: readonly Omit<Document, "text">[];
  readonly notes: readonly string[];
}

export function briefingToData({ stories, leftOut, notes = [] }: BriefResult["briefing"]): BriefingData {
  const idsOf = (documents: readonly Document[]): string[] => documents.map(({ id }) => id);
  const { told, old, offTopic } = leftOut;
  return {
    stories: stories.map(({ headline, documents, sources, date, isUpdate, summary }) => {
      return { headline, documents: idsOf(documents), sourceCount: sources.length, date, isUpdate, summary };
    }),
    leftOut: { told: idsOf(told), old: idsOf(old), offTopic: idsOf(offTopic) },
    documents: [...documentsOf(stories), ...told, ...old, ...offTopic].map(
      ({ id, title, date, time, url, source }) => {
        return { id, title, date, time, url, source };
      },
    ),
    notes,
  };
}

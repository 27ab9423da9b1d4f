import type { BriefingStory, FailedInput, Statement } from "@mas/report";
import type { Document } from "@mas/tree";
import type { FullBriefing } from "./brief.js";
import { documentsOf, type LeftOut } from "./left-out.js";

type Reference = Omit<Document, "text">;
type Quoted = { readonly document: Reference; readonly text: string };

/** What `mas brief --format json` prints. Documents are named by their ids. */
export interface BriefingData {
  readonly stories: readonly (Omit<BriefingStory, "documents" | "sources" | "earlier" | "changes"> & {
    readonly documents: readonly string[];
    readonly sourceCount: number;
    readonly changes?: readonly { readonly text: string; readonly before: Quoted; readonly after?: Quoted }[];
  })[];
  readonly failures: readonly FailedInput[];
  readonly leftOut: Readonly<Record<keyof LeftOut, readonly string[]>>;
  readonly documents: readonly Reference[];
  readonly notes: readonly string[];
}

export function briefingToData({ stories, failures = [], leftOut, notes = [] }: FullBriefing): BriefingData {
  const { told, old, offTopic, muted } = leftOut;
  return {
    stories: stories.map(({ headline, documents, sources, earlier, changes, summary, ...rest }) => ({
      headline,
      documents: idsOf(documents),
      sourceCount: sources.length,
      ...rest,
      changes: changes?.map(({ text, before, after }) => ({
        text,
        before: quoted(before),
        after: after && quoted(after),
      })),
      summary,
    })),
    failures,
    leftOut: { told: idsOf(told), old: idsOf(old), offTopic: idsOf(offTopic), muted: idsOf(muted) },
    documents: [...documentsOf(stories), ...told, ...old, ...offTopic, ...muted].map(referenceTo),
    notes,
  };
}

function idsOf(documents: readonly Document[]): string[] {
  return documents.map(({ id }) => id);
}

function quoted({ document, text }: Statement): Quoted {
  return { document: referenceTo(document), text };
}

function referenceTo({ id, title, date, time, url, source }: Document): Reference {
  return { id, title, date, time, url, source };
}

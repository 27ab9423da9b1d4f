import type { BriefingStory } from "@mas/report";
import type { Document } from "@mas/tree";

/** The articles that are in no story of the briefing, by the reason. */
export interface LeftOut {
  /** They were in an earlier briefing, or add nothing to one. */
  readonly told: readonly Document[];
  readonly old: readonly Document[];
  readonly offTopic: readonly Document[];
}

export function documentsOf(stories: readonly BriefingStory[]): Document[] {
  return stories.flatMap(({ documents }) => documents);
}

export function notesOn(
  { told, old, offTopic }: LeftOut,
  { since, query }: { since?: string; query?: string },
): string[] {
  const note = ({ length }: readonly Document[], reason: string): string[] =>
    length > 0
      ? [`Left out: ${length.toLocaleString("en-US")} article${length === 1 ? "" : "s"} ${reason}.`]
      : [];
  return [
    ...note(told, "with nothing new"),
    ...note(old, `on stories from before ${since}`),
    ...note(offTopic, `on stories that do not bear on "${query}"`),
  ];
}

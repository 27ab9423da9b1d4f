import type { Document } from "@mas/tree";
import type { BriefOptions } from "./options.js";

/** The articles that are in no story of the briefing, by the reason. */
export interface LeftOut {
  /** They were in an earlier briefing, or add nothing to one. */
  readonly told: readonly Document[];
  readonly old: readonly Document[];
  readonly offTopic: readonly Document[];
  readonly muted: readonly Document[];
}

export function documentsOf(stories: readonly { readonly documents: readonly Document[] }[]): Document[] {
  return stories.flatMap(({ documents }) => documents);
}

export function notesOn({ told, old, offTopic, muted }: LeftOut, { since, query }: BriefOptions): string[] {
  return [
    ...noteOn("Left out:", told, "with nothing new"),
    ...noteOn("Left out:", old, `on stories from before ${since}`),
    ...noteOn("Left out:", offTopic, `on stories that do not bear on "${query}"`),
    ...noteOn("Left out:", muted, "that you muted"),
  ];
}

/** "Left out: 3 articles with nothing new." No note, for no articles. */
export function noteOn(opening: string, { length }: readonly Document[], ending: string): string[] {
  return length > 0
    ? [`${opening} ${length.toLocaleString("en-US")} article${length === 1 ? "" : "s"} ${ending}.`]
    : [];
}

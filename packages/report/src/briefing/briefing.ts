import type { Document, Summary } from "@mas/tree";
import { counted } from "../captions.js";
import { type Citation, citationOf, citationsOf } from "../citations.js";
import { remarksOn } from "../evidence.js";

/** A `Story` of `@mas/stories`, with its summary. Without one, it is listed by its headline. */
export interface BriefingStory {
  readonly headline: string;
  readonly documents: readonly Document[];
  /** One document for each independent source. */
  readonly sources: readonly Document[];
  readonly date?: string;
  /** What the reader already had on this story. */
  readonly earlier?: readonly Document[];
  readonly summary?: Summary;
  /** The reader has had this story before, and the summary holds only what is new. */
  readonly isUpdate?: boolean;
}

/** A feed or an address that could not be read. */
export interface FailedInput {
  readonly input: string;
  readonly message: string;
}

export interface Briefing {
  /** The most important first. */
  readonly stories: readonly BriefingStory[];
  readonly failures?: readonly FailedInput[];
  /** What the reader should know about the whole, such as what was left out. */
  readonly notes?: readonly string[];
}

/** The words of a briefing, which every format lays out in its own way. All of it is raw text. */
export interface Layout {
  readonly title: string;
  readonly extent: string;
  readonly told: readonly ToldStory[];
  readonly listed: readonly ListedStory[];
  readonly notes: readonly string[];
}

export interface ListedStory {
  readonly headline: string;
  /** "Update", "4 sources", "12 March 2024". */
  readonly facts: readonly string[];
  /** Where to read it. */
  readonly main: Citation;
}

export interface ToldStory extends ListedStory {
  readonly summary: Summary;
  /** The documents of the summary's sentences. */
  readonly cited: readonly Citation[];
  /** A few of its other sources, and how many more there are. */
  readonly others: readonly Citation[];
  readonly moreCount: number;
  /** The rival values of its figures. */
  readonly disputes: readonly string[];
}

export const LISTED_HEADING = "More stories";
const MAX_OTHERS = 5;

export function layoutOf({ stories, notes = [] }: Briefing): Layout {
  const latest = stories
    .flatMap(({ date }) => date ?? [])
    .sort()
    .at(-1);
  const articles = stories.reduce((count, { documents }) => count + documents.length, 0);
  const storyCount = stories.length === 1 ? "1 story" : `${stories.length.toLocaleString("en-US")} stories`;
  return {
    title: latest ? `Briefing, ${spelledDate(latest)}` : "Briefing",
    extent: stories.length > 0 ? `${storyCount} from ${counted(articles, "article")}` : "No stories to tell.",
    told: stories.flatMap((story) => (isTold(story) ? toldStoryOf(story, story.summary, latest) : [])),
    listed: stories.flatMap((story) => (isTold(story) ? [] : listedStoryOf(story, latest))),
    notes,
  };
}

/** A feed's item that has only a title is summarized by that title, which need not be said twice. */
export function isTold(story: BriefingStory): story is BriefingStory & { readonly summary: Summary } {
  return story.summary !== undefined && story.summary.text !== story.headline;
}

/** The date is given only where it is not `today`, which the title has. */
export function listedStoryOf(story: BriefingStory, today?: string): ListedStory {
  const { headline, documents, sources, date, isUpdate } = story;
  const facts = [
    isUpdate && "Update",
    counted(sources.length, "source"),
    date && date !== today && spelledDate(date),
  ];
  const main = documents.find(({ title }) => title?.startsWith(headline)) ?? sources[0];
  return {
    headline,
    facts: facts.filter((fact): fact is string => Boolean(fact)),
    main: citationOf(main, 1),
  };
}

export function toldStoryOf(story: BriefingStory, summary: Summary, today?: string): ToldStory {
  const ids = new Set(summary.sentences.map(({ source }) => source.document));
  const citations = citationsOf(summary);
  const cited = [...citations.values()].filter(({ id }) => ids.has(id));
  // A cited copy stands for its source, and mostly bears its title.
  const isCited = ({ id, title }: Document): boolean =>
    cited.some((c) => c.id === id || c.headline === title);
  const others = story.sources.filter((source) => !isCited(source));
  const disputes = summary.sentences.flatMap((sentence) =>
    remarksOn(sentence, summary).flatMap(({ kind, text }) => (kind === "disputed" ? text : [])),
  );
  return {
    ...listedStoryOf(story, today),
    summary,
    cited,
    others: others.slice(0, MAX_OTHERS).map((source) => citationOf(source, 0)),
    moreCount: Math.max(0, others.length - MAX_OTHERS),
    disputes: [...new Set(disputes)],
  };
}

/** The outlet, or else whatever tells the document from the others. */
export function shortNameOf({ outlet, id }: Citation): string {
  return outlet ?? id;
}

/** "Also: Northern Wire, Capital Post and 3 more". */
export function othersLine({ others, moreCount }: ToldStory, name: (other: Citation) => string): string {
  return `Also: ${[...new Set(others.map(name))].join(", ")}${moreCount > 0 ? ` and ${moreCount} more` : ""}`;
}

/** "12 March 2024". */
export function spelledDate(date: string): string {
  const day = new Date(date);
  if (Number.isNaN(day.getTime())) return date;
  return day.toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
}

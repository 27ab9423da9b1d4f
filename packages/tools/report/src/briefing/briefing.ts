import type { Document, Summary } from "@mas/tree";
import { group, max, sum } from "d3-array";
import { alertsOf, counted } from "../captions.js";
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
  /** It tells how an article that the reader had was revised: by the outlet's notice, or by an `edit` without one. */
  readonly revision?: "correction" | "retraction" | "edit";
  readonly changes?: readonly Change[];
  readonly section?: string;
}

export interface Statement {
  readonly document: Document;
  readonly text: string;
}

/** Something that the reader was told, and what stands in its place. */
export interface Change {
  /** "dead: 12, now 40". */
  readonly text: string;
  readonly before: Statement;
  /** Absent if the statement was removed. */
  readonly after?: Statement;
}

/** A feed or an address that could not be read. */
export interface FailedInput {
  readonly input: string;
  readonly message: string;
}

export interface Briefing {
  /** Corrections first, and then the most important. */
  readonly stories: readonly BriefingStory[];
  /** The day of the news. The default is the latest story's. */
  readonly date?: string;
  readonly failures?: readonly FailedInput[];
  /** What the reader should know about the whole, such as what was left out. */
  readonly notes?: readonly string[];
}

/** The words of a briefing, which every format lays out in its own way. All of it is raw text. */
interface Layout {
  readonly title: string;
  readonly extent: string;
  readonly failures: readonly string[];
  readonly parts: readonly Part[];
  readonly notes: readonly string[];
}

/** The corrections, or a section. Headings are given only where there are sections. */
export interface Part {
  readonly heading?: string;
  readonly told: readonly ToldStory[];
  /** Given where told stories come before the listed ones. */
  readonly listedHeading?: string;
  readonly listed: readonly ListedStory[];
}

/** A document by a short name: its outlet, or else whatever tells it from the others. */
export type Link = Citation & { readonly name: string };

export interface ListedStory {
  readonly headline: string;
  /** "Update · 4 sources · 12 March 2024". */
  readonly facts: string;
  /** Where to read it. */
  readonly main: Link;
  /** What has changed, with the sources before and after. */
  readonly changes: readonly string[];
}

export interface ToldStory extends ListedStory {
  readonly summary: Summary;
  readonly alerts: readonly string[];
  /** The documents of the summary's sentences. */
  readonly cited: readonly Citation[];
  /** A few of its other sources, and how many more there are. */
  readonly others: readonly Link[];
  readonly moreCount: number;
  /** The rival values of its figures, or nothing. */
  readonly disputes: string;
}

const MAX_OTHERS = 5;
const MARKS = { correction: "Correction", retraction: "Retraction", edit: "Changed" } as const;

export function layoutOf({ stories, date, failures = [], notes = [] }: Briefing): Layout {
  const latest = date ?? max(stories, (story) => story.date);
  const articles = sum(stories, ({ documents }) => documents.length);
  const storyCount = stories.length === 1 ? "1 story" : `${stories.length.toLocaleString("en-US")} stories`;
  return {
    title: latest ? `Briefing, ${spelledDate(latest)}` : "Briefing",
    extent: stories.length > 0 ? `${storyCount} from ${counted(articles, "article")}` : "No stories to tell.",
    failures: failures.map(failureLine),
    parts: partsOf(stories, latest),
    notes,
  };
}

export function failureLine({ input, message }: FailedInput): string {
  return `Could not read ${input}: ${message}`;
}

/** The corrections, and then each section in the order of its first story. */
function partsOf(stories: readonly BriefingStory[], today: string | undefined): Part[] {
  const hasSections = stories.some(({ section }) => section);
  const parts = group(stories, ({ revision, section = "Other news" }) =>
    revision ? "Corrections and changes" : section,
  );
  return [...parts].map(([heading, members]) => {
    const all = members.map((story) => storyOf(story, today));
    const [told, listed] = [all.filter((one) => "summary" in one), all.filter((one) => !("summary" in one))];
    const listedHeading = told.length > 0 && listed.length > 0 ? "More stories" : undefined;
    return { heading: hasSections ? heading : undefined, told, listedHeading, listed };
  });
}

/** A feed's item that has only a title is summarized by that title, which need not be said twice. */
export function storyOf(story: BriefingStory, today?: string): ListedStory | ToldStory {
  const { summary, headline } = story;
  return summary && summary.text !== headline
    ? toldStoryOf(story, summary, today)
    : listedStoryOf(story, today);
}

/** The date is given only where it is not `today`, which the title has. */
function listedStoryOf(story: BriefingStory, today?: string): ListedStory {
  const { headline, documents, sources, date, isUpdate, revision, changes = [] } = story;
  // It is called an update only if a summary or a changed figure shows that the new articles hold news.
  const sequel = story.summary || changes.length > 0 ? "Update" : "More coverage";
  const facts = [
    revision ? MARKS[revision] : isUpdate && sequel,
    counted(sources.length, "source"),
    date && date !== today && spelledDate(date),
  ];
  const main = documents.find(({ title }) => title?.startsWith(headline)) ?? sources[0];
  return {
    headline,
    facts: facts.filter(Boolean).join(" · "),
    main: linkTo(main),
    changes: changes.map((one) =>
      revision && isOneArticle(one) ? one.text : `${one.text} (${sourcesOf(one)})`,
    ),
  };
}

function isOneArticle({ before, after = before }: Change): boolean {
  return before.document.url === after.document.url && before.document.source === after.document.source;
}

/** "Courier, 11 March 2024; now Post, 12 March 2024". */
function sourcesOf({ before, after }: Change): string {
  const nameOf = ({ document }: Statement): string => {
    const { outlet, headline, date } = citationOf(document, 0);
    return [outlet ?? headline, date && spelledDate(date)].filter(Boolean).join(", ");
  };
  return after ? `${nameOf(before)}; now ${nameOf(after)}` : nameOf(before);
}

function toldStoryOf(story: BriefingStory, summary: Summary, today?: string): ToldStory {
  const ids = new Set(summary.sentences.map(({ source }) => source.document));
  const cited = [...citationsOf(summary).values()].filter(({ id }) => ids.has(id));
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
    alerts: alertsOf(summary),
    cited,
    others: others.slice(0, MAX_OTHERS).map(linkTo),
    moreCount: Math.max(0, others.length - MAX_OTHERS),
    disputes: [...new Set(disputes)].join("; "),
  };
}

function linkTo(document: Document): Link {
  const citation = citationOf(document, 0);
  return { ...citation, name: citation.outlet ?? citation.id };
}

/** "Also: Northern Wire, Capital Post and 3 more", or nothing. */
export function othersLine({ others, moreCount }: ToldStory, name: (other: Link) => string): string {
  const names = [...new Set(others.map(name))].join(", ");
  return names && `Also: ${names}${moreCount > 0 ? ` and ${moreCount} more` : ""}`;
}

/** "12 March 2024". */
function spelledDate(date: string): string {
  const day = new Date(date);
  if (Number.isNaN(day.getTime())) return date;
  return day.toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
}

import { MasError } from "@mas/tree";
import * as z from "zod/mini";
import { daysBetween } from "./days.js";

const FORMAT = "mas-brief-memory";
const FORMAT_VERSION = 1;
/** An article is forgotten this long after it was last in the input, and a feed's entry this long after it was made. */
const KEPT_DAYS = 14;
const MAX_ENTRIES = 300;

const Header = z.object({ format: z.literal(FORMAT), formatVersion: z.int().check(z.positive()) });

const optionalText = z.optional(z.string());
const Copy = z.object({
  id: optionalText,
  title: optionalText,
  date: z.optional(z.iso.date()),
  url: optionalText,
  source: optionalText,
  language: optionalText,
  text: z.string(),
});

const Article = z.object({
  /** Of the article's title and whole text. */
  digest: z.string(),
  /** The last day on which it was in the input. */
  seen: z.iso.date(),
  /** The article, if its story was summarized. */
  told: z.optional(Copy),
  /** The article, if its story was only listed by headline. */
  listed: z.optional(Copy),
  /** A later version of it has been seen. */
  isReplaced: z.optional(z.literal(true)),
});
export type Article = z.infer<typeof Article>;

const Entry = z.object({
  id: z.string(),
  title: z.string(),
  /** ISO 8601. */
  updated: z.iso.datetime(),
  /** The day of the briefing that made it. */
  made: z.iso.date(),
  link: optionalText,
  section: optionalText,
  html: z.string(),
});
/** A story as an entry of a feed. */
export type Entry = z.infer<typeof Entry>;

const Contents = z.object({ articles: z.array(Article), entries: z._default(z.array(Entry), []) });

/** What earlier briefings told. It is plain data: store it as JSON, and read it back with `parseMemory`. */
export type Memory = z.infer<typeof Header> & z.infer<typeof Contents>;

/** Checks the parsed JSON of a memory from this or any earlier release. `name` is for the error's message. */
export function parseMemory(data: unknown, name = "The memory"): Memory {
  const version = Header.safeParse(data).data?.formatVersion;
  if (version !== undefined && version > FORMAT_VERSION) {
    const problem = `has memory format ${version}, and this release reads up to ${FORMAT_VERSION}`;
    throw new MasError("input", `${name} ${problem}. Upgrade mas.`);
  }
  const contents = Contents.safeParse(data);
  if (version === undefined || !contents.success) {
    const problem = "is damaged, or is not a memory of mas brief. Restore it, or start a new one";
    throw new MasError("input", `${name} ${problem}.`, { cause: contents.error });
  }
  return { format: FORMAT, formatVersion: FORMAT_VERSION, ...contents.data };
}

/** All that two memories hold, less what is too old. Use it when another run has stored its memory since this one began. */
export function mergeMemories(
  stored: Memory | undefined,
  later: Pick<Memory, "articles" | "entries">,
  now: Date = new Date(),
): Memory {
  const isKept = (day: string): boolean => daysBetween(day, now.toISOString().slice(0, 10)) <= KEPT_DAYS;
  const articles = new Map(stored?.articles.map((article) => [article.digest, article]));
  for (const article of later.articles) {
    const other = articles.get(article.digest);
    const isBehind = other && (other.seen > article.seen || (other.told && !article.told));
    articles.set(article.digest, isBehind ? other : article);
  }
  const ids = new Set(later.entries.map(({ id }) => id));
  return {
    format: FORMAT,
    formatVersion: FORMAT_VERSION,
    articles: [...articles.values()].filter(({ seen }) => isKept(seen)),
    entries: [...later.entries, ...(stored?.entries ?? []).filter(({ id }) => !ids.has(id))]
      .filter(({ made }) => isKept(made))
      .slice(0, Math.max(MAX_ENTRIES, later.entries.length)),
  };
}

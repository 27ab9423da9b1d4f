import { type Document, seededRandom, shuffled } from "../../packages/base/tree/src/index.js";
import { EDITS } from "./edits.js";

export interface Article extends Required<Pick<Document, "title" | "text" | "date" | "source" | "url">> {
  /** The id of the cluster that it came from. */
  readonly story: string;
}

export interface Morning {
  /** What the feeds hold: the articles of the last three days. */
  readonly articles: readonly Article[];
  /** The edits since yesterday. Without `expected`, the words that must be told, an edit is no news. */
  readonly edits: readonly { readonly kind: string; readonly url: string; readonly expected?: string }[];
}

interface Cluster {
  readonly id: string;
  readonly documents: readonly Document[];
}

const MORNINGS = 10;
const STORIES_A_DAY = 6;
const FEED_DAYS = 3;
const EDITS_A_DAY = 3;
const DAY = 86_400_000;
/** A Monday. Stories are moved by whole weeks, so that the weekdays in their texts stay true. */
const FIRST_DAY = Date.parse("2024-03-04") / DAY;
const WIRES = ["North Wire", "South Wire", "East Wire", "West Wire", "World Wire"];

const dayOf = ({ date = "" }: Pick<Document, "date">): number => Date.parse(date) / DAY;

/** The articles of a cluster's busiest ten days, the oldest first. */
function episodeOf({ documents }: Cluster): Document[] {
  const dated = documents.filter(({ date, title }) => date && title).sort((a, b) => dayOf(a) - dayOf(b));
  return dated
    .map((first, at) => dated.slice(at).filter((later) => dayOf(later) - dayOf(first) < MORNINGS))
    .reduce((best, next) => (next.length > best.length ? next : best), []);
}

/** Stories of even months are kept for measuring. Those of odd months may be trained and tuned on. */
export function isForMeasuring(cluster: Cluster): boolean {
  return Number(episodeOf(cluster)[0]?.date?.slice(5, 7)) % 2 === 0;
}

/** Moves real stories into the same ten days, and edits some of each morning's articles on the next. */
export function buildMornings(clusters: readonly Cluster[], seed: number): Morning[] {
  const random = seededRandom(seed);
  const articles = scheduled(shuffled(clusters, random));
  let planted = 0;
  return Array.from({ length: MORNINGS }, (_, morning) => {
    const ageOf = (article: Article): number => FIRST_DAY + morning - dayOf(article);
    const edits: Morning["edits"][number][] = [];
    for (const at of shuffled([...articles.keys()], random)) {
      if (ageOf(articles[at]) !== 1 || edits.length === EDITS_A_DAY) continue;
      const [kind, edit] = Object.entries(EDITS)[planted % Object.keys(EDITS).length];
      const edited = edit(articles[at].text);
      if (!edited) continue;
      articles[at] = { ...articles[at], text: edited.text };
      edits.push({ kind, url: articles[at].url, expected: edited.expected });
      planted++;
    }
    return { articles: articles.filter((one) => ageOf(one) >= 0 && ageOf(one) < FEED_DAYS), edits };
  });
}

function scheduled(clusters: readonly Cluster[]): Article[] {
  const starts = Array.from({ length: MORNINGS }, () => 0);
  const realDays = new Set<number>();
  return clusters.flatMap((cluster) => {
    const episode = episodeOf(cluster);
    // Two clusters of the same days may be on one event.
    if (episode.length === 0 || episode.some((document) => realDays.has(dayOf(document)))) return [];
    const weekday = (((dayOf(episode[0]) - FIRST_DAY) % 7) + 7) % 7;
    const start = [weekday, weekday + 7].find((day) => starts[day] < STORIES_A_DAY);
    if (start === undefined) return [];
    starts[start]++;
    for (let day = -MORNINGS; day < 2 * MORNINGS; day++) realDays.add(dayOf(episode[0]) + day);
    return episode.map(({ title = "", text, ...document }, at) => {
      const date = new Date((FIRST_DAY + start + dayOf(document) - dayOf(episode[0])) * DAY);
      const source = document.source ?? WIRES[at % WIRES.length];
      const url = `https://${source.toLowerCase().replace(/\W/g, "")}.example/${cluster.id}/${at}`;
      return { story: cluster.id, title, text, source, url, date: date.toISOString().slice(0, 10) };
    });
  });
}

import { annotationOf } from "@mas/experts";
import { copies } from "@mas/facts";
import { splitSentences } from "@mas/parser";
import type { Document } from "@mas/tree";
import { group, range } from "d3-array";
import type { Pair } from "./neighbours.js";
import { dot, sumOf, type Vector } from "./vectors.js";

/** Only documents this alike are worth the search for copied wording. */
const COPY_SIMILARITY = 0.6;
/** Some feeds give every item the same link, so a link alone does not make two texts one article. */
const SAME_LINK_SIMILARITY = 0.1;
const TRACKING = /^(?:utm_|at_|ns_|mc_)|^(?:fbclid|gclid|ref|cmp|ocid|smid|rss|partner)$/i;

/** The documents' positions, by article: wire copies and repeats of a link stand together, longest first. */
export function articlesOf(
  documents: readonly Document[],
  vectors: readonly Vector[],
  pairs: readonly Pair[],
): number[][] {
  const alike = pairs.filter(({ similarity }) => similarity >= COPY_SIMILARITY).map(({ a, b }) => [a, b]);
  const copied = connected(documents.length, alike).flatMap((suspects) => copiesAmong(suspects, documents));
  const relinked = repeatsAmong(documents.map(({ url }, at) => ({ key: pageOf(url) ?? "", at }))).filter(
    ([first, at]) => dot(vectors[at], sumOf([vectors[first]])) >= SAME_LINK_SIMILARITY,
  );
  return connected(documents.length, [...copied, ...relinked]).map((source) =>
    source.sort((a, b) => documents[b].text.length - documents[a].text.length),
  );
}

/** The fullest document of each independent source. An outlet is one source, and so are the copies of one article. */
export function sourcesOf(articles: readonly (readonly Document[])[]): Document[] {
  const documents = articles.flat();
  const outletOf = new Map(
    byOutlet(documents).flatMap((members, outlet) => members.map((at) => [documents[at], outlet] as const)),
  );
  const credited = new Set<number | undefined>();
  // Articles carried by the fewest outlets are assigned first, since a widely carried one can be credited to any of
  // its outlets.
  const sources = new Set(
    articles
      .toSorted((a, b) => a.length - b.length || b[0].text.length - a[0].text.length)
      .flatMap((copies) => {
        const source = copies.find((copy) => !credited.has(outletOf.get(copy)));
        if (source) credited.add(outletOf.get(source));
        return source ?? [];
      }),
  );
  return documents.filter((document) => sources.has(document));
}

/** The documents' positions, by outlet. "BBC World" and "BBC Sport" are one, since both are at home on bbc.co.uk. */
export function byOutlet(documents: readonly Document[]): number[][] {
  const names = documents.flatMap(({ source = "", url = "" }, at) => {
    const name = source.toLowerCase().replace(/^the /, "");
    const host = URL.parse(url)?.host.replace(/^www\./, "") ?? "";
    // A shared site joins two outlets only if it is their own: an aggregator's site carries the articles of many.
    const isAtHome = host.includes(name.split(/[^\p{L}\p{N}]/u)[0]);
    return [name, isAtHome ? host : ""].map((key) => ({ key, at }));
  });
  return connected(documents.length, repeatsAmong(names));
}

function copiesAmong(suspects: readonly number[], all: readonly Document[]): number[][] {
  if (suspects.length < 2) return [];
  const documents = suspects.map((at) => ({ id: `${at}`, text: all[at].text, language: all[at].language }));
  const reading = { documents, sentences: splitSentences(documents), query: [], known: [], words: 0 };
  const { sources, sourceOf } = annotationOf(reading, copies);
  return [...sourceOf].map(([id, source]) => [Number(id), Number(sources[source].document.id)]);
}

/** Pairs the position of each repeat of a key with that of its first use. The empty key has no repeats. */
function repeatsAmong(uses: readonly { key: string; at: number }[]): number[][] {
  return [...group(uses, ({ key }) => key).values()].flatMap(([first, ...rest]) =>
    first.key ? rest.map(({ at }) => [first.at, at]) : [],
  );
}

/** An address without the parts that differ between two links to one page. */
export function pageOf(url: string | undefined): string | undefined {
  if (!url || !URL.canParse(url)) return undefined;
  const { host, pathname, searchParams } = new URL(url);
  const query = [...searchParams].filter(([name]) => !TRACKING.test(name));
  return `${host.replace(/^www\./, "")}${pathname.replace(/\/$/, "")}?${query.sort().join("&")}`;
}

/** The connected components of the numbers under `count`. */
function connected(count: number, edges: readonly (readonly number[])[]): number[][] {
  const parents = range(count);
  function rootOf(start: number): number {
    let at = start;
    while (parents[at] !== at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }
  for (const [a, b] of edges) parents[rootOf(a)] = rootOf(b);
  return [...group(range(count), rootOf).values()];
}

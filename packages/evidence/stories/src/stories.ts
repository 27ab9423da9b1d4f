import type { Document } from "@mas/tree";
import { sort } from "d3-array";
import { broadPairs, isSequel, LEAST_SIMILARITY, storyAffinity } from "./affinity.js";
import { dayNumberOf, latestDateOf } from "./days.js";
import { averageLink } from "./groups.js";
import { headlineOf } from "./headline.js";
import { importanceOf } from "./importance.js";
import { nearPairs } from "./neighbours.js";
import { articlesOf, sourcesOf } from "./sources.js";
import { dot, spaceOf, sumOf, type Vector } from "./vectors.js";

export interface Story {
  /** The best of its own titles, or else its opener, which ends in "…" if it was cut. */
  readonly headline: string;
  /** In the order of the input. */
  readonly documents: readonly Document[];
  /** The fullest document of each independent source. One outlet is one source, and so are the copies of one article. */
  readonly sources: readonly Document[];
  /** The latest day on which it was reported, as YYYY-MM-DD. */
  readonly date?: string;
  /** Those of the option `earlier` that are on this story, the most alike first. */
  readonly earlier: readonly Document[];
}

export interface StoryOptions {
  /** Articles from before, such as yesterday's. They join no story, but each story names those that it continues. */
  readonly earlier?: readonly Document[];
}

/** A story continues an earlier article only if its articles are this like it on average. */
const FOLLOWED_SIMILARITY = 0.25;

/** Groups the documents by story, the most important first. Every document is in exactly one. */
export function findStories(documents: readonly Document[], { earlier = [] }: StoryOptions = {}): Story[] {
  const space = spaceOf([...documents, ...earlier]);
  const vectors = space.vectors.slice(0, documents.length);
  const earlierVectors = space.vectors.slice(documents.length);
  const near = documents.map((): number[] => []);
  for (const pair of earlier.length > 0 ? nearPairs(vectors, LEAST_SIMILARITY, earlierVectors) : [])
    if (isSequel(pair, dayNumberOf(documents[pair.a]) - dayNumberOf(earlier[pair.b])))
      near[pair.a].push(pair.b);
  // Two sequels may be less like each other than like the articles that they follow, so those are grouped with them.
  const followed = [...new Set(near.flat())];
  const groups = groupsOf(
    [...documents, ...followed.map((at) => earlier[at])],
    [...vectors, ...followed.map((at) => earlierVectors[at])],
  )
    .map((story) => story.map((copies) => copies.filter((at) => at < documents.length)).filter(hasAny))
    .filter(hasAny);
  const today = latestDateOf(documents);
  const ranked = groups.map((articles) => {
    const own = sort(articles.flat()).map((at) => documents[at]);
    const fullest = articles.map(([at]) => at);
    const sum = sumOf(fullest.map((at) => vectors[at]));
    const date = latestDateOf(own);
    const story: Story = {
      headline: headlineOf(own, sum, articles.length, space),
      documents: own,
      sources: sourcesOf(articles.map((copies) => copies.map((at) => documents[at]))),
      ...(date && { date }),
      earlier: [...new Set(fullest.flatMap((at) => near[at]))]
        .map((at) => ({ at, similarity: dot(earlierVectors[at], sum) / articles.length }))
        .filter(({ similarity }) => similarity >= FOLLOWED_SIMILARITY)
        .sort((x, y) => y.similarity - x.similarity)
        .map(({ at }) => earlier[at]),
    };
    const texts = fullest.map((at) => documents[at]);
    return { story, importance: importanceOf(texts, story.earlier, today) };
  });
  return ranked.sort((a, b) => b.importance - a.importance).map(({ story }) => story);
}

function hasAny({ length }: readonly unknown[]): boolean {
  return length > 0;
}

/** The documents' positions, by story and then by article. */
function groupsOf(documents: readonly Document[], vectors: readonly Vector[]): number[][][] {
  const pairs = nearPairs(vectors, LEAST_SIMILARITY);
  // Copies are folded first: they would crowd out a document's other neighbours, and make its story look tight.
  const articles = articlesOf(documents, vectors, pairs);
  const fullest = articles.map(([at]) => vectors[at]);
  const articlePairs = articles.length === documents.length ? pairs : nearPairs(fullest, LEAST_SIMILARITY);
  const days = articles.map(([at]) => dayNumberOf(documents[at]));
  return averageLink(fullest, broadPairs(articlePairs, fullest, days), storyAffinity(days)).map((group) =>
    group.map((article) => articles[article]),
  );
}

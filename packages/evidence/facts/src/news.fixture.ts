import { annotationOf } from "@mas/experts";
import { sampleCluster } from "@mas/experts/testing";
import { facts } from "./facts.js";

/** Dated articles, each `[day or time, ...sentences]`, with their facts. A sentence is found by some of its words. */
export function news(...articles) {
  const flat = (text) => `(S ${text.replace(/[\w-]+(?:[,.]\d+)*|\S/g, " (X $&)")})`;
  const undated = sampleCluster(articles.map(([, ...sentences]) => sentences.map(flat)));
  const documents = undated.documents.map((document, at) => {
    const [moment] = articles[at];
    return { ...document, date: moment?.slice(0, 10), time: moment?.includes("T") ? moment : undefined };
  });
  const cluster = { ...undated, documents };
  const found = annotationOf(cluster, facts);
  const sentenceWith = (words) => cluster.sentences.find(({ text }) => text.includes(words));
  return {
    cluster,
    found,
    of: (words) => found.of(sentenceWith(words).id),
    stale: cluster.sentences.flatMap(({ id }) =>
      found.of(id).figures.flatMap(({ value, stale }) => (stale > 0 ? value : [])),
    ),
    /** As if the sentence were printed up to `cut`. */
    evidenceFor(words, cut) {
      const source = sentenceWith(words);
      const end = cut ? source.start + source.text.indexOf(cut) : source.end;
      return found.evidenceFor({ text: source.text, source, kept: [[source.start, end]], edits: [] });
    },
  };
}

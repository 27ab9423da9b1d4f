import type { Compression, ExampleCluster, Examples } from "@mas/experts";
import { countWords, type Document, MasError, type Parser, type RawSentence } from "@mas/tree";
import { alignCompression, alignSentences } from "./align.js";

export interface TrainingCluster {
  readonly corpus: string;
  readonly id: string;
  readonly documents: readonly Document[];
  readonly query?: string;
  readonly known?: readonly Document[];
  /** Summaries written by people. At least one. */
  readonly references: readonly string[];
}

/** A sentence, and a form of it with words deleted. */
export interface TrainingCompression {
  readonly corpus: string;
  readonly source: string;
  readonly shorter: string;
}

export interface TrainingData {
  readonly clusters?: readonly TrainingCluster[];
  readonly compressions?: readonly TrainingCompression[];
}

export interface ProgressOptions {
  readonly onProgress?: (progress: { readonly done: number; readonly total: number }) => void;
}

/** Parses and aligns the data, once for all the learners. A compression that does more than delete is left out. */
export async function prepareExamples(
  { clusters = [], compressions = [] }: TrainingData,
  parser: Parser,
  { onProgress }: ProgressOptions = {},
): Promise<Examples> {
  const bare = clusters.find(({ references }) => !references.some((text) => text.trim() !== ""));
  if (bare) {
    throw new MasError(
      "input",
      `The cluster "${bare.id}" has no reference summary. Give it one, or leave it out.`,
    );
  }
  const examples = { clusters: [] as ExampleCluster[], compressions: [] as Compression[] };
  const total = clusters.length + compressions.length;
  for (const [done, cluster] of clusters.entries()) {
    onProgress?.({ done, total });
    examples.clusters.push(await prepareCluster(cluster, parser));
  }
  for (const [done, { corpus, source, shorter }] of compressions.entries()) {
    onProgress?.({ done: clusters.length + done, total });
    const sentences = split(source, parser);
    if (sentences.length !== 1) continue;
    const kept = alignCompression(
      sentences[0].tokens,
      split(shorter, parser).flatMap(({ tokens }) => tokens),
    );
    if (kept) examples.compressions.push({ corpus, source: (await parser.parse(sentences))[0], kept });
  }
  return examples;
}

function split(text: string, parser: Parser): RawSentence[] {
  return parser.split([{ id: "text", text }]);
}

async function prepareCluster(cluster: TrainingCluster, parser: Parser): Promise<ExampleCluster> {
  const { corpus, id, documents, query = "", known = [] } = cluster;
  const texts = cluster.references.filter((text) => text.trim() !== "");
  const sentences = await parser.parse(parser.split(documents));
  const references = [];
  for (const text of texts) references.push(await parser.parse(split(text, parser)));
  return {
    corpus,
    id,
    documents,
    sentences,
    references,
    query: split(query, parser),
    known: parser.split(known),
    words: Math.round(countWords(texts.join(" ")) / texts.length),
    alignments: alignSentences(sentences, references.flat()),
  };
}

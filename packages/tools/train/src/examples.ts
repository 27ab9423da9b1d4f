import type { Compression, EditedCluster, ExampleCluster, Examples, LabelledCluster } from "@mas/experts";
import { prepare } from "@mas/pipeline";
import { countWords, type Document, MasError, type Parser, type RawSentence, type Sentence } from "@mas/tree";
import { alignCompression, alignSentences } from "./align.js";
import { withEditing } from "./edited.js";
import { type ClusterLabels, matchLabels } from "./labels.js";

export interface TrainingCluster {
  readonly corpus: string;
  readonly id: string;
  readonly documents: readonly Document[];
  readonly query?: string;
  readonly known?: readonly Document[];
  /** Summaries written by people. At least one, unless the cluster has labels. */
  readonly references: readonly string[];
  readonly labels?: ClusterLabels;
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
  const bare = clusters.find((cluster) => !cluster.labels && referencesOf(cluster).length === 0);
  const remedy = "Give it one, or leave it out";
  if (bare) throw new MasError("input", `The cluster "${bare.id}" has no reference summary. ${remedy}.`);
  const examples = {
    clusters: [] as ExampleCluster[],
    compressions: [] as Compression[],
    labelled: [] as LabelledCluster[],
    edited: [] as EditedCluster[],
  };
  const total = clusters.length + compressions.length;
  for (const [done, cluster] of clusters.entries()) {
    onProgress?.({ done, total });
    const { corpus, id, documents, query, known, labels } = cluster;
    const options = { parser, query, known, parseAll: true };
    const { reading } = await prepare(documents, { name: id, experts: [] }, options);
    const parsed = { ...reading, corpus, id, sentences: reading.sentences as Sentence[] };
    if (labels) {
      examples.labelled.push({ ...parsed, ...matchLabels(labels, corpus, parsed.sentences, parser) });
      examples.edited.push(withEditing(parsed, labels));
    }
    const texts = referencesOf(cluster);
    if (texts.length > 0)
      examples.clusters.push({ ...parsed, ...(await alignReferences(texts, parsed.sentences, parser)) });
  }
  for (const [done, { corpus, source, shorter }] of compressions.entries()) {
    onProgress?.({ done: clusters.length + done, total });
    const sentences = split(source, parser);
    if (sentences.length !== 1) continue;
    const tokens = split(shorter, parser).flatMap((sentence) => sentence.tokens);
    const kept = alignCompression(sentences[0].tokens, tokens);
    if (kept) examples.compressions.push({ corpus, source: (await parser.parse(sentences))[0], kept });
  }
  return examples;
}

/** For the models that need no parse, which can so learn from many more clusters. */
export async function prepareEdited(
  clusters: readonly TrainingCluster[],
  parser: Parser,
): Promise<EditedCluster[]> {
  const edited: EditedCluster[] = [];
  for (const { id, corpus, documents, query, known, labels } of clusters) {
    if (!labels) continue;
    const { reading } = await prepare(documents, { name: id, experts: [] }, { parser, query, known });
    edited.push(withEditing({ ...reading, id, corpus }, labels));
  }
  return edited;
}

function split(text: string, parser: Parser): RawSentence[] {
  return parser.split([{ id: "text", text }]);
}

function referencesOf({ references }: TrainingCluster): string[] {
  return references.filter((text) => text.trim() !== "");
}

async function alignReferences(
  texts: readonly string[],
  sentences: readonly Sentence[],
  parser: Parser,
): Promise<Pick<ExampleCluster, "references" | "words" | "alignments">> {
  const references = [];
  for (const text of texts) references.push(await parser.parse(split(text, parser)));
  return {
    references,
    words: Math.round(countWords(texts.join(" ")) / texts.length),
    alignments: alignSentences(sentences, references.flat()),
  };
}

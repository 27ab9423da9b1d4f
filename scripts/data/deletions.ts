import type { Parser } from "../../packages/base/tree/src/index.js";
import type { CutLabel, LabelledCluster } from "../../packages/running/experts/src/index.js";
import { matchLabels } from "../../packages/tools/train/src/labels.js";
import { DATA } from "./corpora.js";
import { trainingEvents } from "./left-out.js";
import { jsonLinesOf, linesOf } from "./lines.js";

/** A line of reading/briefings.jsonl: a shortlist, and the summary that an editor made of it. */
export interface EditorSummary {
  readonly corpus: string;
  readonly cluster: string;
  readonly sentences: readonly { readonly text: string; readonly shown?: string }[];
  readonly briefing: readonly { readonly sentence: number; readonly text: string }[];
}

/** A sentence, the characters that are deleted from it, and what a reader made of the rest. */
interface Deletion {
  readonly text: string;
  readonly spans: readonly (readonly [number, number])[];
  readonly mark: CutLabel["mark"];
}

/** Those of the clusters that are for measuring are `leftOut`. */
export async function readEditorSummaries(): Promise<Record<"training" | "leftOut", EditorSummary[]>> {
  const all = jsonLinesOf<EditorSummary>(DATA, "reading/briefings.jsonl");
  const events = new Set((await trainingEvents()).map(({ id }) => id));
  const mayTrain = ({ corpus, cluster }: EditorSummary): boolean =>
    corpus === "events" ? events.has(cluster) : corpus !== "tac2010";
  return { training: all.filter(mayTrain), leftOut: all.filter((each) => !mayTrain(each)) };
}

/** Each line of the summary, with the sentence as the editor saw it. */
export function editedLines({ sentences, briefing }: EditorSummary): { source: string; line: string }[] {
  return briefing.map(({ sentence, text }) => ({
    source: sentences[sentence].shown ?? sentences[sentence].text,
    line: text,
  }));
}

/** Sentences of our own under labels/, each with its deleted words in braces. */
function inventedDeletions(file: string, mark: CutLabel["mark"]): Deletion[] {
  return linesOf("labels", file).map((line) => {
    const parts = line.split(/[{}]/);
    const endOf = (count: number): number => parts.slice(0, count).join("").length;
    const spans = parts.flatMap((_, at): [number, number][] =>
      at % 2 === 1 ? [[endOf(at), endOf(at + 1)]] : [],
    );
    return { text: parts.join(""), spans, mark };
  });
}

/** Rows of `[cluster, sentence, spans, mark]` under labels/, where `sentence` is a position in the cluster's shortlist. */
function markedDeletions(file: string): (summary: EditorSummary) => Deletion[] {
  const rows = jsonLinesOf<[string, number, Deletion["spans"], Deletion["mark"]]>("labels", file);
  return ({ cluster, sentences }) =>
    rows
      .filter(([id]) => id === cluster)
      .map(([, at, spans, mark]) => ({ text: sentences[at].text, spans, mark }));
}

/** Only the labelled sentences are needed, so each stands as a document. */
async function clusterOf(
  { corpus, cluster }: Pick<EditorSummary, "corpus" | "cluster">,
  lines: readonly { source: string; line: string }[],
  deletions: readonly Deletion[],
  parser: Parser,
): Promise<LabelledCluster> {
  const texts = [...new Set([...lines.map(({ source }) => source), ...deletions.map(({ text }) => text)])];
  const documents = texts.map((text, at) => ({ id: String(at), text }));
  const place = (text: string) => ({ document: String(texts.indexOf(text)), text });
  const sentences = await parser.parse(parser.split(documents));
  const label = { grade: 2, fact: null, dangles: false, superseded: false };
  const given = {
    sentences: lines.map(({ source }) => ({ ...place(source), ...label })),
    briefing: lines.map(({ line }, sentence) => ({ sentence, text: line })),
    cuts: deletions.map((deletion) => ({ ...deletion, ...place(deletion.text) })),
  };
  const reading = { documents, sentences, query: [], known: [], words: 100 };
  return { id: cluster, corpus, ...reading, ...matchLabels(given, corpus, sentences, parser) };
}

/** What `guards` learns from: the editor's lines, false lines made from news, and invented lines of both kinds. */
export async function guardExamples(parser: Parser): Promise<LabelledCluster[]> {
  const falseLines = markedDeletions("deletions-false.jsonl");
  const clusters: LabelledCluster[] = [];
  for (const each of (await readEditorSummaries()).training)
    clusters.push(await clusterOf(each, editedLines(each), falseLines(each), parser));
  const invented = [
    ...inventedDeletions("deletions-false.txt", "unfaithful"),
    ...inventedDeletions("deletions-sound.txt", "acceptable"),
  ];
  for (const [at, deletion] of invented.entries())
    clusters.push(await clusterOf({ corpus: "invented", cluster: `invented-${at}` }, [], [deletion], parser));
  return clusters;
}

/** What `cuts` learns from: cuts that the trimmer could make, each with a mark. */
export async function cutExamples(parser: Parser): Promise<LabelledCluster[]> {
  const marked = markedDeletions("cuts.jsonl");
  const clusters: LabelledCluster[] = [];
  for (const each of (await readEditorSummaries()).training)
    clusters.push(await clusterOf(each, [], marked(each), parser));
  return clusters.filter(({ sentences }) => sentences.length > 0);
}

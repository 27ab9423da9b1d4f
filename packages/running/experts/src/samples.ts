import {
  buildForest,
  countWords,
  type Document,
  headChild,
  isPunctuation,
  type RewritePlan,
  type Sentence,
  sentenceFromBrackets,
  type Tree,
} from "@mas/tree";
import type {
  Cluster,
  Compression,
  CutLabel,
  EditedCluster,
  ExampleCluster,
  Examples,
  LabelledCluster,
  MarkedDraft,
  SentenceLabel,
} from "./contract.js";

export interface SampleOptions {
  readonly words?: number;
  /** One bracketed tree for each sentence. */
  readonly query?: readonly string[];
  readonly known?: readonly string[];
  /** The day on which every document came out. */
  readonly date?: string;
}

/**
 * A cluster for tests. Each document is a list of bracketed trees, one paragraph each. Any one child
 * of a phrase can be deleted, unless it is the head.
 */
export function sampleCluster(trees: readonly (readonly string[])[], options: SampleOptions = {}): Cluster {
  const { words = 100, query = [], known = [], date } = options;
  const { documents, sentences } = read(trees, date);
  const forests = sentences.map((sentence) => buildForest(sentence, { plansFor: singleCuts }));
  const [asked, seen] = [query, known].map((brackets) => read([brackets]).sentences);
  return { documents, sentences, forests, words, query: asked, known: seen };
}

function read(
  trees: readonly (readonly string[])[],
  date?: string,
): { documents: Document[]; sentences: Sentence[] } {
  const sentences: Sentence[] = [];
  const documents = trees.map((paragraphs, at): Document => {
    const document = `document-${at + 1}`;
    let text = "";
    for (const [index, brackets] of paragraphs.entries()) {
      const place = { id: sentences.length, document, index, paragraph: index };
      const sentence = sentenceFromBrackets(brackets, place);
      const shift = <Span extends { start: number; end: number }>(span: Span): Span => ({
        ...span,
        start: span.start + text.length,
        end: span.end + text.length,
      });
      sentences.push({ ...shift(sentence), tokens: sentence.tokens.map(shift) });
      text += `${sentence.text}\n\n`;
    }
    return { id: document, text, date };
  });
  return { documents, sentences };
}

function singleCuts(tree: Tree): RewritePlan[] {
  return tree.children
    .filter((child) => !isPunctuation(child) && child !== headChild(tree))
    .map((child) => ({
      rule: `${tree.label} without ${child.label}`,
      kind: "deletion",
      parts: tree.children.filter((other) => other !== child),
    }));
}

const PLACES = ["Oxley", "Brandt", "Tallow", "Wexmoor", "Pralin", "Lowick", "Halden", "Orrin"];
const EVENTS = ["flood", "fire", "storm"];

/** Invented articles about one event. */
export function sampleArticles(place = PLACES[0], event = EVENTS[0]): string[][] {
  const town = `(PP (IN in) (NP (NNP ${place})))`;
  const lead = (verb: string): string =>
    `(S (NP (DT A) (JJ sudden) (NN ${event})) (VP (VBD ${verb}) (NP (CD 40) (NNS homes)) ${town} (PP (IN on) (NP (NNP Monday)))) (. .))`;
  const rest = [
    `(S (NP (NNP Mayor) (NNP Ada) (NNP Lund)) (VP (VBD said) (SBAR (S (NP (NNS repairs)) (VP (MD will) (VP (VB cost) (NP (QP ($ $) (CD 3) (CD million)))))))) (. .))`,
    `(S (\`\` “) (S (NP (PRP We)) (VP (VBD were) (RB not) (ADJP (JJ ready)))) (, ,) ('' ”) (NP (PRP she)) (VP (VBD said)) (. .))`,
    `(S (CC But) (NP (NNP Lund)) (VP (VBD said) (SBAR (S (NP (DT the) (NN school)) (VP (VBD stayed) (ADJP (JJ open)))))) (. .))`,
  ];
  return ["damaged", "damaged", "destroyed"].map((verb) => [lead(verb), ...rest]);
}

/** The words that the lead can do without. */
const SPARE = ["sudden", "on", "Monday"];

function compressed(source: Sentence, dropped: readonly string[]): Compression {
  return { corpus: "sample", source, kept: source.tokens.map(({ text }) => !dropped.includes(text)) };
}

/** Invented training data: enough to train on, though not to learn much. */
export function sampleExamples(): Examples {
  const clusters = PLACES.flatMap((place) =>
    EVENTS.map((event): ExampleCluster => {
      const articles = sampleArticles(place, event);
      const { documents, sentences } = read(articles);
      const reference = read([[articles[0][0], articles[0][1]]]).sentences;
      const alignments = sentences
        .filter((source) => source.index === 0)
        .map((source) => ({ source, reference: reference[0] }));
      const reading = { documents, sentences, query: [], known: [], words: 100 };
      return { ...reading, id: `${place}-${event}`, corpus: "sample", references: [reference], alignments };
    }),
  );
  const compressions = clusters.flatMap(({ sentences }, at) =>
    sentences.map((source) => compressed(source, at % 3 === 0 ? [] : [...SPARE, "But"])),
  );
  const labelled = clusters.map(withLabels);
  return { clusters, compressions, labelled, edited: labelled.map(withDrafts) };
}

/** The labels of each article's four sentences. */
const LABELS: readonly SentenceLabel[] = [
  { grade: 3, fact: "damage", dangles: false, superseded: false },
  { grade: 2, fact: "cost", dangles: false, superseded: false },
  { grade: 0, fact: "readiness", dangles: true, superseded: false },
  { grade: 1, fact: "school", dangles: true, superseded: false },
];

/** The editor prints an article's first two sentences. The lead can spare "sudden" and its day, but not its place. */
function withLabels(cluster: ExampleCluster): LabelledCluster {
  const { sentences } = cluster;
  const cutsOf = ({ id }: Sentence): CutLabel[] => [
    { sentence: id, dropped: [1], mark: "welcome" },
    { sentence: id, dropped: [6, 7], mark: "needed" },
    { sentence: id, dropped: [8, 9], mark: "acceptable" },
  ];
  return {
    ...cluster,
    labels: new Map(sentences.map(({ id, index }) => [id, LABELS[index]])),
    briefing: sentences.slice(0, 2).map((source) => compressed(source, SPARE)),
    cuts: [
      ...sentences.filter(({ index }) => index === 0).flatMap(cutsOf),
      ...sentences
        .filter(({ text }) => text.startsWith("But"))
        .map(({ id }): CutLabel => ({ sentence: id, dropped: [0], mark: "welcome" })),
    ],
  };
}

/** Readers like the editor's two sentences, and fault a draft that tells the lead twice or opens with chatter. */
function withDrafts(cluster: LabelledCluster): EditedCluster {
  const { sentences } = cluster;
  const lines = sentences.map((sentence) => ({ sentence, words: countWords(sentence.text) }));
  const marked = (ids: number[], score: number, faults: MarkedDraft["faults"]): MarkedDraft => ({
    lines: ids.map((id) => lines[id]),
    words: 25,
    score,
    sitting: "only",
    faults,
  });
  return {
    ...cluster,
    offered: sentences,
    briefing: lines.slice(0, 2).map((line) => ({
      ...line,
      alternatives: sentences.filter(
        (other) => other !== line.sentence && other.index === line.sentence.index,
      ),
    })),
    drafts: [marked([0, 1], 5, {}), marked([0, 8], 2, { R: [1] }), marked([2, 1], 1, { D: [0], O: [] })],
  };
}

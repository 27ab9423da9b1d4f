import type { ReadOptions } from "../options.js";
import { refusal } from "../refusal.js";
import { jsonLines } from "./lines.js";

/** A reader's judgements of some sentences of a cluster, and an editor's summary made from them. */
export interface ClusterLabels {
  /** The id of the cluster. */
  readonly cluster: string;
  readonly sentences: readonly {
    readonly document: string;
    readonly text: string;
    readonly grade?: number;
    readonly fact: string | null;
    readonly dangles: boolean;
    readonly superseded: boolean;
  }[];
  readonly briefing: readonly {
    readonly sentence: number;
    readonly text: string;
    readonly alternatives?: readonly number[];
  }[];
  readonly cuts: readonly {
    readonly document: string;
    readonly text: string;
    readonly spans: readonly (readonly [number, number])[];
    readonly mark: (typeof MARKS)[number];
  }[];
  /** One for each row of drafts, which were marked side by side. */
  readonly sittings: readonly { readonly words: number; readonly drafts: readonly MarkedDraft[] }[];
}

interface MarkedDraft {
  readonly sentences: readonly {
    readonly document: string;
    readonly source: string;
    readonly text: string;
  }[];
  readonly score: number;
  readonly faults: string;
}

function isMarkedDraft(draft: MarkedDraft): boolean {
  return (
    Number.isFinite(draft?.score) &&
    typeof draft.faults === "string" &&
    Array.isArray(draft.sentences) &&
    draft.sentences.every((each) =>
      [each?.document, each?.source, each?.text].every((field) => typeof field === "string"),
    )
  );
}

const MARKS = ["welcome", "acceptable", "needed", "ungrammatical", "unfaithful"] as const;

function isLabels({ cluster, sentences, briefing, cuts, sittings }: ClusterLabels): boolean {
  return (
    typeof cluster === "string" &&
    Array.isArray(sentences) &&
    sentences.every(
      (label) =>
        typeof label?.document === "string" &&
        typeof label.text === "string" &&
        [undefined, 0, 1, 2, 3].includes(label.grade),
    ) &&
    Array.isArray(briefing) &&
    briefing.every(
      (line) =>
        typeof line?.text === "string" &&
        Array.isArray(line.alternatives ?? []) &&
        [line.sentence, ...(line.alternatives ?? [])].every((at) => sentences[at] !== undefined),
    ) &&
    Array.isArray(cuts) &&
    cuts.every(
      (cut) =>
        typeof cut?.text === "string" &&
        MARKS.includes(cut.mark) &&
        Array.isArray(cut.spans) &&
        cut.spans.every(Array.isArray),
    ) &&
    sittings.every(({ words, drafts }) => words > 0 && Array.isArray(drafts) && drafts.every(isMarkedDraft))
  );
}

/** One cluster's labels a line. What several files or lines say of one cluster is joined. */
export async function readLabels(
  paths: readonly string[],
  options: ReadOptions = {},
): Promise<Map<string, ClusterLabels>> {
  const byCluster = new Map<string, ClusterLabels>();
  for (const path of paths) {
    for await (const { place, parse } of jsonLines(path, options.encoding)) {
      const { drafts, words = 100, ...rest } = { ...(parse() as { drafts?: unknown; words?: unknown }) };
      const row = {
        sentences: [],
        briefing: [],
        cuts: [],
        ...rest,
        sittings: drafts === undefined ? [] : [{ words, drafts }],
      } as unknown as ClusterLabels;
      if (!isLabels(row)) {
        throw refusal(
          place,
          'these are not labels. Write {"cluster", "sentences": [{"document", "text", "grade"}], "briefing": [{"sentence", "text"}]}, {"cluster", "cuts": [{"document", "text", "spans", "mark"}]} or {"cluster", "drafts": [{"sentences": [{"document", "source", "text"}], "score", "faults"}]}.',
        );
      }
      byCluster.set(row.cluster, joined(byCluster.get(row.cluster), row));
    }
  }
  return byCluster;
}

function joined(earlier: ClusterLabels | undefined, row: ClusterLabels): ClusterLabels {
  const { sentences = [], briefing = [], cuts = [], sittings = [] } = earlier ?? {};
  const added = row.sentences.map((label) => ({
    ...label,
    fact: label.fact ?? null,
    dangles: label.dangles === true,
    superseded: label.superseded === true,
  }));
  const lines = row.briefing.map((line) => ({
    ...line,
    sentence: line.sentence + sentences.length,
    alternatives: line.alternatives?.map((at) => at + sentences.length),
  }));
  return {
    cluster: row.cluster,
    sentences: [...sentences, ...added],
    briefing: briefing.length > 0 ? briefing : lines,
    cuts: [...cuts, ...row.cuts],
    sittings: [...sittings, ...row.sittings],
  };
}

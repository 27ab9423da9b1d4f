import type { ReadOptions } from "../options.js";
import { refusal } from "../refusal.js";
import type { LabelRow } from "./label-row.js";
import { jsonLines } from "./lines.js";

/** A reader's judgements of some sentences of a cluster, and an editor's summary made from them. */
export interface ClusterLabels extends Readonly<Omit<LabelRow, "words" | "drafts">> {
  /** One for each row of drafts, which were marked side by side. */
  readonly sittings: readonly Required<Pick<LabelRow, "words" | "drafts">>[];
}

const NOT_LABELS =
  'these are not labels. Write {"cluster", "sentences": [{"document", "text", "grade"}], "briefing": [{"sentence", "text"}]}, {"cluster", "cuts": [{"document", "text", "spans", "mark"}]} or {"cluster", "drafts": [{"sentences": [{"document", "source", "text"}], "score", "faults"}]}.';

/** One cluster's labels a line. What several files or lines say of one cluster is joined. */
export async function readLabels(
  paths: readonly string[],
  options: ReadOptions = {},
): Promise<Map<string, ClusterLabels>> {
  // Only training needs it, so other commands start without it.
  const { LABEL_ROW } = await import("./label-row.js");
  const byCluster = new Map<string, ClusterLabels>();
  for (const path of paths) {
    for await (const { place, parse } of jsonLines(path, options.encoding)) {
      const { data: row, error } = LABEL_ROW.safeParse(parse());
      const named = row?.briefing.flatMap(({ sentence, alternatives }) => [sentence, ...alternatives]);
      if (!row || named?.some((at) => !row.sentences[at])) throw refusal(place, NOT_LABELS, error);
      byCluster.set(row.cluster, joined(byCluster.get(row.cluster), row));
    }
  }
  return byCluster;
}

function joined(earlier: ClusterLabels | undefined, { words, drafts, ...row }: LabelRow): ClusterLabels {
  const { sentences = [], briefing = [], cuts = [], sittings = [] } = earlier ?? {};
  const lines = row.briefing.map((line) => ({
    ...line,
    sentence: line.sentence + sentences.length,
    alternatives: line.alternatives.map((at) => at + sentences.length),
  }));
  return {
    cluster: row.cluster,
    sentences: [...sentences, ...row.sentences],
    briefing: briefing.length > 0 ? briefing : lines,
    cuts: [...cuts, ...row.cuts],
    sittings: drafts ? [...sittings, { words, drafts }] : sittings,
  };
}

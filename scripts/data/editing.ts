import { join } from "node:path";
import { readLabels } from "../../packages/base/read/src/node.js";
import type { Document, Span } from "../../packages/base/tree/src/index.js";
import type { ClusterLabels, TrainingCluster } from "../../packages/tools/train/src/index.js";
import { type Corpus, DATA, loadCorpora } from "./corpora.js";
import { trainingEvents } from "./left-out.js";
import { jsonLinesOf } from "./lines.js";

/** A row of labels/marks.jsonl. A line is its document, the sentence's span, and the spans that were cut from it or reworded. */
export interface Sitting {
  readonly cluster: string;
  readonly words: number;
  readonly drafts: readonly {
    readonly lines: readonly (readonly [document: string, sentence: Span, ...cuts: Span[]])[];
    readonly score: number;
    readonly faults: string;
  }[];
}

export const OWN_MARKS = "labels/marks.jsonl";

/** Puts the articles' words back into marks that hold only offsets. */
function withText(
  { words, drafts }: Sitting,
  documents: readonly Document[],
): Required<ClusterLabels>["sittings"][number] {
  const quoted = ([document, [start, end], ...cuts]: Sitting["drafts"][number]["lines"][number]) => {
    const { text } = documents.find(({ id }) => id === document) as Document;
    const resumes = [start, ...cuts.map(([, to]) => to)];
    const kept = resumes.map((from, at) => text.slice(from, cuts[at]?.[0] ?? end));
    return { document, source: text.slice(start, end), text: kept.join("") };
  };
  return { words, drafts: drafts.map(({ lines, ...mark }) => ({ ...mark, sentences: lines.map(quoted) })) };
}

/**
 * The clusters for the picker and for the judge. They are apart, since the judge must see the picker as it is on
 * text that it was not trained on. Those with sentence labels go to the picker, and the other marked ones to the judge.
 * Only tac2009 goes to both, as neither can do without its stories of many days.
 */
export async function editedClusters(
  corpora: readonly Corpus[],
): Promise<Record<"briefings" | "marks", TrainingCluster[]>> {
  const [graded, briefings, marks] = await Promise.all(
    ["labels", "briefings", "marks"].map((name) => readLabels([join(DATA, `reading/${name}.jsonl`)])),
  );
  const own = jsonLinesOf<Sitting>(OWN_MARKS);
  const split = { briefings: [] as TrainingCluster[], marks: [] as TrainingCluster[] };
  for (const cluster of [...(await loadCorpora(corpora)), ...(await trainingEvents())]) {
    const { id, documents } = cluster;
    const sittings = [
      ...(marks.get(id)?.sittings ?? []),
      ...own.filter((sitting) => sitting.cluster === id).map((sitting) => withText(sitting, documents)),
    ];
    const { sentences = [], briefing = [] } = briefings.get(id) ?? {};
    const isMarked = sittings.length > 0 && !graded.has(id);
    if (isMarked || (sittings.length > 0 && cluster.corpus === "tac2009"))
      split.marks.push({ ...cluster, labels: { sentences: [], briefing: [], sittings } });
    if (!isMarked && briefing.length > 0)
      split.briefings.push({
        ...cluster,
        labels: { sentences: [...sentences, ...(graded.get(id)?.sentences ?? [])], briefing },
      });
  }
  return split;
}

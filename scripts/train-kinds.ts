// Learns what matters in abstracts, threads, meetings and reviews, for @mas/expert-kinds.
import { splitSentences } from "../packages/base/parser/src/index.js";
import type { Kind } from "../packages/base/tree/src/index.js";
import { type Example, train } from "../packages/default/expert-kinds/src/train.js";
import { clustersIn } from "./data/corpora.js";
import { jsonLinesOf } from "./data/lines.js";
import { saveModel } from "./data/save.js";

type Grade = [document: string, start: number, grade: number];

const FILES = { paper: "abstracts", thread: "threads", meeting: "meetings", reviews: "reviews" };
const labels = jsonLinesOf<{ kind: Kind; cluster: string; sentences: Grade[] }>("labels/kinds.jsonl");

/** The first cluster, the third and so on. The others are for measuring. */
async function examplesOf(kind: string, file: string): Promise<Example[]> {
  const clusters = (await clustersIn(`genres/${file}.jsonl`)).filter((_, at) => at % 2 === 0);
  return clusters.map(({ id, documents, references: texts }) => {
    const graded = labels.find((label) => label.kind === kind && label.cluster === id)?.sentences ?? [];
    const sentences = splitSentences(documents);
    const grades = sentences.map(
      (own) => graded.find(([document, start]) => document === own.document && start === own.start)?.[2],
    );
    const references = texts
      .map((text) => [{ id, text }])
      .map((own) => ({ documents: own, sentences: splitSentences(own) }));
    return { id, documents, sentences, grades, references };
  });
}

const model: Record<string, unknown> = {};
for (const [kind, file] of Object.entries(FILES))
  model[kind] = train(await examplesOf(kind, file), kind as Kind);
const terms =
  "SciTLDR (Cachola et al., 2020; Apache-2.0), ConvoSumm (Fabbri et al., 2021; CC BY-SA 4.0), QMSum (Zhong et al., 2021; MIT) and FewSum (Bražinskas et al., 2020; MIT). The sentences are model-labelled.";
saveModel("expert-kinds", { name: "kinds", trainedOn: Object.values(FILES), terms, scores: {}, model });

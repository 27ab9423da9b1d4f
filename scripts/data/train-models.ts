import type { Parser } from "../../packages/base/tree/src/index.js";
import type { Examples } from "../../packages/running/experts/src/index.js";
import { withFlatTree } from "../../packages/running/pipeline/src/index.js";
import type { ModelSource } from "../../packages/running/summarize/src/index.js";
import { prepareEdited, prepareExamples, trainModel } from "../../packages/tools/train/src/index.js";
import { loadCorpora } from "./corpora.js";
import { editedClusters } from "./editing.js";
import { trainingEvents } from "./left-out.js";
import type { ShippedModel } from "./shipped-models.js";

async function unparsedExamples({ corpora, learnsFrom }: ShippedModel, parser: Parser): Promise<Examples> {
  if (learnsFrom && learnsFrom !== "words") {
    const { briefings, marks } = await editedClusters(corpora);
    // A picker that sees no words has less to learn, so a third of the briefings is taken.
    const both = [...briefings.filter((_, at) => at % 3 === 0), ...marks];
    const edited = await prepareEdited({ briefings, marks, both }[learnsFrom], parser);
    return { clusters: [], compressions: [], edited };
  }
  const clusters = (await loadCorpora(corpora)).map((cluster) => ({ ...cluster, labels: undefined }));
  const flatParser: Parser = { ...parser, parse: async (sentences) => sentences.map(withFlatTree) };
  return prepareExamples({ clusters }, flatParser);
}

/** Trains each model on its own corpora, in order. A later one sees those before it. */
export async function* trainModels(
  wanted: readonly ShippedModel[],
  parser: Parser,
): AsyncGenerator<ShippedModel & ModelSource> {
  const corpora = [...new Set(wanted.flatMap(({ corpora, learnsFrom }) => (learnsFrom ? [] : corpora)))];
  const events = wanted.some(({ withEvents }) => withEvents) ? await trainingEvents() : [];
  const all = [...(await loadCorpora(corpora)), ...events.filter(({ references }) => references.length > 0)];
  const { clusters, compressions, labelled = [] } = await prepareExamples({ clusters: all }, parser);
  const models: Record<string, ModelSource> = {};
  for (const model of wanted) {
    const { name, terms } = model;
    const isOwn = ({ corpus }: { readonly corpus: string }): boolean =>
      model.corpora.some((each) => each === corpus) || (corpus === "events" && model.withEvents === true);
    const examples = model.learnsFrom
      ? await unparsedExamples(model, parser)
      : {
          clusters: clusters.filter(isOwn),
          labelled: (await model.labelled?.(parser)) ?? labelled.filter(isOwn),
          compressions,
        };
    const file = await trainModel(model.component ?? name, examples, { terms, parser, models });
    models[name] = { json: `${JSON.stringify(file)}\n`, source: `${name}.json` };
    yield { ...model, ...models[name] };
  }
}

import type { ModelSource } from "../../packages/summarize/src/index.js";
import type { Parser } from "../../packages/tree/src/index.js";
import type { Corpus } from "./corpora.js";
import { SHIPPED_MODELS } from "./shipped-models.js";
import { trainModels } from "./train-models.js";

/** Retrains, without this corpus, every shipped model that learned from it. */
export async function modelsWithout(heldOut: Corpus, parser: Parser): Promise<Record<string, ModelSource>> {
  const wanted = SHIPPED_MODELS.filter(({ corpora }) => corpora.includes(heldOut)).map((model) => {
    const rest = model.corpora.filter((corpus) => corpus !== heldOut);
    // The first paper's models learn from tac2009 alone. Its successor stands in for it.
    return { ...model, corpora: rest.length > 0 ? rest : (["tac2010"] as const) };
  });
  const models: Record<string, ModelSource> = {};
  for await (const { name, json, source } of trainModels(wanted, parser)) models[name] = { json, source };
  return models;
}

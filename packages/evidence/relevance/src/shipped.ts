import type { BinaryModel } from "@mas/experts";
import { MasError, type ModelFile } from "@mas/tree";
import { type RelevanceModel, readModel } from "./model-file.js";
import type { Phrasing } from "./question.js";

export type LazyModel = BinaryModel<ModelFile<RelevanceModel>>;

let loading: Promise<ModelFile<RelevanceModel>> | undefined;

async function bytesAt(url: URL): Promise<Uint8Array> {
  // Node's fetch reads no files, and a browser's bundle must import nothing of Node's.
  if (url.protocol === "file:") return process.getBuiltinModule("fs/promises").readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function load(): Promise<ModelFile<RelevanceModel>> {
  // Vite sees this expression and copies the file.
  const url = new URL("../models/relevance.bin", import.meta.url);
  const bytes = await bytesAt(url).catch((cause: NodeJS.ErrnoException) => {
    // A connection may come back, so a failure is not remembered.
    loading = undefined;
    const remedy = url.protocol === "file:" ? "Install mas again" : "Check the connection, and try again";
    const problem = `Cannot load the model for questions, ${url} (${cause.code ?? cause.message})`;
    throw new MasError("model", `${problem}. ${remedy}.`, { cause });
  });
  return readModel(bytes, String(url));
}

export const shippedModel: LazyModel = { load: () => (loading ??= load()) };

export async function loadWhole(lazy: LazyModel): Promise<Required<RelevanceModel>> {
  const { model } = await lazy.load();
  return { ...model, phrasing: model.phrasing ?? ((await shippedModel.load()).model.phrasing as Phrasing) };
}

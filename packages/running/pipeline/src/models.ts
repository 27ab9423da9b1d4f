import type { Annotator, Component } from "@mas/experts";
import { MasError, openModelFile } from "@mas/tree";

/** A model file, and how errors should name it. */
export interface ModelSource {
  /** The text of `NAME.json`. Empty for a binary model. */
  readonly json: string;
  /** The contents of `NAME.bin`. */
  readonly bytes?: Uint8Array;
  readonly source: string;
}

/** Model files to use in place of the shipped ones, by the model's name. */
export type Models = Readonly<Record<string, ModelSource>>;

type ModelOwner<Model> = Omit<Component<Model>, "version"> & Pick<Annotator<unknown, Model>, "openBinary">;

const opened = new WeakMap<ModelSource, { owner: unknown; model: unknown }>();

/** The user's model for this component, or else the one that it ships with. A batch opens each file once. */
export function modelFor<Model>(owner: ModelOwner<Model>, models: Models | undefined): Model {
  if (!models || !Object.hasOwn(models, owner.name)) return owner.model;
  const file = models[owner.name];
  if (opened.get(file)?.owner !== owner) opened.set(file, { owner, model: open(owner, file) });
  return opened.get(file)?.model as Model;
}

function open<Model>(owner: ModelOwner<Model>, { json, bytes, source }: ModelSource): Model {
  const { name, checkModel, openBinary, modelFormat, migrate } = owner;
  if (bytes && openBinary) return openBinary(bytes, source);
  if (bytes || (openBinary && !checkModel)) {
    throw new MasError("model", `${source} is not the kind of file that "mas train ${name}" writes.`);
  }
  if (!checkModel) return owner.model;
  return openModelFile(json, name, checkModel, source, { format: modelFormat, migrate }).model;
}

import { MasError } from "./error.js";

/** What every model file says about itself. */
export interface Manifest {
  /** Each model counts its own formats, from 1. */
  readonly formatVersion: number;
  /** What the model is for: `parser`, `qtsg`, `weights` or an expert's name. */
  readonly name: string;
  /** The version of the package that trained it. */
  readonly version: string;
  readonly trainedOn: readonly string[];
  /** The terms of the training data. */
  readonly terms: string;
  readonly scores: Readonly<Record<string, number>>;
}

export interface ModelFile<Model = unknown> extends Manifest {
  readonly model: Model;
}

export function makeModelFile<Model>(
  contents: Omit<ModelFile<Model>, "formatVersion">,
  formatVersion = 1,
): ModelFile<Model> {
  return { formatVersion, ...contents };
}

/**
 * Opens the JSON text of the model called `name`. `check` throws if the model is malformed.
 * `source` names the file in errors. An older model is brought up to `format`, one `migrate` at a time.
 */
export function openModelFile<Model>(
  json: string,
  name: string,
  check: (model: unknown) => Model,
  source: string,
  { format = 1, migrate }: { format?: number; migrate?: (model: unknown, from: number) => unknown } = {},
): ModelFile<Model> {
  const refuse = (problem: string, cause?: unknown): MasError =>
    new MasError("model", `${source} ${problem}.`, { cause });
  const damaged = `is damaged. Restore it, or make it again with "mas train ${name}"`;
  let file: ModelFile | null;
  try {
    file = JSON.parse(json);
  } catch (cause) {
    throw refuse(damaged, cause);
  }
  if (!file || !Number.isInteger(file.formatVersion) || file.formatVersion < 1) throw refuse(damaged);
  if (file.formatVersion > format) {
    throw refuse(
      `has model format ${file.formatVersion}, and this release reads up to ${format}. Upgrade mas`,
    );
  }
  if (typeof file.name !== "string") throw refuse(damaged);
  if (file.name !== name) throw refuse(`holds the ${JSON.stringify(file.name)} model, not "${name}"`);
  try {
    let { model } = file;
    for (let from = file.formatVersion; from < format; from++) model = migrate?.(model, from);
    return { ...file, formatVersion: format, model: check(model) };
  } catch (cause) {
    throw refuse(damaged, cause);
  }
}

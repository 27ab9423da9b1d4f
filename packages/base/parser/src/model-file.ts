// A parser's file is a network's file whose sections are the sorted feature keys, then the tensors.
import { readNetworkFile, type Sections, type Tensor, writeNetworkFile } from "@mas/network";
import { type Manifest, type ModelFile, makeModelFile } from "@mas/tree";
import { buildNetwork, type Shape } from "./network/network.js";
import type { Irregulars } from "./text/lemmas.js";

export interface Header {
  readonly shape: Shape;
  /** Chains of phrase labels from the top down, such as "S VP". The first is empty: no phrase. */
  readonly labels: readonly string[];
  readonly tags: readonly string[];
  readonly featureCount: number;
  readonly irregulars: Irregulars;
  /** The power to which the network's own estimate is raised, to give a confidence. */
  readonly caution: number;
}

export interface Model extends Header {
  readonly keys: Uint32Array;
  /** A row for each key. */
  readonly embeddings: Tensor;
  /** In the order of `buildNetwork`. */
  readonly tensors: readonly Tensor[];
}

const KIND = { name: "parser", magic: "MASP" };

export function writeModel(manifest: Omit<Manifest, "formatVersion" | "name">, model: Model): Uint8Array {
  const { keys, embeddings, tensors, ...header } = model;
  const file = makeModelFile({ name: KIND.name, ...manifest, model: header });
  return writeNetworkFile(KIND, file, [keys, embeddings, ...tensors]);
}

/** `source` names the file in errors. */
export function readModel(bytes: Uint8Array | ArrayBuffer, source: string): ModelFile<Model> {
  return readNetworkFile(KIND, bytes, source, (header, sections) => readSections(header as Header, sections));
}

function readSections(header: Header, sections: Sections): Model {
  const keys = sections.integers(header.featureCount);
  const embeddings = sections.tensor(header.featureCount, header.shape.embedding);
  const tensors: Tensor[] = [];
  buildNetwork(
    header.shape,
    header.labels.length + header.tags.length,
    (rows, columns) => tensors.push(sections.tensor(rows, columns)),
    (length) => tensors.push(sections.tensor(1, length)),
  );
  return { ...header, keys, embeddings, tensors };
}

// A model file is: "MASP", a checksum of the rest, the length of the header, the header (a manifest as
// JSON), the sorted feature keys, then the tensors. A tensor is a float scale for each row, then its
// values as signed bytes. Numbers are little-endian and sections start at multiples of 4 bytes.
import { type Manifest, MasError, type ModelFile, makeModelFile, openModelFile } from "@mas/tree";
import { buildNetwork, type Shape } from "./network/network.js";
import type { Irregulars } from "./text/lemmas.js";

export interface Tensor {
  readonly rows: number;
  readonly columns: number;
  readonly scales: Float32Array;
  readonly values: Int8Array;
}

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

const MAGIC = 0x5053414d;
const PREFIX_BYTES = 12;

export function quantize(floats: Float32Array, rows: number, columns: number): Tensor {
  const scales = new Float32Array(rows);
  const values = new Int8Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    const source = floats.subarray(row * columns, (row + 1) * columns);
    scales[row] = source.reduce((peak, value) => Math.max(peak, Math.abs(value)), 1e-9) / 127;
    values.set(
      source.map((value) => Math.round(value / scales[row])),
      row * columns,
    );
  }
  return { rows, columns, scales, values };
}

/** Adds one row of a tensor to `out`, from `offset` on. */
export function addRow(
  { columns, scales, values }: Tensor,
  row: number,
  out: Float32Array,
  offset: number,
): void {
  const scale = scales[row];
  for (let column = 0; column < columns; column++)
    out[offset + column] += scale * values[row * columns + column];
}

/** FNV-1a over whole words: a change to any one of them changes the result. */
function checksum(buffer: ArrayBuffer): number {
  const words = new Int32Array(buffer, 8);
  let sum = 0x811c9dc5 | 0;
  for (let at = 0; at < words.length; at++) sum = Math.imul(sum ^ words[at], 0x01000193);
  return sum >>> 0;
}

export function writeModel(manifest: Omit<Manifest, "formatVersion" | "name">, model: Model): Uint8Array {
  const { keys, embeddings, tensors, ...header } = model;
  const json = new TextEncoder().encode(
    JSON.stringify(makeModelFile({ name: "parser", ...manifest, model: header })),
  );
  const padding = new Uint8Array(-json.length & 3);
  const sections = [
    json,
    padding,
    keys,
    ...[embeddings, ...tensors].flatMap(({ scales, values }) => [scales, values]),
  ];
  const bytes = new Uint8Array(sections.reduce((total, section) => total + section.byteLength, PREFIX_BYTES));
  let offset = PREFIX_BYTES;
  for (const section of sections) {
    bytes.set(new Uint8Array(section.buffer, section.byteOffset, section.byteLength), offset);
    offset += section.byteLength;
  }
  const prefix = new Uint32Array(bytes.buffer, 0, 3);
  prefix.set([MAGIC, 0, json.length]);
  prefix[1] = checksum(bytes.buffer);
  return bytes;
}

/** `source` names the file in errors. */
export function readModel(bytes: Uint8Array | ArrayBuffer, source: string): ModelFile<Model> {
  // A copy is aligned, and safe from later changes to the caller's bytes.
  const { buffer } = new Uint8Array(bytes instanceof ArrayBuffer ? new Uint8Array(bytes) : bytes);
  const [magic, sum, headerBytes] = buffer.byteLength < PREFIX_BYTES ? [] : new Uint32Array(buffer, 0, 3);
  if (magic !== MAGIC) {
    throw new MasError("model", `${source} is not a parser model. Give a file made by "mas train parser".`);
  }
  const json = new TextDecoder().decode(
    new Uint8Array(buffer).subarray(PREFIX_BYTES, PREFIX_BYTES + headerBytes),
  );
  const check = (header: unknown): Model => {
    if (checksum(buffer) !== sum) throw new Error("The checksum does not match.");
    return readSections(header as Header, buffer, PREFIX_BYTES + Math.ceil(headerBytes / 4) * 4);
  };
  return openModelFile(json, "parser", check, source);
}

function readSections(header: Header, buffer: ArrayBuffer, start: number): Model {
  const keys = new Uint32Array(buffer, start, header.featureCount);
  let offset = start + keys.byteLength;
  const read = (rows: number, columns: number): Tensor => {
    const scales = new Float32Array(buffer, offset, rows);
    const values = new Int8Array(buffer, offset + scales.byteLength, rows * columns);
    offset += scales.byteLength + values.byteLength;
    return { rows, columns, scales, values };
  };
  const embeddings = read(header.featureCount, header.shape.embedding);
  const tensors: Tensor[] = [];
  buildNetwork(
    header.shape,
    header.labels.length + header.tags.length,
    (rows, columns) => tensors.push(read(rows, columns)),
    (length) => tensors.push(read(1, length)),
  );
  if (offset !== buffer.byteLength) throw new Error("The file is longer than its tensors.");
  return { ...header, keys, embeddings, tensors };
}

// A network's file is: four letters, a checksum of the rest, the length of the header, the header (a manifest as
// JSON), then sections of numbers. A tensor is a float scale for each row, then its values as signed bytes. Numbers
// are little-endian, and sections start at multiples of 4 bytes.
import { MasError, type ModelFile, openModelFile } from "@mas/tree";
import type { Tensor } from "./tensor.js";

/** Each call reads the file's next section. */
export interface Sections {
  integers(count: number): Uint32Array;
  tensor(rows: number, columns: number): Tensor;
}

/** What marks one kind of model: the name in its manifest, and the four letters that its files start with. */
export interface FileKind {
  readonly name: string;
  readonly magic: string;
}

const PREFIX_BYTES = 12;

export function writeNetworkFile(
  { magic }: FileKind,
  header: ModelFile<unknown>,
  parts: readonly (Uint32Array | Tensor)[],
): Uint8Array {
  const json = new TextEncoder().encode(JSON.stringify(header));
  const sections = [
    json,
    ...parts.flatMap<ArrayBufferView>((part) => ("scales" in part ? [part.scales, part.values] : [part])),
  ];
  const bytes = new Uint8Array(
    sections.reduce((total, { byteLength }) => total + aligned(byteLength), PREFIX_BYTES),
  );
  let offset = PREFIX_BYTES;
  for (const section of sections) {
    bytes.set(new Uint8Array(section.buffer, section.byteOffset, section.byteLength), offset);
    offset += aligned(section.byteLength);
  }
  new TextEncoder().encodeInto(magic, bytes);
  const prefix = new Uint32Array(bytes.buffer, 0, 3);
  prefix[2] = json.length;
  prefix[1] = checksum(bytes.buffer);
  return bytes;
}

/** `read` makes the model from its header, and must take every section. `source` names the file in errors. */
export function readNetworkFile<Model>(
  { name, magic }: FileKind,
  bytes: Uint8Array | ArrayBuffer,
  source: string,
  read: (header: unknown, sections: Sections) => Model,
): ModelFile<Model> {
  // A copy is aligned, and safe from later changes to the caller's bytes.
  const { buffer } = new Uint8Array(bytes instanceof ArrayBuffer ? new Uint8Array(bytes) : bytes);
  const textAt = (start: number, end: number): string => new TextDecoder().decode(buffer.slice(start, end));
  if (buffer.byteLength < PREFIX_BYTES || textAt(0, 4) !== magic) {
    throw new MasError("model", `${source} is not a ${name} model. Give a file made by "mas train ${name}".`);
  }
  const [, sum, headerBytes] = new Uint32Array(buffer, 0, 3);
  let offset = PREFIX_BYTES + aligned(headerBytes);
  const next = <Section extends ArrayBufferView>(section: Section): Section => {
    offset += aligned(section.byteLength);
    return section;
  };
  const check = (header: unknown): Model => {
    if (checksum(buffer) !== sum) throw new Error("The checksum does not match.");
    const model = read(header, {
      integers: (count) => next(new Uint32Array(buffer, offset, count)),
      tensor: (rows, columns) => ({
        rows,
        columns,
        scales: next(new Float32Array(buffer, offset, rows)),
        values: next(new Int8Array(buffer, offset, rows * columns)),
      }),
    });
    if (offset !== buffer.byteLength) throw new Error("The file is longer than its tensors.");
    return model;
  };
  return openModelFile(textAt(PREFIX_BYTES, PREFIX_BYTES + headerBytes), name, check, source);
}

function aligned(bytes: number): number {
  return Math.ceil(bytes / 4) * 4;
}

/** FNV-1a over whole words: a change to any one of them changes the result. */
function checksum(buffer: ArrayBuffer): number {
  const words = new Int32Array(buffer, 8);
  let sum = 0x811c9dc5 | 0;
  for (let at = 0; at < words.length; at++) sum = Math.imul(sum ^ words[at], 0x01000193);
  return sum >>> 0;
}

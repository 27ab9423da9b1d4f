import { type ReadOptions, readDocuments } from "@mas/read";
import type { Document } from "@mas/tree";
import { expose } from "comlink";

export type FileOptions = Omit<ReadOptions, "onWarning">;
export type ReaderApi = { read: typeof read };

export interface Contents {
  readonly documents: readonly Document[];
  readonly warnings: readonly string[];
}

async function read(name: string, bytes: Uint8Array, options: FileOptions): Promise<Contents> {
  const warnings: string[] = [];
  const onWarning = (line: string): void => void warnings.push(line);
  return { documents: await readDocuments({ name, bytes }, { ...options, onWarning }), warnings };
}

expose({ read });

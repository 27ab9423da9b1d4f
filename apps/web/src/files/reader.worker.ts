import { checkFileSize, readDocuments } from "@mas/read";
import { expose } from "comlink";
import type { ReaderApi } from "./client.js";

expose({
  async read(name, blob, options) {
    checkFileSize(name, blob.size);
    const bytes = new Uint8Array(await blob.arrayBuffer());
    const warnings: string[] = [];
    const documents = await readDocuments(
      { name, bytes },
      { ...options, onWarning: (line) => warnings.push(line) },
    );
    return { documents, warnings };
  },
} satisfies ReaderApi);

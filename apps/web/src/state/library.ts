import { checkTextLength, withUniqueIds } from "@mas/read";
import type { Document } from "@mas/tree";
import { batch, computed, signal } from "@preact/signals";
import type { FileOptions, Reader } from "../files/client.js";
import { exampleFiles } from "../files/example.js";
import type { NamedFile } from "../files/gather.js";

export interface Problem {
  /** It names the file. */
  readonly message: string;
  /** Set when nothing of the file was read, so that it can be tried again. */
  readonly file?: NamedFile;
}

/** The user's documents, and what went wrong in reading them. */
export class Library {
  readonly documents = signal<readonly Document[]>([]);
  readonly problems = signal<readonly Problem[]>([]);
  readonly reading = signal<{ readonly done: number; readonly total: number } | undefined>(undefined);
  /** The example makes way for the first document of the user's own. */
  readonly isExample = signal(false);
  readonly #marked = signal<ReadonlySet<Document>>(new Set());
  readonly known = computed(() => this.documents.value.filter((document) => this.isKnown(document)));
  readonly fresh = computed(() => this.documents.value.filter((document) => !this.isKnown(document)));
  readonly #read: Reader;
  #lastBatch: Promise<void> = Promise.resolve();
  #untilCleared = new AbortController();

  constructor(read: Reader) {
    this.#read = read;
  }

  isKnown(document: Document): boolean {
    return this.#marked.value.has(document);
  }

  markKnown(document: Document, known: boolean): void {
    const others = this.known.value.filter((other) => other !== document);
    this.#marked.value = new Set(known ? [...others, document] : others);
  }

  loadExample(): Promise<void> {
    return this.#enqueue(exampleFiles(), {}, true);
  }

  addText(text: string): Promise<void> {
    return this.addFiles([{ name: "Pasted text", load: async () => new Blob([text]) }]);
  }

  async addFiles(found: readonly NamedFile[] | Promise<readonly NamedFile[]>): Promise<void> {
    const files = await found;
    if (files.length > 0) return this.#enqueue(files, {});
    this.problems.value = [
      ...this.problems.value,
      { message: "Nothing was added: the folder is empty, or its files are hidden." },
    ];
  }

  /** Reads again the files that could not be read. */
  retry(options: FileOptions): Promise<void> {
    const files = this.problems.value.flatMap(({ file }) => file ?? []);
    this.problems.value = this.problems.value.filter(({ file }) => !file);
    return this.#enqueue(files, options);
  }

  remove(document: Document): void {
    this.documents.value = this.documents.value.filter((other) => other !== document);
  }

  dismissProblems(): void {
    this.problems.value = [];
  }

  /** Also stops the reading of files. */
  clear(): void {
    this.#untilCleared.abort();
    this.#untilCleared = new AbortController();
    batch(() => {
      this.documents.value = [];
      this.problems.value = [];
      this.reading.value = undefined;
      this.isExample.value = false;
    });
  }

  /** Batches wait for each other, so that documents stand in the order in which they were given. */
  #enqueue(files: readonly NamedFile[], options: FileOptions, isExample = false): Promise<void> {
    const cleared = this.#untilCleared.signal;
    this.reading.value ??= { done: 0, total: files.length };
    this.#lastBatch = this.#lastBatch.then(async () => {
      const { added, problems } = await this.#readAll(files, options, cleared);
      if (cleared.aborted) return;
      batch(() => {
        if (added.length > 0) {
          this.documents.value = withUniqueIds([...this.#own(), ...added]);
          this.isExample.value = isExample && this.documents.value.length === added.length;
        }
        this.problems.value = [...this.problems.value, ...problems];
        this.reading.value = undefined;
      });
    });
    return this.#lastBatch;
  }

  async #readAll(
    files: readonly NamedFile[],
    options: FileOptions,
    cleared: AbortSignal,
  ): Promise<{ added: Document[]; problems: Problem[] }> {
    const texts = new Map(this.#own().map(({ id, text }) => [id, text]));
    const added: Document[][] = [];
    const problems: Problem[] = [];
    let length = lengthOf(this.#own());
    for (const [done, file] of files.entries()) {
      if (cleared.aborted) break;
      this.reading.value = { done, total: files.length };
      try {
        const { documents, warnings } = await this.#read(file, options, cleared);
        const unseen = documents.filter(({ id, text }) => texts.get(id) !== text);
        checkTextLength(file.name, length + lengthOf(unseen));
        length += lengthOf(unseen);
        added.push(unseen);
        for (const message of warnings) problems.push({ message });
      } catch (error) {
        const { message } = error as Error;
        problems.push({
          file,
          message: message.startsWith(file.name) ? message : `${file.name}: ${message}`,
        });
      }
    }
    return { added: added.flat(), problems };
  }

  #own(): readonly Document[] {
    return this.isExample.value ? [] : this.documents.value;
  }
}

function lengthOf(documents: readonly Document[]): number {
  return documents.reduce((sum, { text }) => sum + text.length, 0);
}

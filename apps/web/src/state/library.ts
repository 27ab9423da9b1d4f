import { checkTextLength } from "@mas/read";
import { counted } from "@mas/report";
import { type Document, MasError } from "@mas/tree";
import { batch, computed, signal } from "@preact/signals";
import type { readFile } from "../files/client.js";
import { exampleFiles } from "../files/example.js";
import type { NamedFile } from "../files/gather.js";
import type { FileOptions } from "../files/reader.worker.js";
import { messageOn, placeArrivals } from "./arrivals.js";
import {
  contentOf,
  documentsOf,
  type Entry,
  namesIn,
  takeName,
  withArrivals,
  withoutDocuments,
} from "./entries.js";
import { type Change, History } from "./history.js";
import { type Attempt, type Problem, problemOf } from "./problems.js";
import { mergeLibraries, type SavedLibrary } from "./saved-library.js";

const LINKS_ONLY = /^\s*(?:(?:https?:\/\/|www\.)\S+(?:\s+|$))+$/i;

/** The user's documents, and what went wrong in reading them. */
export class Library {
  readonly history = new History<readonly Entry[]>([]);
  readonly entries = this.history.current;
  readonly documents = computed(() => documentsOf(this.entries.value));
  readonly isExample = computed(() => this.entries.value.some(({ isExample }) => isExample));
  readonly problems = signal<readonly Problem[]>([]);
  readonly reading = signal<{ readonly done: number; readonly total: number } | undefined>(undefined);
  /** A removed document stays in here, so that it is known again when the removal is undone. */
  readonly #marked = signal<ReadonlySet<Document>>(new Set());
  readonly known = computed(() => this.documents.value.filter((document) => this.isKnown(document)));
  readonly fresh = computed(() => this.documents.value.filter((document) => !this.isKnown(document)));
  readonly #names = computed(() => new Map(this.entries.value.flatMap(namesIn)));
  readonly #waiting = signal<readonly string[]>([]);
  /** The files that a closed or reloaded page had not finished, or that another tab is reading. */
  readonly unfinished = computed(() => (this.reading.value ? [] : this.#waiting.value));
  /** Until then nothing is saved, so that a later visit gets the example of its own day. */
  readonly #isTouched = signal(false);
  readonly merge = mergeLibraries;
  readonly #read: typeof readFile;
  #lastBatch: Promise<void> = Promise.resolve();
  #untilCleared = new AbortController();

  constructor(read: typeof readFile) {
    this.#read = read;
  }

  get saved(): SavedLibrary | undefined {
    if (!this.#isTouched.value) return undefined;
    const problems = this.problems.value.map(({ name, message, isUnread }) => ({ name, message, isUnread }));
    return { entries: this.entries.value, known: this.known.value, problems, waiting: this.#waiting.value };
  }

  /** What is here already stays the same object, so that the selection and the forms of unread files stay too. */
  restore({ entries, known, problems = [], waiting = [] }: SavedLibrary): void {
    const here = new Map(this.entries.value.map((entry) => [JSON.stringify(entry), entry]));
    const next = entries.map((entry) => here.get(JSON.stringify(entry)) ?? entry);
    const knownIds = new Set(known.map(({ id }) => id));
    const own = new Map(this.problems.value.map((problem) => [problem.name + problem.message, problem]));
    batch(() => {
      this.#isTouched.value = true;
      if (!areSame(next, this.entries.value)) this.history.reset(next);
      const marked = this.documents.value.filter(({ id }) => knownIds.has(id));
      if (!areSame(marked, this.known.value)) this.#marked.value = new Set(marked);
      this.problems.value = problems.map((problem) => own.get(problem.name + problem.message) ?? problem);
      this.#waiting.value = waiting;
    });
  }

  /** Names the document's file, where its id does not. */
  nameOf(id: string): string {
    return this.#names.value.get(id) ?? id;
  }

  isKnown(document: Document): boolean {
    return this.#marked.value.has(document);
  }

  markKnown(documents: readonly Document[], known: boolean): void {
    const marked = new Set(this.#marked.value);
    for (const document of documents) marked[known ? "add" : "delete"](document);
    this.#marked.value = marked;
    this.#isTouched.value = true;
  }

  loadExample(): Promise<void> {
    return this.#enqueue(attemptsAt(exampleFiles()), (arrivals) => {
      const example = arrivals.map((entry) => ({ ...entry, isExample: true, added: Date.now() }));
      if (this.documents.value.length === 0) this.history.set(withArrivals(this.entries.value, example));
    });
  }

  /** Throws if the text cannot be used or is here already, so that the user still has it. */
  async addText(text: string): Promise<void> {
    if (LINKS_ONLY.test(text)) {
      const remedy = "Open the link, and paste the article's text or add the saved page.";
      throw new MasError("input", `This page fetches nothing, so it cannot follow a link. ${remedy}`);
    }
    const name = takeName("Pasted text", new Set(this.#own().map((entry) => entry.name)));
    const file = { name, load: async () => new Blob([text]) };
    const { documents, warnings } = await this.#read(file, {}, this.#untilCleared.signal);
    const own = documentsOf(this.#own());
    const twins = documents.map((pasted) => own.find((other) => other.text === pasted.text));
    if (twins.every((twin) => twin !== undefined))
      throw new MasError("input", `This text is here already, as ${this.nameOf(twins[0].id)}.`);
    checkTextLength(name, lengthOf([...own, ...documents]));
    const entries = withArrivals(this.entries.value, [{ name, documents, added: Date.now() }]);
    this.history.set(entries, {
      message: `Added ${counted(documents.length, "document")}.`,
      isFleeting: true,
    });
    this.#isTouched.value = true;
    this.#forgetProblems([{ name }]);
    this.problems.value = [...warnings.map((message) => ({ name, message })), ...this.problems.value];
  }

  async addFiles(found: readonly NamedFile[] | Promise<readonly NamedFile[]>): Promise<void> {
    const files = await found;
    if (files.length > 0) return this.#add(attemptsAt(files));
    this.history.announce("Nothing was added: the folder is empty, or its files are hidden.");
  }

  /** Reads again files that could not be read. `answers` go on top of the options that each had. */
  retry(attempts: readonly Attempt[], answers: FileOptions): Promise<void> {
    return this.#add(attempts.map((old) => ({ ...old, options: { ...old.options, ...answers } })));
  }

  /** The first of the files stands in for the one of this name that could not be read, in its folder. */
  async replace(name: string, [first, ...others]: readonly NamedFile[]): Promise<void> {
    if (!first) return;
    const file = { ...first, name: name.slice(0, name.lastIndexOf("/") + 1) + first.name };
    this.#forgetProblems([{ name }]);
    await this.#add(attemptsAt([file, ...others]));
  }

  /** `name` is that of the document, or of the folder or file that holds them all. */
  remove(documents: readonly Document[], name: string): void {
    const message = `Removed ${name}${documents.length > 1 ? ` (${counted(documents.length, "document")})` : ""}.`;
    this.history.set(withoutDocuments(this.entries.value, new Set(documents)), { message });
    this.#isTouched.value = true;
  }

  dismissProblems(): void {
    this.problems.value = [];
    if (!this.reading.value) this.#waiting.value = [];
  }

  /** Also stops the reading of files. */
  clear(): void {
    this.#untilCleared.abort();
    this.#untilCleared = new AbortController();
    const { length } = this.documents.value;
    batch(() => {
      this.history.set([], length > 0 ? { message: `Removed ${counted(length, "document")}.` } : undefined);
      this.reading.value = undefined;
      this.dismissProblems();
      this.#isTouched.value = true;
    });
  }

  /** The names are saved first, so that a page that is reloaded meanwhile can say what it lacks. */
  #add(attempts: readonly Attempt[]): Promise<void> {
    const names = new Set(attempts.map(({ name }) => name));
    return batch(() => {
      this.#isTouched.value = true;
      this.#waiting.value = [...new Set([...this.#waiting.value, ...names])];
      return this.#enqueue(attempts, (arrivals) => {
        this.#accept(arrivals);
        this.#waiting.value = this.#waiting.value.filter((name) => !names.has(name));
      });
    });
  }

  /** Batches wait for each other, so that documents stand in the order in which they were given. */
  #enqueue(attempts: readonly Attempt[], accept: (arrivals: readonly Entry[]) => void): Promise<void> {
    const cleared = this.#untilCleared.signal;
    this.reading.value ??= { done: 0, total: 1 };
    this.#lastBatch = this.#lastBatch.then(async () => {
      const [arrivals, problems] = await this.#readAll(attempts, cleared);
      if (cleared.aborted) return;
      batch(() => {
        accept(arrivals);
        this.#forgetProblems(arrivals);
        this.problems.value = [...problems, ...this.problems.value];
        this.reading.value = undefined;
      });
    });
    return this.#lastBatch;
  }

  async #readAll(attempts: readonly Attempt[], cleared: AbortSignal): Promise<[Entry[], Problem[]]> {
    let length = lengthOf(documentsOf(this.#own()));
    const arrivals: Entry[] = [];
    const problems: Problem[] = [];
    for (const [done, attempt] of attempts.entries()) {
      if (cleared.aborted) break;
      const { name, file, options } = attempt;
      this.reading.value = { done, total: attempts.length };
      try {
        const { documents, warnings } = await this.#read(file, options, cleared);
        checkTextLength(file.name, length + lengthOf(documents));
        length += lengthOf(documents);
        arrivals.push({ name, documents });
        for (const message of warnings) problems.push({ name, message });
      } catch (error) {
        arrivals.push({ name, documents: [] });
        problems.push(problemOf(attempt, error));
      }
    }
    return [arrivals, problems];
  }

  /** Puts the arrivals among the entries, and says what became of them. */
  #accept(arrivals: readonly Entry[], wanted?: "replacing" | "beside"): void {
    const placed = placeArrivals(this.#own(), arrivals, (document) => this.isKnown(document), wanted);
    const news = placed.flatMap(({ entry, outcome }) =>
      outcome === "repeated" ? [] : { ...entry, added: Date.now() },
    );
    const offer = (label: string, from: string, to: typeof wanted): Change["instead"] => {
      const act = (): void =>
        batch(() => {
          this.history.undo();
          this.#accept(arrivals, to);
        });
      return placed.some(({ outcome }) => outcome === from) ? { label, act } : undefined;
    };
    const instead = offer("Keep both", "replacing", "beside") ?? offer("Replace", "beside", "replacing");
    const message = messageOn(placed);
    const known = new Set(this.isExample.value ? [] : this.known.value.map(contentOf));
    const earlier = new Set(this.documents.value);
    const isKnownAgain = (one: Document): boolean => !earlier.has(one) && known.has(contentOf(one));
    const entries = withArrivals(this.entries.value, news);
    batch(() => {
      if (documentsOf(news).length > 0) this.history.set(entries, { message, instead, isFleeting: !instead });
      else {
        this.history.set(entries);
        if (message) this.history.announce(message);
      }
      this.markKnown(documentsOf(entries).filter(isKnownAgain), true);
      // A file that stands in for one in a folder takes that one's name.
      if (!wanted) this.#forgetProblems(news.filter(({ documents }) => documents.length > 0));
    });
  }

  /** What was wrong with these files before no longer counts. */
  #forgetProblems(files: readonly { readonly name: string }[]): void {
    const tried = new Set(files.map(({ name }) => name));
    this.problems.value = this.problems.value.filter(({ name }) => !tried.has(name));
  }

  #own(): readonly Entry[] {
    return this.entries.value.filter(({ isExample }) => !isExample);
  }
}

function attemptsAt(files: readonly NamedFile[]): Attempt[] {
  const taken = new Set<string>();
  return files.map((file) => ({ name: takeName(file.name, taken), file, options: {}, questions: [] }));
}

function areSame<Item>(some: readonly Item[], others: readonly Item[]): boolean {
  return some.length === others.length && some.every((item, at) => item === others[at]);
}

function lengthOf(documents: readonly Document[]): number {
  return documents.reduce((sum, { text }) => sum + text.length, 0);
}

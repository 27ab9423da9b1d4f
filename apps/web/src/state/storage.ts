import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import type { Versions } from "./merge.js";

/** The store's name holds the format of what is in it. */
const STORE = "work-1";
/** Under this key, each part has a number that changes when it is written. The first release wrote none. */
const STAMPS = "stamps";

/** A part of the state that outlives a reload. Reading `saved` subscribes to all that it holds. */
export interface Savable<Saved = unknown> {
  readonly saved: Saved | undefined;
  restore(saved: Saved): void;
  /** Without it, each open tab keeps its own version, and a new tab starts from the last one saved. */
  merge?(versions: Versions<Saved>): Saved;
}

interface Link {
  readonly key: string;
  readonly part: Savable;
  readonly current: ReadonlySignal<unknown>;
  /** The part as it was when it last agreed with the database, and the stamp that it had there. */
  base: unknown;
  stamp?: number;
}

/** Keeps the user's work in the browser's own database, on this device, and the same in every open tab. */
export class Storage {
  /** `outdated`: a later release has taken over the database. */
  readonly state = signal<"opening" | "empty" | "saving" | "saved" | "failed" | "outdated">("opening");
  readonly #links: readonly Link[];
  readonly #otherTabs = new BroadcastChannel("mas");
  #database: Promise<IDBPDatabase> | undefined;
  #last: Promise<void> = Promise.resolve();
  #isQueued = false;
  #isCleared = false;

  /** Each part has a key of its own, so that moving a slider does not write the documents again. */
  constructor(parts: Readonly<Record<string, Savable>>) {
    this.#links = Object.entries(parts).map(([key, part]) => {
      const current = computed(() => part.saved);
      return { key, part, current, base: current.value };
    });
  }

  /** Opens the saved work, and keeps in step with it from then on. A mere visit stores nothing. */
  start(): Promise<void> {
    this.#otherTabs.onmessage = () => this.#queue();
    // A tab that the browser had frozen may have missed a message.
    document.addEventListener("visibilitychange", () => this.#queue());
    effect(() => {
      const hasChanged = this.#links.filter(isChanged).length > 0;
      if (hasChanged && ["empty", "saved"].includes(this.state.peek())) this.state.value = "saving";
      this.#queue();
    });
    return this.#last;
  }

  /** Every open tab then starts again. */
  async clear(): Promise<void> {
    this.#isCleared = true;
    try {
      await this.#last;
      await (await this.#open()).clear(STORE);
    } catch (error) {
      this.#isCleared = false;
      throw error;
    }
    this.#otherTabs.postMessage("changed");
    this.#startAgain();
  }

  #startAgain(): void {
    this.#isCleared = true;
    history.replaceState(null, "");
    location.reload();
  }

  #queue(): void {
    if (this.#isQueued) return;
    this.#isQueued = true;
    this.#last = this.#last.then(async () => {
      this.#isQueued = false;
      try {
        if (!this.#isCleared) await this.#exchange();
      } catch (error) {
        this.#database = undefined;
        this.state.value = (error as Error)?.name === "VersionError" ? "outdated" : "failed";
      }
    });
  }

  #open(): Promise<IDBPDatabase> {
    this.#database ??= openDB("mas", 1, {
      upgrade: (database) => void database.createObjectStore(STORE),
      // A later release cannot upgrade the database while this tab holds it open.
      blocking: (_from, _to, { target }) => {
        (target as IDBDatabase).close();
        this.#database = undefined;
        this.#queue();
      },
    });
    return this.#database;
  }

  /** Takes in what other tabs have saved, and saves this tab's changes. One transaction lets no tab come between. */
  async #exchange(): Promise<void> {
    const { store, done } = (await this.#open()).transaction(STORE, "readwrite");
    // A request that fails reports the same error.
    done.catch(() => {});
    const [keys, stamps = {}] = await Promise.all([store.getAllKeys(), store.get(STAMPS)]);
    if (this.#links.some(({ key, stamp }) => stamp !== undefined && !keys.includes(key)))
      return this.#startAgain();
    const newer = this.#links.filter(({ key, stamp }) => keys.includes(key) && stamp !== (stamps[key] ?? 0));
    const values = await Promise.all(newer.map(({ key }) => store.get(key)));
    batch(() => {
      for (const [at, link] of newer.entries()) this.#takeIn(link, values[at], stamps[link.key] ?? 0);
    });

    const changes = this.#links
      .filter(isChanged)
      .map((link) => ({ link, base: link.current.value, stamp: Math.random() }));
    if (changes.length > 0) {
      for (const { link, stamp } of changes) stamps[link.key] = stamp;
      const writes = [[stamps, STAMPS], ...changes.map(({ link, base }) => [base, link.key])];
      await Promise.all([...writes.map(async ([value, key]) => store.put(value, key)), done]);
      for (const { link, base, stamp } of changes) Object.assign(link, { base, stamp });
      this.#otherTabs.postMessage("changed");
    }
    if (this.#links.some(isChanged)) this.state.value = "saving";
    else this.state.value = keys.length + changes.length > 0 ? "saved" : "empty";
  }

  #takeIn(link: Link, theirs: unknown, stamp: number): void {
    const { part, base, current } = link;
    if (theirs && part.merge && isChanged(link)) {
      part.restore(part.merge({ base, mine: current.value, theirs }));
      link.base = theirs;
    } else if (theirs && (part.merge || this.state.value === "opening")) {
      part.restore(theirs);
      link.base = current.value;
    }
    link.stamp = stamp;
  }
}

function isChanged({ current, base }: Link): boolean {
  return current.value !== base;
}

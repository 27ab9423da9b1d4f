// Keeps the user's work in the browser's own database, on this device, and the same in every open tab.
import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import type { Versions } from "./merge.js";

/** The store's name holds the format of what is in it. */
const STORE = "work-1";
/** Under this key, each part has a number that changes when it is written. The first release wrote none. */
const STAMPS = "stamps";

/** A part of the state that outlives a reload. Reading `saved` subscribes to all that it holds. */
interface Savable<Saved = unknown> {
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

/** `outdated`: a later release has taken over the database. */
export const state = signal<"opening" | "empty" | "saving" | "saved" | "failed" | "outdated">("opening");
const otherTabs = new BroadcastChannel("mas");
let links: readonly Link[] = [];
let database: Promise<IDBPDatabase> | undefined;
let lastExchange: Promise<void> = Promise.resolve();
let isQueued = false;
let isCleared = false;

/**
 * Opens the saved work, and keeps in step with it from then on. A mere visit stores nothing.
 * Each part has a key of its own, so that moving a slider does not write the documents again.
 */
export function start(parts: Readonly<Record<string, Savable>>): Promise<void> {
  links = Object.entries(parts).map(([key, part]) => {
    const current = computed(() => part.saved);
    return { key, part, current, base: current.value };
  });
  otherTabs.onmessage = queue;
  // A tab that the browser had frozen may have missed a message.
  document.addEventListener("visibilitychange", queue);
  effect(() => {
    const hasChanged = links.filter(isChanged).length > 0;
    if (hasChanged && ["empty", "saved"].includes(state.peek())) state.value = "saving";
    queue();
  });
  return lastExchange;
}

/** Every open tab then starts again. */
export async function clear(): Promise<void> {
  isCleared = true;
  try {
    await lastExchange;
    await (await open()).clear(STORE);
  } catch (error) {
    isCleared = false;
    throw error;
  }
  otherTabs.postMessage("changed");
  startAgain();
}

function startAgain(): void {
  isCleared = true;
  history.replaceState(null, "");
  location.reload();
}

function queue(): void {
  if (isQueued) return;
  isQueued = true;
  lastExchange = lastExchange.then(async () => {
    isQueued = false;
    try {
      if (!isCleared) await exchange();
    } catch (error) {
      database = undefined;
      state.value = (error as Error)?.name === "VersionError" ? "outdated" : "failed";
    }
  });
}

function open(): Promise<IDBPDatabase> {
  database ??= openDB("mas", 1, {
    upgrade: (created) => void created.createObjectStore(STORE),
    // A later release cannot upgrade the database while this tab holds it open.
    blocking: (_from, _to, { target }) => {
      (target as IDBDatabase).close();
      database = undefined;
      queue();
    },
  });
  return database;
}

/** Takes in what other tabs have saved, and saves this tab's changes. One transaction lets no tab come between. */
async function exchange(): Promise<void> {
  const { store, done } = (await open()).transaction(STORE, "readwrite");
  // A request that fails reports the same error.
  done.catch(() => {});
  const [keys, stamps = {}] = await Promise.all([store.getAllKeys(), store.get(STAMPS)]);
  if (links.some(({ key, stamp }) => stamp !== undefined && !keys.includes(key))) return startAgain();
  const newer = links.filter(({ key, stamp }) => keys.includes(key) && stamp !== (stamps[key] ?? 0));
  const values = await Promise.all(newer.map(({ key }) => store.get(key)));
  batch(() => {
    for (const [at, link] of newer.entries()) takeIn(link, values[at], stamps[link.key] ?? 0);
  });

  const changes = links
    .filter(isChanged)
    .map((link) => ({ link, base: link.current.value, stamp: Math.random() }));
  if (changes.length > 0) {
    for (const { link, stamp } of changes) stamps[link.key] = stamp;
    const writes = [[stamps, STAMPS], ...changes.map(({ link, base }) => [base, link.key])];
    await Promise.all([...writes.map(async ([value, key]) => store.put(value, key)), done]);
    for (const { link, base, stamp } of changes) Object.assign(link, { base, stamp });
    otherTabs.postMessage("changed");
  }
  if (links.some(isChanged)) state.value = "saving";
  else state.value = keys.length + changes.length > 0 ? "saved" : "empty";
}

function takeIn(link: Link, theirs: unknown, stamp: number): void {
  const { part, base, current } = link;
  if (theirs && part.merge && isChanged(link)) {
    part.restore(part.merge({ base, mine: current.value, theirs }));
    link.base = theirs;
  } else if (theirs && (part.merge || state.value === "opening")) {
    part.restore(theirs);
    link.base = current.value;
  }
  link.stamp = stamp;
}

function isChanged({ current, base }: Link): boolean {
  return current.value !== base;
}

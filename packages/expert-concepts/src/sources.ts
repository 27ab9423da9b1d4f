import type { Document } from "@mas/tree";
import type { Line } from "./terms.js";

/** One story, however many times it was printed. */
export interface Source {
  /** The fullest copy. */
  readonly document: Document;
  /** Its sentences, then those that other copies add. */
  readonly lines: readonly Line[];
}

/** A document or a sentence is a copy when this share of its three-word runs is in one earlier source. */
const COPIED_SHARE = 0.7;
/** A run that this many sources share is a stock phrase. The limit keeps the work linear. */
const MAX_HOLDERS = 16;

/** A hash of each three words in a row. Under 2³⁰ it is a small integer, which makes a fast key. */
function runsOf({ words, pairs }: Line): number[] {
  if (words.length < 3) return words.map((word) => -1 - word);
  return pairs
    .slice(1)
    .map((pair, at) => (Math.imul(pair, 0x9e3779b1) ^ Math.imul(words[at], 0x85ebca6b)) >>> 2);
}

/** Folds the copies of a story into one source. A document with no words gives none. */
export function findSources(documents: readonly Document[], lines: readonly Line[]): Source[] {
  const texts = new Map(documents.map((document) => [document.id, { document, lines: [] as Line[] }]));
  for (const line of lines) if (line.words.length > 0) texts.get(line.sentence.document)?.lines.push(line);
  const longestFirst = [...texts.values()]
    .filter(({ lines }) => lines.length > 0)
    .sort((a, b) => b.document.text.length - a.document.text.length);

  type Growing = (typeof longestFirst)[number];
  const sources: Growing[] = [];
  const holders = new Map<number, Growing[]>();
  for (const text of longestFirst) {
    const runs = text.lines.map(runsOf);
    const original = holderOf(runs.flat(), holders);
    const source = original ?? text;
    if (!original) sources.push(text);
    const fresh = original ? runs.map((own) => !holderOf(own, holders, original)) : [];
    for (const [at, isFresh] of fresh.entries()) if (isFresh) source.lines.push(text.lines[at]);
    for (const own of runs) {
      for (const run of own) {
        const held = holders.get(run);
        if (!held) holders.set(run, [source]);
        else if (held.length < MAX_HOLDERS && !held.includes(source)) held.push(source);
      }
    }
  }
  return sources;
}

function holderOf<Holder>(
  runs: readonly number[],
  holders: ReadonlyMap<number, readonly Holder[]>,
  only?: Holder,
): Holder | undefined {
  const votes = new Map<Holder, number>();
  for (const run of runs) {
    for (const holder of holders.get(run) ?? []) {
      if (only && holder !== only) continue;
      const count = (votes.get(holder) ?? 0) + 1;
      if (count >= COPIED_SHARE * runs.length) return holder;
      votes.set(holder, count);
    }
  }
  return undefined;
}

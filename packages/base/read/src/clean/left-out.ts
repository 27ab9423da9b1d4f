import type { Document } from "@mas/tree";
import { tidy } from "./shape.js";

/** A word counts as kept if it stands in a run of this many that the document has too. */
const RUN = 3;
/** A Chinese or Japanese character counts as a word. */
const WORD = /[\u3040-\u30ff\u3400-\u9fff]|[\p{L}\p{N}\p{M}]+/gu;

/** What the passages say and the document does not, found by comparing the two, so that no step can hide a loss. */
export function leftOutOf(passages: readonly string[], { text, title = "" }: Document): string[] {
  const kept = new Set<string>();
  for (const paragraph of [title, ...text.split("\n\n")]) {
    const words = paragraph.match(WORD) ?? [];
    for (let at = 0; at <= Math.max(0, words.length - RUN); at++)
      kept.add(words.slice(at, at + RUN).join(" "));
  }
  return passages.map(tidy).flatMap((passage) => missingFrom(passage, kept));
}

function missingFrom(passage: string, kept: ReadonlySet<string>): string[] {
  const matches = [...passage.matchAll(WORD)];
  const words = matches.map(([word]) => word);
  const isKept = words.map(() => false);
  for (let at = 0; at <= Math.max(0, words.length - RUN); at++)
    if (kept.has(words.slice(at, at + RUN).join(" "))) isKept.fill(true, at, at + RUN);
  // A caption or a teaser shares phrases with the story, and reads best whole.
  if (longestRun(isKept) < Math.min(words.length / 2, 4 * RUN)) return [passage];
  const missing: string[] = [];
  for (let first = isKept.indexOf(false); first >= 0; ) {
    const next = isKept.indexOf(true, first);
    missing.push(passage.slice(first > 0 ? matches[first].index : 0, matches[next]?.index).trim());
    first = next < 0 ? -1 : isKept.indexOf(false, next);
  }
  return missing;
}

function longestRun(flags: readonly boolean[]): number {
  let [longest, run] = [0, 0];
  for (const flag of flags) {
    run = flag ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

import type { Document } from "@mas/tree";
import { tidy } from "./shape.js";
import { RUN, runsOf } from "./word-runs.js";

/** A Chinese or Japanese character counts as a word. */
const WORD = /[\u3040-\u30ff\u3400-\u9fff]|[\p{L}\p{N}\p{M}]+/gu;

/** What the passages say and the document does not, found by comparing the two, so that no step can hide a loss. */
export function leftOutOf(passages: readonly string[], { text, title = "" }: Document): string[] {
  const kept = new Set(
    [title, ...text.split("\n\n")].flatMap((paragraph) => runsOf(paragraph.match(WORD) ?? [])),
  );
  return passages.map(tidy).flatMap((passage) => missingFrom(passage, kept));
}

/** A word counts as kept if it stands in a run that the document has too. */
function missingFrom(passage: string, kept: ReadonlySet<string>): string[] {
  const words = [...passage.matchAll(WORD)];
  // One sign for each word: "+" if it is kept.
  const marks = words.map(() => "-");
  for (const [at, run] of runsOf(words.map(([word]) => word)).entries())
    if (kept.has(run)) marks.fill("+", at, at + RUN);
  const pattern = marks.join("");
  // A caption or a teaser shares phrases with the story, and reads best whole.
  if (!pattern.includes("+".repeat(Math.min(Math.ceil(words.length / 2), 4 * RUN)))) return [passage];
  return [...pattern.matchAll(/-+/g)].map(({ index, 0: { length } }) =>
    passage.slice(index > 0 ? words[index].index : 0, words[index + length]?.index).trim(),
  );
}

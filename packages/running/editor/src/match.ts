import { isWordlike, type Sentence } from "@mas/tree";
import { lettersOf, type Unit } from "./units.js";

/** A unit that a line keeps, and the punctuation that the line has before it. */
export interface Kept extends Unit {
  readonly marksBefore: string;
  /** Whether words were deleted just before it. */
  readonly followsCut: boolean;
}

export type Match = { readonly kept: readonly Kept[] } | { readonly fault: string };

/** A way to spell the line's letters up to some point. */
interface Path {
  readonly last?: Kept;
  readonly before?: Path;
  readonly cuts: number;
}

const WORD = /(?:[\p{L}\p{N}\p{M}]|(?<=\d)[.,](?=\d))+/gu;
const MAX_NAMED = 5;

/**
 * Finds the units that spell the line, in order and with the fewest cuts. Of equal ways, `prefer` takes the one
 * whose words come earlier or later in the sentence.
 */
export function matchLine(
  sentence: Sentence,
  units: readonly Unit[],
  line: string,
  prefer: "earlier" | "later",
): Match {
  const { letters, marksAt } = spell(line);
  if (letters === "") return { fault: "It has no words." };
  const paths = new Map<number, Path[]>([[0, [{ cuts: 0 }]]]);
  const isBetter = (cuts: number, than: Path | undefined): boolean =>
    !than || cuts < than.cuts || (cuts === than.cuts && prefer === "later");

  for (const unit of units) {
    const previousWord = sentence.tokens.findLastIndex(({ text }, at) => at < unit.start && isWordlike(text));
    for (let at = letters.indexOf(unit.letters); at >= 0; at = letters.indexOf(unit.letters, at + 1)) {
      let best: Path | undefined;
      for (const before of paths.get(at) ?? []) {
        const from = before.last?.end ?? 0;
        const followsCut = from <= previousWord;
        // A word of the line may be several tokens, as "didn't" is, but no cut falls inside it.
        if (from > unit.start || (followsCut && !marksAt.has(at))) continue;
        const cuts = before.cuts + Number(followsCut);
        if (isBetter(cuts, best))
          best = { last: { ...unit, followsCut, marksBefore: marksAt.get(at) ?? "" }, before, cuts };
      }
      const reach = at + unit.letters.length;
      if (best) paths.set(reach, [...(paths.get(reach) ?? []), best]);
    }
  }

  let best: Path | undefined;
  for (const path of paths.get(letters.length) ?? []) if (isBetter(path.cuts, best)) best = path;
  if (!best) return { fault: mismatch(units, line, Math.max(...paths.keys())) };
  const kept: Kept[] = [];
  for (let path: Path | undefined = best; path?.last; path = path.before) kept.unshift(path.last);
  // An apostrophe is no letter, but it is not printed unless the source has it.
  const owner = kept.find(
    ({ end }, at) =>
      /^['’]\s/.test(kept[at + 1]?.marksBefore ?? "") &&
      !sentence.tokens.slice(end - 1).some(({ text }) => /['’]$/.test(text)),
  );
  if (owner)
    return {
      fault: `The sentence has no apostrophe after "${sentence.tokens[owner.end - 1].text}". Change no word.`,
    };
  return { kept };
}

/** The line's letters, and the punctuation before each word, by the place where the word starts among them. */
function spell(line: string): { letters: string; marksAt: Map<number, string> } {
  const marksAt = new Map<number, string>();
  let [letters, end] = ["", 0];
  for (const { 0: word, index } of line.matchAll(WORD)) {
    marksAt.set(letters.length, line.slice(end, index));
    letters += lettersOf(word);
    end = index + word.length;
  }
  return { letters, marksAt };
}

/** `reached` counts the letters that could be matched. */
function mismatch(units: readonly Unit[], line: string, reached: number): string {
  const words = line.split(/\s+/).filter(isWordlike);
  const known = new Set(
    units.flatMap(({ letters, edit }) => [letters, ...(edit?.text.split(" ").map(lettersOf) ?? [])]),
  );
  const isKnown = (word: string): boolean =>
    known.has(lettersOf(word)) || word.split(/n?['’]|—/).some((part) => known.has(lettersOf(part)));
  const added = [...new Set(words.filter((word) => !isKnown(word)))].slice(0, MAX_NAMED).map(quoted);
  if (added.length > 0)
    return `The sentence does not have ${added.join(", ")}. Only delete whole words: add none and change none.`;
  let length = 0;
  const stuck = words.findIndex((word) => {
    length += lettersOf(word).length;
    return length > reached;
  });
  // The fault may lie in the word before, such as an "and" that the sentence only has further on.
  const pair = stuck < 0 ? line : words.slice(Math.max(0, stuck - 1), stuck + 1).join(" ");
  return `At ${quoted(pair)}, a word is put in, moved, or parted from the rest of its date or name. Keep the sentence's own order.`;
}

function quoted(word: string): string {
  return `"${word
    .replace(/^[^\p{L}\p{N}]+/u, "")
    .replace(/[.,;:!?"”]$/, "")
    .slice(0, 40)}"`;
}

import { isNegation } from "@mas/text";
import { type Constraint, type Forest, isWordlike, type RawSentence } from "@mas/tree";
import { groups } from "d3-array";

/** Two sentences are copies when they share this much of the longer one's word pairs. */
const SHARE_OF_LONGER = 0.7;
/** They are also copies when they share this much of the shorter one's pairs, if that is at least `FEWEST_PAIRS`. */
const SHARE_OF_SHORTER = 0.9;
const FEWEST_PAIRS = 8;
const NUMBER =
  /\d|^(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|dozen|hundred|thousand|[mb]illion)s?\b/;

interface Wording {
  readonly pairs: ReadonlySet<string>;
  readonly numbers: readonly string[];
  readonly negations: number;
}

/** The sentences that have the words of one of `originals`, or nearly. One with another figure, or a denial, is no copy. */
export function copiesOf(
  originals: readonly RawSentence[],
  sentences: readonly RawSentence[],
): RawSentence[] {
  if (originals.length === 0) return [];
  const wordings = originals.map(wordingOf);
  return sentences.filter((sentence) => {
    const own = wordingOf(sentence);
    return wordings.some((other) => areCopies(own, other));
  });
}

/** Of sentences that have just the same words, at most one is printed. */
export function eachOnce(forests: readonly Forest[]): Constraint[] {
  return groups(forests, ({ sentence }) => sentence.text.toLowerCase().replace(/\s+|[.!]$/g, ""))
    .filter(([, same]) => same.length > 1)
    .map(([, same]) => ({ kind: "excludes", nodes: same.map(({ root }) => root), severity: Infinity }));
}

function wordingOf({ tokens }: RawSentence): Wording {
  const words = tokens.map(({ text }) => text.toLowerCase().replaceAll("’", "'")).filter(isWordlike);
  return {
    pairs: new Set(words.map((word, at) => `${words[at - 1] ?? ""} ${word}`)),
    numbers: words.filter((word) => NUMBER.test(word)),
    negations: words.filter((word) => isNegation(word)).length,
  };
}

function areCopies(one: Wording, other: Wording): boolean {
  const [shorter, longer] = one.pairs.size <= other.pairs.size ? [one, other] : [other, one];
  const shared = [...shorter.pairs].filter((pair) => longer.pairs.has(pair)).length;
  const areAlike =
    shared >= SHARE_OF_LONGER * longer.pairs.size ||
    shared >= Math.max(FEWEST_PAIRS, SHARE_OF_SHORTER * shorter.pairs.size);
  return (
    areAlike &&
    one.negations === other.negations &&
    shorter.numbers.every((number) => longer.numbers.includes(number))
  );
}

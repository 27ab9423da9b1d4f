import { perObject } from "@mas/experts";
import { holdsNegation, isMonth, isNegation, speechKind } from "@mas/text";
import type { Sentence } from "@mas/tree";
import { tagAt, wordAt } from "./gaps.js";

/** A kind of word that changes the force of others, where most words only add to what is said. */
export type Operator =
  | "negation"
  /** It denies by its meaning: "refused", "without". */
  | "denial"
  | "hedge"
  | "bound"
  | "condition"
  /** It says that the phrase is the only case, or that every case is meant. */
  | "limit"
  | "rank"
  | "contrast"
  | "time"
  | "speech"
  | "claim";

/** The guards' one table of words. Of the open classes, it holds only what must be refused whatever the model says. */
const WORDS: Readonly<Partial<Record<Operator, string>>> = {
  hedge: `
    allegedly, reportedly, apparently, supposedly, purportedly, seemingly, presumably, possibly, probably, perhaps, maybe,
    likely, potentially, arguably, mistakenly, wrongly, wrongfully, falsely, almost, alleged, suspected, possible, probable,
    apparent, potential, purported, supposed, presumed, would-be, self-styled, unconfirmed, attempted, fake, mock, bogus`,
  bound: "at least, at most, up to, as many as, as much as, more than, less than, fewer than",
  condition: `
    if, unless, provided that, providing that, assuming, as long as, so long as, on condition that, in case, in the event,
    subject to, contingent on, conditional on, depending on, barring, except, excluding`,
  limit:
    "only, solely, half, some, certain, alone, all, every, each, any, few, little, always, too, enough, until, most",
  rank: "first, second, third, fourth, fifth, record, ever, than",
  contrast: "but, although, though, despite, however, yet, instead, rather, or",
  time: "ago, then, once, previously, formerly, former, earlier, later, initially, originally",
};

const ENTRIES: ReadonlyMap<string, Operator> = new Map(
  Object.entries(WORDS).flatMap(([operator, words]) =>
    words
      .trim()
      .split(/,\s+/)
      .map((entry) => [entry, operator as Operator] as const),
  ),
);

/** These negate nothing, or set no condition. */
const IDIOM = /^(?:not (?:only|just)|no (?:doubt|matter|\.|\d+)|if (?:not|any)) /;

/** The first words of the entries and the idioms. */
const OPENERS = new Set(["not", "no", ...[...ENTRIES.keys()].map((entry) => entry.split(" ")[0])]);

/** The operator that starts at a token, and the position after it. */
export interface OperatorUse {
  readonly operator: Operator;
  readonly end: number;
}

export const operatorsOf: (sentence: Sentence) => readonly (OperatorUse | undefined)[] = perObject(
  (sentence) => sentence.tokens.map((_, at) => operatorAt(sentence, at)),
);

function operatorAt(sentence: Sentence, at: number): OperatorUse | undefined {
  const word = wordAt(sentence, at);
  if (OPENERS.has(word)) {
    const ahead = [word, wordAt(sentence, at + 1), wordAt(sentence, at + 2)];
    if (IDIOM.test(ahead.join(" "))) return undefined;
    for (const length of [3, 2, 1]) {
      const operator = ENTRIES.get(ahead.slice(0, length).join(" "));
      if (operator) return { operator, end: at + length };
    }
  }
  const operator = operatorByForm(word, tagAt(sentence, at));
  return operator && { operator, end: at + 1 };
}

function operatorByForm(word: string, tag: string): Operator | undefined {
  if (isNegation(word)) return "negation";
  if (holdsNegation(word, { implied: true })) return "denial";
  if (tag === "MD") return "hedge";
  if (/^(?:JJ|RB)S$/.test(tag) && word !== "least") return "rank";
  if (/^(?:1[5-9]|20)\d\ds?$/.test(word) || (tag === "NNP" && isMonth(word))) return "time";
  if (word === "according") return "speech";
  const kind = tag.startsWith("VB") ? speechKind(word) : undefined;
  return kind && (kind === "saying" || kind === "showing" ? "speech" : "claim");
}

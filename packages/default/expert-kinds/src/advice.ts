import type { Cluster } from "@mas/experts";
import { MONTH_PATTERN } from "@mas/text";
import type { Advice, Concept, Constraint, Forest, ForestNode, Kind, Repetition } from "@mas/tree";
import { groups } from "d3-array";
import type { Appraisal } from "./appraisal.js";
import { themeOf } from "./opinions.js";
import type { Statement } from "./statements.js";

/** What a word earns in a sentence that surely deserves a place. Below the chance `even`, it costs. */
const WORD_WORTH = { rate: 0.4, inSpeech: 0.8, even: 0.15 };
/** What a sentence costs that surely deserves no place, so that none is printed to fill the budget. It is free from the chance `even`. */
const PADDING = { cost: 3, inWriting: 10, even: 0.2 };
/** What it is worth to hear each study, or the first message of a thread; to hear each other writer or speaker; and to tell a theme that all reviews share. */
const HEARING = { study: 4, writer: 1, speaker: 3.5, theme: 4 };
const QUESTION = "the first message";
/** What it costs to use a word of a review again. */
const RETOLD_WORD = 0.4;
/** A date, a sum of money, or a number with what it counts. */
const FIGURE = new RegExp(
  `(?:${MONTH_PATTERN}) \\d|\\d (?:${MONTH_PATTERN})|(?<sign>\\p{Sc})\\d|\\d ?(?<unit>%|\\p{L}{2,})`,
  "gu",
);

/** Items with no key are left out. */
function groupsOf<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string | undefined,
): [string, Item[]][] {
  return groups(items, keyOf).filter((group): group is [string, Item[]] => group[0] !== undefined);
}

/** Any one of the sentences earns the weight. */
function anyOf(forests: readonly Forest[], text: string, weight: number): Concept {
  const occurrences = forests.flatMap(({ sentence }) =>
    sentence.tokens.map((_, at) => ({ sentence: sentence.id, tokens: [at] })),
  );
  return { text, weight, occurrences };
}

/** A mail's own date or figure outranks one that it quotes, and so does that of a later quotation. */
function outranked(forests: readonly Forest[], statements: readonly Statement[]): Constraint[] {
  const unitsOf = ({ sentence }: Statement): string[] =>
    [...sentence.text.matchAll(FIGURE)].map(({ groups }) => groups?.sign ?? groups?.unit ?? "date");
  return forests.flatMap(({ sentence, root }): Constraint[] => {
    const own = statements[sentence.id];
    const depth = own.turn?.quoted;
    if (!depth) return [];
    const later = statements.filter(
      ({ document, turn }) => document === own.document && (turn?.quoted ?? 0) < depth,
    );
    const isOutranked = later.flatMap(unitsOf).some((unit) => unitsOf(own).includes(unit));
    return isOutranked ? [{ kind: "ban", node: root, severity: Infinity }] : [];
  });
}

function adviseOnReviews({ forests, documents }: Cluster, statements: readonly Statement[]): Advice {
  const themes = groupsOf(forests, ({ sentence }) => themeOf(sentence, statements)?.text);
  const words = forests.flatMap(({ sentence }) =>
    statements[sentence.id].words.map((word) => ({ ...word, sentence: sentence.id })),
  );
  return {
    concepts: themes.map(([text, own]) => {
      const { agreeing = [] } = themeOf(own[0].sentence, statements) ?? {};
      return anyOf(own, text, (HEARING.theme * (1 + agreeing.length)) / documents.length);
    }),
    constraints: themes.map(([, own]) => ({
      kind: "excludes",
      nodes: own.map(({ root }) => root),
      severity: Infinity,
    })),
    repetitions: groupsOf(words, ({ stem, isContent }) => (isContent ? stem : undefined)).flatMap(
      ([, words]): Repetition[] => (words.length > 1 ? [{ cost: RETOLD_WORD, words }] : []),
    ),
  };
}

export function adviseOn(cluster: Cluster, { statements, chances }: Appraisal, kind: Kind): Advice {
  const { forests, documents } = cluster;
  const scores = new Map<ForestNode, number>();
  const rate = kind === "meeting" ? WORD_WORTH.inSpeech : WORD_WORTH.rate;
  const padding = kind === "report" || kind === "manual" ? PADDING.inWriting : PADDING.cost;
  for (const { sentence, leaves, root } of forests) {
    const chance = chances[sentence.id];
    for (const leaf of leaves) scores.set(leaf, leaf.words * rate * (chance - WORD_WORTH.even));
    scores.set(root, padding * Math.min(0, chance / PADDING.even - 1));
  }
  if (kind === "reviews") return { scores, ...adviseOnReviews(cluster, statements) };
  // No cut may take the speaker's name.
  const named = forests.flatMap(({ root, leaves, edits }) =>
    edits.flatMap(({ start, reason }): Constraint[] =>
      reason === "speaker" ? [{ kind: "requires", node: root, anyOf: [leaves[start]] }] : [],
    ),
  );
  const voices = groupsOf(forests, ({ sentence }) => {
    const { turn, document } = statements[sentence.id];
    if (kind === "paper") return documents.length > 1 ? (document.title ?? document.id) : undefined;
    if (turn?.quoted || chances[sentence.id] < PADDING.even) return undefined;
    return kind === "thread" && document === documents[0] ? QUESTION : turn?.speaker;
  });
  const worthOf = (name: string): number => {
    if (kind === "meeting") return HEARING.speaker;
    return kind === "paper" || name === QUESTION ? HEARING.study : HEARING.writer;
  };
  return {
    scores,
    constraints: [...named, ...outranked(forests, statements)],
    concepts: voices.map(([name, own]) => anyOf(own, name, worthOf(name))),
  };
}

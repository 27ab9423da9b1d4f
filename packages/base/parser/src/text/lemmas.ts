import { plainForm } from "./forms.js";

export type WordClass = "noun" | "verb" | "adjective";

/** The lemmas that the suffix rules get wrong, by word class and then by lower-case word. */
export type Irregulars = Readonly<Record<WordClass, Readonly<Record<string, string>>>>;

type SuffixRule = readonly [RegExp, string];

const PLURAL: readonly SuffixRule[] = [
  [/(..)ies$/, "$1y"],
  [/(ss|sh|ch|x|zz)es$/, "$1"],
  [/(.[^s'])s$/, "$1"],
];

const RULES: Readonly<Record<WordClass, readonly SuffixRule[]>> = {
  noun: PLURAL,
  verb: [
    ...PLURAL,
    [/(..)ied$/, "$1y"],
    [/(..)([bdgmnprt])\2(?:ed|ing)$/, "$1$2"],
    [/([^aeo]at|[iy]z|[^s]s|[cuv]|[dr]g|[^aeiolr]l)(?:ed|ing)$/, "$1e"],
    [/(..)(?:ed|ing)$/, "$1"],
  ],
  adjective: [
    [/(..)i(?:er|est)$/, "$1y"],
    [/(...)(?:er|est)$/, "$1"],
  ],
};

const CLITICS: ReadonlyMap<string, string> = new Map([
  ["n't RB", "not"],
  ["'s VBZ", "be"],
  ["'m VBP", "be"],
  ["'re VBP", "be"],
  ["am VBP", "be"],
  ["are VBP", "be"],
  ["'ve VBP", "have"],
  ["'ve VB", "have"],
  ["'d VBD", "have"],
  ["'d MD", "would"],
  ["'ll MD", "will"],
  ["wo MD", "will"],
  ["ca MD", "can"],
]);

/** The class of the words with this tag, if they are inflected. */
export function inflectedClass(tag: string): WordClass | undefined {
  if (tag === "NNS" || tag === "NNPS") return "noun";
  if (tag === "JJR" || tag === "JJS") return "adjective";
  return /^VB[DGNZ]$/.test(tag) ? "verb" : undefined;
}

export function regularLemma(word: string, wordClass: WordClass): string {
  const rule = RULES[wordClass].find(([suffix]) => suffix.test(word));
  return rule ? word.replace(...rule) : word;
}

export function lemmaOf(text: string, tag: string, irregulars: Irregulars): string {
  const word = text.toLowerCase();
  const clitic = word.length <= 3 && CLITICS.get(`${plainForm(word)} ${tag}`);
  if (clitic) return clitic;
  const wordClass = inflectedClass(tag);
  if (!wordClass) return word;
  return Object.hasOwn(irregulars[wordClass], word)
    ? irregulars[wordClass][word]
    : regularLemma(word, wordClass);
}

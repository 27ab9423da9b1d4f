// Changes to one sentence whose effect on its meaning is known.

import { isStopWord, isWeekday } from "../../packages/base/text/src/index.js";
import type { Sentence, Token, Tree } from "../../packages/base/tree/src/index.js";
import type { Chances } from "../../packages/evidence/facts/src/entailment/compare.js";
import { keyOf } from "../../packages/evidence/facts/src/reading/words.js";
import { predicateOf } from "../../packages/evidence/facts/src/statements/predicate.js";
import { framed } from "./frames.js";
import { pick, type Tokens } from "./pairs.js";

export interface Alteration {
  readonly tokens: Tokens;
  /** What becomes of a pair that agreed. */
  readonly marks: Partial<Chances>;
  /** The word that was replaced, and its replacement. */
  readonly swap?: readonly [string, string];
}

export type Way =
  "negated" | "opposed" | "hedged" | "swapped" | "passive" | "recounted" | "renamed" | "reworded";

export interface Stock {
  readonly random: () => number;
  readonly opposites: ReadonlyMap<string, readonly string[]>;
  /** Words to put in, by their tag. */
  readonly byTag: ReadonlyMap<string, readonly Token[]>;
}

/** The ways to alter a sentence. Each changes a word that `other` has too, or gives nothing. */
export function alterationsOf(
  sentence: Sentence,
  other: Tokens,
  { random, opposites, byTag }: Stock,
): Record<Way, () => Alteration | undefined> {
  const { tokens } = sentence;
  const texts = tokens.map(({ text }) => text);
  const otherKeys = new Set(other.map((text) => keyOf(text.toLowerCase())));
  const isShared = (at: number): boolean => otherKeys.has(keyOf(texts[at].toLowerCase()));
  const predicate = predicateOf(sentence) ?? -1;
  const main = predicate >= 0 && isShared(predicate) ? predicate : undefined;
  const put = (at: number, count: number, words: string): Tokens =>
    texts.toSpliced(at, count, ...words.split(" ").filter(Boolean));
  const drawn = (kind: string): string => framed(kind, {}, random)?.join(" ") ?? "";
  const tagged = (tag: string): string | undefined => pick(byTag.get(tag) ?? [], random)?.text;
  /** The main word, half of the time that it fits. */
  const choose = (fits: (token: Token) => boolean): number | undefined => {
    const places = [...tokens.keys()].filter((at) => isShared(at) && fits(tokens[at]));
    return main !== undefined && places.includes(main) && random() < 0.6 ? main : pick(places, random);
  };
  const replace = (
    fits: (token: Token) => boolean,
    by: (token: Token) => string | undefined,
    contradicts?: number,
  ): Alteration | undefined => {
    const at = choose(fits);
    const word = at === undefined ? undefined : by(tokens[at]);
    if (at === undefined || !word || otherKeys.has(keyOf(word.toLowerCase()))) return undefined;
    return {
      tokens: put(at, 1, word),
      marks: { implies: 0, contradicts, tells: at === main ? 0 : undefined },
      swap: [texts[at], word],
    };
  };
  const auxiliary =
    main === undefined
      ? -1
      : tokens.findIndex(
          ({ tag, lemma }, at) =>
            at < main && at >= main - 3 && (tag === "MD" || /^(?:be|have|do)$/.test(lemma)),
        );
  const negation =
    main === undefined
      ? -1
      : texts.findIndex((text, at) => at < main && at >= main - 3 && /^(?:not|n['’]t|never)$/.test(text));
  const isTensed = main !== undefined && auxiliary < 0 && /^VB[DZP]$/.test(tokens[main].tag);
  const roles = main === undefined ? undefined : rolesOf(sentence.tree, main);
  const exchanged = (verb: Tokens): Tokens | undefined =>
    roles &&
    [
      texts.slice(0, roles[0].start),
      texts.slice(roles[1].start, roles[1].end),
      verb,
      texts.slice(roles[0].start, roles[0].end),
      texts.slice(roles[1].end),
    ].flat();
  const isNamed = ({ start, end }: Tree): boolean =>
    texts.some((text, at) => at >= start && at < end && isShared(at) && !isStopWord(text));
  return {
    negated() {
      const marks = { implies: 0, contradicts: 1, tells: 0 };
      if (negation >= 0) return { tokens: put(negation, 1, ""), marks };
      if (auxiliary >= 0)
        return {
          tokens: put(auxiliary + 1, 0, pick(["not", "not", "n't", "never", "no longer"], random)),
          marks,
        };
      if (!isTensed) return undefined;
      const counted = tokens.findIndex(
        ({ tag }, at) => tag === "CD" && Math.abs(at - main) <= 3 && /^NNS/.test(tokens[at + 1]?.tag),
      );
      if (counted >= 0 && random() < 0.6)
        return {
          tokens:
            random() < 0.5 ? put(counted, 1, "no") : put(counted, 2, pick(["nobody", "no one"], random)),
          marks,
        };
      return { tokens: put(main, 1, `${drawn("REFUSAL")} ${tokens[main].lemma}`), marks };
    },
    opposed: () =>
      replace(
        ({ lemma, tag }) =>
          opposites.has(lemma) && /^(?:VB|JJ|RB|RP|NN$)/.test(tag) && !/^(?:be|have|do)$/.test(lemma),
        ({ lemma }) => pick(opposites.get(lemma) ?? [], random),
        0.9,
      ),
    hedged() {
      const marks = { implies: 0.03, contradicts: 0.05, tells: 0.1 };
      if (isTensed) return { tokens: put(main, 1, `${drawn("HEDGE")} ${tokens[main].lemma}`), marks };
      if (auxiliary < 0 || tokens[auxiliary].tag === "MD" || negation >= 0) return undefined;
      return {
        tokens: put(auxiliary, 1, `${drawn("MODAL")} ${tokens[auxiliary].lemma}`),
        marks,
      };
    },
    swapped() {
      const swapped = roles?.every(isNamed) && exchanged(texts.slice(roles[0].end, roles[1].start));
      return swapped ? { tokens: swapped, marks: { implies: 0, contradicts: 0.5, tells: 0 } } : undefined;
    },
    passive() {
      const passive =
        isTensed &&
        roles?.[1].start === main + 1 &&
        texts[main].endsWith("ed") &&
        exchanged(["was", texts[main], "by"]);
      return passive ? { tokens: passive, marks: {} } : undefined;
    },
    recounted: () =>
      replace(
        ({ tag, text }) => tag === "CD" && !/illion$/.test(text),
        ({ text }) =>
          /^\d+$/.test(text) && random() < 0.5
            ? `${Math.ceil(Number(text) * (1.2 + random()))}`
            : tagged("CD"),
        0.9,
      ),
    renamed: () =>
      replace(
        ({ tag }) => tag === "NNP",
        ({ text }) => (isWeekday(text) ? drawn("DAY") : tagged("NNP")),
      ),
    reworded: () =>
      replace(
        ({ tag, text }) => /^(?:VB|JJ|NNS?$)/.test(tag) && !isStopWord(text) && text !== "said",
        ({ tag }) => tagged(tag),
      ),
  };
}

/** The subject and the object of a verb. */
function rolesOf(tree: Tree, verb: number): [Tree, Tree] | undefined {
  let subject: Tree | undefined;
  for (
    let node: Tree | undefined = tree;
    node;
    node = node.children.find(({ start, end }) => start <= verb && verb < end)
  ) {
    if (node.label === "S")
      subject = node.children.findLast(({ label, end }) => label === "NP" && end <= verb);
    if (node.label !== "VP" || node.start !== verb) continue;
    const next = node.children[1];
    const object = next?.label === "PP" ? next.children[1] : next;
    if (subject && object?.label === "NP")
      return [subject, object.children[0].label === "NP" ? object.children[0] : object];
  }
  return undefined;
}

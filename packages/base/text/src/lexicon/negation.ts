import { entriesOf, plain } from "./list.js";

const NEGATIONS: ReadonlySet<string> = new Set(
  entriesOf("not, no, never, none, nor, neither, nobody, nothing, nowhere, cannot"),
);

const IMPLIED = new RegExp(
  `\\b(?:${entriesOf(`
    without, hardly, barely, scarcely, rarely, seldom, unable, unavailable, unlikely, impossible, declined to,
    den(?:y|ies|ied|ying), fail\\w*, refus\\w+, doubt\\w*, lack\\w*, false\\w*, avoid\\w*, prevent\\w*, prohibit\\w*,
    forb[aei]d\\w*, bann(?:ed|ing), barr(?:ed|ing), stopped, halted, rul\\w+ out`).join("|")})\\b`,
  "i",
);

/** Whether the word is a plain negation: "not", "nobody", "n't" or "didn't". */
export function isNegation(word: string): boolean {
  const lower = plain(word);
  return NEGATIONS.has(lower) || lower.endsWith("n't");
}

/** Whether the text holds a plain negation or, with `implied`, a word such as "refused" or "without". */
export function holdsNegation(
  text: string,
  { implied = false }: { readonly implied?: boolean } = {},
): boolean {
  const words = text.match(/\p{L}+(?:['’]t)?/gu) ?? [];
  return words.some(isNegation) || (implied && IMPLIED.test(text));
}

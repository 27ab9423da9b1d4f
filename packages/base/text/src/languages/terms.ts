import { isWordlike, type RawToken } from "@mas/tree";
import { isStopWord, stem } from "../words.js";

/** A word's stem, or nothing for a stop word or a mark. */
export type TermOf = (word: string) => string;

const STEMMERS: Readonly<Record<string, () => Promise<{ stemmer(word: string): string }>>> = {
  ar: () => import("@orama/stemmers/arabic"),
  bg: () => import("@orama/stemmers/bulgarian"),
  da: () => import("@orama/stemmers/danish"),
  de: () => import("@orama/stemmers/german"),
  el: () => import("@orama/stemmers/greek"),
  es: () => import("@orama/stemmers/spanish"),
  fi: () => import("@orama/stemmers/finnish"),
  fr: () => import("@orama/stemmers/french"),
  hi: () => import("@orama/stemmers/indian"),
  hu: () => import("@orama/stemmers/hungarian"),
  id: () => import("@orama/stemmers/indonesian"),
  it: () => import("@orama/stemmers/italian"),
  nb: () => import("@orama/stemmers/norwegian"),
  nl: () => import("@orama/stemmers/dutch"),
  pt: () => import("@orama/stemmers/portuguese"),
  ro: () => import("@orama/stemmers/romanian"),
  ru: () => import("@orama/stemmers/russian"),
  sv: () => import("@orama/stemmers/swedish"),
  tr: () => import("@orama/stemmers/turkish"),
  uk: () => import("@orama/stemmers/ukrainian"),
};

const loaded = new Map<string, TermOf>([
  ["en", (word) => (isWordlike(word) && !isStopWord(word) ? stem(word) : "")],
]);

export async function loadLanguage(language: string): Promise<void> {
  if (loaded.has(language)) return;
  const [lists, stemming] = await Promise.all([import("./stop-words.js"), STEMMERS[language]?.()]);
  loaded.set(language, termsBy(new Set(lists.stopWordsOf(language)), stemming?.stemmer));
}

/** Until the language is loaded, and where no library knows it, every word is its own term. */
export function termsIn(language = "en"): TermOf {
  return loaded.get(language) ?? termsBy(new Set());
}

function termsBy(stopWords: ReadonlySet<string>, stemmer = (word: string): string => word): TermOf {
  return (word) => {
    // An apostrophe joins an article or an ending to the word: "l'accord", "Ankara'da".
    const parts = word.normalize("NFKC").toLowerCase().split(/['’]/);
    const core = parts.reduce((longest, part) => (part.length >= longest.length ? part : longest));
    return isWordlike(core) && !stopWords.has(core) ? stemmer(core) || core : "";
  };
}

/** For each text, the share of the query's terms that it has, from 0 to 1. Rare terms count for more. */
export function sharesOfQuery(
  query: readonly RawToken[],
  texts: readonly (readonly RawToken[])[],
  language: string,
): number[] {
  const termOf = termsIn(language);
  const held = texts.map((tokens) => new Set(tokens.map(({ text }) => termOf(text))));
  const rarities = [...new Set(query.map(({ text }) => termOf(text)))].filter(Boolean).map((term) => {
    const holders = held.filter((terms) => terms.has(term)).length;
    return { term, rarity: Math.log(1 + texts.length / Math.max(1, holders)) };
  });
  const total = rarities.reduce((sum, { rarity }) => sum + rarity, 0);
  return held.map((terms) =>
    rarities.reduce((sum, { term, rarity }) => sum + (terms.has(term) ? rarity / total : 0), 0),
  );
}

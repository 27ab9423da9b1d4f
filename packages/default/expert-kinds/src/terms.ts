import type { Description } from "@mas/experts";
import type { Occurrence } from "@mas/tree";
import { contentStems } from "./headings.js";
import type { Statement, Word } from "./statements.js";

/** A content word, or two words in a row. */
export interface Term {
  /** Its stems. */
  readonly key: string;
  readonly words: readonly Word[];
  readonly occurrences: Occurrence[];
}

/** In an input with more sentences, a term that occurs once is passed over. */
const SHORT_INPUT = 150;

export function termsOf(statements: readonly Statement[]): Term[] {
  const terms = new Map<string, Term>();
  for (const { sentence, words: all } of statements) {
    const pairs = all.slice(1).map((word, at) => [all[at], word]);
    for (const words of [...all.flatMap((word) => (word.isContent ? [[word]] : [])), ...pairs]) {
      const key = words.map(({ stem }) => stem).join(" ");
      const term = terms.get(key) ?? { key, words, occurrences: [] };
      term.occurrences.push({ sentence: sentence.id, tokens: words.map(({ token }) => token) });
      terms.set(key, term);
    }
  }
  return [...terms.values()].filter(
    ({ occurrences }) => statements.length <= SHORT_INPUT || occurrences.length > 1,
  );
}

/** What tells whether a person's summary has each term. */
export function describeTerms(terms: readonly Term[], statements: readonly Statement[]): Description[] {
  const counts = new Map(terms.map(({ key, occurrences }) => [key, occurrences.length]));
  const documents = new Set(statements.map(({ document }) => document));
  const titles = [...documents].map(({ title = "" }) => ` ${contentStems(title).join(" ")} `).join();
  const titled = new Set(titles.split(" "));
  return terms.map(({ key, words, occurrences }) => {
    const holders = occurrences.map(({ sentence }) => statements[sentence]);
    const [first] = holders;
    const content = words.filter(({ isContent }) => isContent);
    const uses = content.map(({ stem }) => counts.get(stem) ?? 1);
    const distinct = (of: (holder: Statement) => unknown): number => new Set(holders.map(of)).size;
    return {
      cues: [key, ...words.map(({ stem }, at) => `${words.length}.${at} ${stem}`)],
      measures: {
        isPair: words.length > 1,
        contentWords: content.length,
        letters: key.length,
        isName: words.some(({ token }) => token > 0 && /^\p{Lu}./u.test(first.sentence.tokens[token].text)),
        count: holders.length,
        rate: holders.length / statements.length,
        leastUses: Math.min(1000, ...uses),
        mostUses: Math.max(0, ...uses),
        documents: distinct(({ document }) => document) / documents.size,
        speakers: distinct(({ turn }) => turn?.speaker),
        stretches: distinct(({ inInput }) => Math.floor(10 * inInput)),
        firstUse: first.inInput,
        firstIndex: first.sentence.index,
        isQuoted: holders.every(({ turn }) => turn?.quoted),
        inTitle: content.length > 0 && titles.includes(` ${content.map(({ stem }) => stem).join(" ")} `),
        titleWords: content.filter(({ stem }) => titled.has(stem)).length,
        afterWe: holders.some(({ words }) =>
          words.slice(0, 6).some(({ text }) => text === "we" || text === "i"),
        ),
        sentences: statements.length,
      },
    };
  });
}

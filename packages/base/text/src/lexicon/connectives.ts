import { entriesByKind } from "./list.js";

/**
 * An `aside` ("however") can go wherever commas set it off, and an `opener` ("but") where it starts a sentence.
 * One that is `meaningful` ("otherwise", "afterwards") cannot go without changing what is said.
 */
export type ConnectiveKind = "aside" | "opener" | "meaningful";

export interface Connective {
  readonly kind: ConnectiveKind;
  /** In tokens, without any comma. */
  readonly length: number;
}

/** An entry that ends in "+" is a connective only before punctuation: "First, …", but not "First aid…". */
const PHRASES: Readonly<Record<ConnectiveKind, string>> = {
  aside: `
    however, meanwhile, moreover, furthermore, nevertheless, nonetheless, therefore, indeed, additionally, in addition,
    in fact, of course, for example, for instance`,
  opener: `
    but, and, yet, still, so, also, now, then, plus, instead, again, finally, thus, hence, consequently,
    accordingly, similarly, likewise, conversely, besides+, further, separately, elsewhere, even so, as a result,
    in the meantime, at the same time, on the other hand, in contrast, by contrast, after all+, in any case,
    in other words, in other developments, in a related development, in a separate development, that said+,
    what 's more+`,
  meaningful: `
    or, nor, otherwise, rather+, alternatively, later, earlier+, afterward, afterwards, subsequently, since then,
    first+, second+, third+, in turn+, in response+, in return+, here`,
};

/** These make another phrase of it: "instead of", "in addition to", "so far", "now that". */
const GOES_ON = /^(?:of|to|far)$/;
const OTHER_PHRASE = /^(?:now that|so that|so long|so many|so much)$/;

const ENTRIES = entriesByKind(PHRASES)
  .map(([entry, kind]) => ({
    kind,
    words: entry.replace("+", "").split(" "),
    needsPause: entry.endsWith("+"),
  }))
  .sort((a, b) => b.words.length - a.words.length);

const FIRST_WORDS: ReadonlySet<string> = new Set(ENTRIES.map(({ words }) => words[0]));

/** The connective, a word or phrase that ties a sentence to the one before, that starts at this token. */
export function connectiveAt(tokens: readonly string[], at: number): Connective | undefined {
  if (at >= 0 && !FIRST_WORDS.has(tokens[at]?.toLowerCase())) return undefined;
  const ahead = tokens.slice(at, at + 5).map((token) => token.toLowerCase().replace("’", "'"));
  const entry = ENTRIES.find(({ words }) => words.every((word, offset) => word === ahead[offset]));
  if (!entry) return undefined;
  const { kind, words, needsPause } = entry;
  const next = ahead[words.length] ?? ".";
  const isConjunction = /^(?:but|and|yet|or|nor)$/.test(words[0]);
  const goesOn = needsPause
    ? !/^[,.:]$/.test(next)
    : !isConjunction && (GOES_ON.test(next) || OTHER_PHRASE.test(`${words[0]} ${next}`));
  return goesOn ? undefined : { kind, length: words.length };
}

import { bisectLeft } from "d3-array";

/** What the network knows of a word. Words are given by their keys. */
export interface Entry {
  /** From 0, for a word that every story has, to 1. */
  readonly rarity: number;
  /** As they are stored. `nearness` reads them. */
  readonly related: readonly string[];
  /** One of 32 bits, chosen by its letters, and those of the related words. */
  readonly bit: number;
  readonly relatedBits: number;
  /** Its learned vector. Only the commonest words have one. */
  readonly symbols: readonly number[];
}

export interface StoredLexicon {
  /** The keys that have a vector, with spaces between. */
  readonly symbols: string;
  /** In the order of their keys, a line for each: the key, its rarity as a digit, then each related key after its nearness as a digit, or "!". */
  readonly entries: string;
}

export type Lexicon = (key: string) => Entry;

/** Of the words of an input, so many are remembered. */
const MAX_REMEMBERED = 50_000;

export function openLexicon(stored: StoredLexicon): Lexicon {
  const symbols = new Map(stored.symbols.split(" ").map((key, at) => [key, at]));
  const lines = stored.entries.split("\n");
  const entries = new Map<string, Entry>();
  return (key) => {
    let entry = entries.get(key);
    if (!entry) {
      // An index of all the lines would take longer to build than a run spends on these searches.
      const line = lines[bisectLeft(lines, `${key} `)];
      const fields = line?.startsWith(`${key} `) ? line.split(" ") : [key, "9"];
      const [related, symbol] = [fields.slice(2), symbols.get(key)];
      const relatedBits = related.reduce((bits, field) => bits | bitOf(field, 1), 0);
      const own = symbol === undefined ? [] : [symbol];
      entry = { rarity: +fields[1] / 9, related, bit: bitOf(key, 0), relatedBits, symbols: own };
      if (entries.size < MAX_REMEMBERED) entries.set(key, entry);
    }
    return entry;
  };
}

/** For the key that starts at `start`. */
function bitOf(text: string, start: number): number {
  return 1 << (5 * text.charCodeAt(start) + 3 * text.charCodeAt(text.length - 1) + text.length - start);
}

/** How near in meaning a word is to an entry's, from 0 to 1. An opposite has -1. */
export function nearness({ related }: Entry, key: string): number {
  for (const field of related)
    if (field.length === key.length + 1 && field.endsWith(key)) return field[0] === "!" ? -1 : +field[0] / 9;
  return 0;
}

/** What the network knows of a word. Words are given by their keys. */
export interface Entry {
  /** From 0, for a word that every story has, to 1. */
  readonly rarity: number;
  /** How near in meaning each is, up to 1. An opposite has -1. */
  readonly related: ReadonlyMap<string, number>;
  /** Its learned vector. Only the commonest words have one. */
  readonly symbols: readonly number[];
}

export interface StoredLexicon {
  /** The keys that have a vector, with spaces between. */
  readonly symbols: string;
  /** A line for each key: the key, its rarity as a digit, then each related key after its nearness as a digit, or "!". */
  readonly entries: string;
}

export type Lexicon = (key: string) => Entry;

/** Of the words of an input, so many are remembered. */
const MAX_REMEMBERED = 50_000;

export function openLexicon(stored: StoredLexicon): Lexicon {
  const symbols = new Map(stored.symbols.split(" ").map((key, at) => [key, [at]]));
  const lines = new Map(stored.entries.split("\n").map((line) => [line.slice(0, line.indexOf(" ")), line]));
  const entries = new Map<string, Entry>();
  return (key) => {
    let entry = entries.get(key);
    if (!entry) {
      const [, rarity = "9", ...others] = lines.get(key)?.split(" ") ?? [];
      const related = new Map(others.map((other) => [other.slice(1), other[0] === "!" ? -1 : +other[0] / 9]));
      entry = { rarity: +rarity / 9, related, symbols: symbols.get(key) ?? [] };
      if (entries.size < MAX_REMEMBERED) entries.set(key, entry);
    }
    return entry;
  };
}

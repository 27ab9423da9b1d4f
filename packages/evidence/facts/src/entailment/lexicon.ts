/** What the network knows of a word. Words are given by their keys. */
export interface Entry {
  /** From 0, for a word that every story has, to 1. */
  readonly rarity: number;
  /** How near in meaning each is, up to 1. An opposite has -1. */
  readonly related: ReadonlyMap<string, number>;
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
      const fields = lineOf(key, lines)?.split(" ") ?? [key, "9"];
      const [related, symbol] = [new Map<string, number>(), symbols.get(key)];
      let relatedBits = 0;
      for (const field of fields.slice(2)) {
        related.set(field.slice(1), field[0] === "!" ? -1 : +field[0] / 9);
        relatedBits |= bitOf(field.slice(1));
      }
      const own = symbol === undefined ? [] : [symbol];
      entry = { rarity: +fields[1] / 9, related, bit: bitOf(key), relatedBits, symbols: own };
      if (entries.size < MAX_REMEMBERED) entries.set(key, entry);
    }
    return entry;
  };
}

/** A binary search, since an index of all the lines would take longer to build than a run spends on look-ups. */
function lineOf(key: string, lines: readonly string[]): string | undefined {
  const opening = `${key} `;
  let low = 0;
  for (let high = lines.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (lines[middle] < opening) low = middle + 1;
    else high = middle;
  }
  return lines[low]?.startsWith(opening) ? lines[low] : undefined;
}

function bitOf(key: string): number {
  return 1 << (5 * key.charCodeAt(0) + 3 * key.charCodeAt(key.length - 1) + key.length);
}

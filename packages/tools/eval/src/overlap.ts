/** A text as token ids, one array a sentence. */
export type Sentences = readonly (readonly number[])[];

/** The units that a measure counts, each with how often it occurs. */
export interface Bag {
  readonly counts: ReadonlyMap<string | number, number>;
  readonly size: number;
}

function bagOf(units: readonly (string | number)[]): Bag {
  const counts = new Map<string | number, number>();
  for (const unit of units) counts.set(unit, (counts.get(unit) ?? 0) + 1);
  return { counts, size: units.length };
}

/** One number for two ids, and never the id of a single token. */
function pairKey(first: number, second: number): number {
  const sum = first + second;
  return -1 - ((sum * (sum + 1)) / 2 + second);
}

export function nGrams(tokens: readonly number[], n: number): Bag {
  const units: (string | number)[] = [];
  for (let at = 0; at + n <= tokens.length; at++) {
    if (n === 1) units.push(tokens[at]);
    else if (n === 2) units.push(pairKey(tokens[at], tokens[at + 1]));
    else units.push(tokens.slice(at, at + n).join());
  }
  return bagOf(units);
}

/** Pairs with up to `gap` tokens between them, and unigrams. ROUGE 1.5.5 leaves out the last unigram. */
export function skipBigrams(tokens: readonly number[], gap: number): Bag {
  const units: number[] = [];
  for (let first = 0; first < tokens.length - 1; first++) {
    units.push(tokens[first]);
    const last = Math.min(first + gap + 1, tokens.length - 1);
    for (let second = first + 1; second <= last; second++) units.push(pairKey(tokens[first], tokens[second]));
  }
  return bagOf(units);
}

export function sharedUnits(summary: Bag, reference: Bag): number {
  let hits = 0;
  for (const [unit, count] of summary.counts) hits += Math.min(count, reference.counts.get(unit) ?? 0);
  return hits;
}

/**
 * Summary-level ROUGE-L: the reference's tokens that lie on a longest common subsequence with any sentence
 * of the summary. A token counts no more often than the summary has it.
 */
export function unionLcs(summary: Sentences, reference: Sentences): number {
  const matched = reference.flatMap((sentence) => {
    const marked = new Set(summary.flatMap((other) => lcsPositions(sentence, other)));
    return sentence.filter((_, at) => marked.has(at));
  });
  return sharedUnits(bagOf(matched), bagOf(summary.flat()));
}

/** Positions in `reference`. Among equally long subsequences, this is the one that ROUGE 1.5.5 finds. */
function lcsPositions(reference: readonly number[], summary: readonly number[]): number[] {
  const width = summary.length;
  // One bit a cell, as a text without line breaks makes a large table.
  const skipsReference = new Uint8Array(Math.ceil((reference.length * width) / 8));
  const lengths = new Int32Array(width + 1);
  for (let row = 0, cell = 0; row < reference.length; row++) {
    let diagonal = 0;
    for (let column = 0; column < width; column++, cell++) {
      const above = lengths[column + 1];
      if (reference[row] === summary[column]) lengths[column + 1] = diagonal + 1;
      else if (above >= lengths[column]) skipsReference[cell >> 3] |= 1 << (cell & 7);
      else lengths[column + 1] = lengths[column];
      diagonal = above;
    }
  }
  const positions: number[] = [];
  for (let row = reference.length - 1, column = width - 1; row >= 0 && column >= 0; ) {
    const cell = row * width + column;
    if (reference[row] === summary[column]) {
      positions.push(row--);
      column--;
    } else if (skipsReference[cell >> 3] & (1 << (cell & 7))) row--;
    else column--;
  }
  return positions;
}

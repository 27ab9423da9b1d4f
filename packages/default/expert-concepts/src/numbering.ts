import { IntegerList } from "@mas/text";

/** Stands at the end of a line, and for a pair that is too rare to be weighed. */
export const NO_PAIR = -1;
/** Of many more pairs than this, only the most frequent are weighed. A few hundred will become concepts. */
const MAX_PAIRS = 100_000;

type Lines = readonly { readonly start: number; readonly end: number }[];

/** Numbers each two words in a row. Gives the words of each pair, and the pair that starts at each place. */
export function numberPairs(
  lines: Lines,
  wordAt: Int32Array,
): Record<"lefts" | "rights" | "pairAt", Int32Array> {
  const isFrequent = wordAt.length > MAX_PAIRS ? frequencyTest(lines, wordAt) : undefined;
  const [pairs, pairAt] = [new PairNumbering(), new Int32Array(wordAt.length).fill(NO_PAIR)];
  for (const { start, end } of lines)
    for (let place = start; place < end - 1; place++)
      if (!isFrequent || isFrequent(place)) pairAt[place] = pairs.numberOf(wordAt[place], wordAt[place + 1]);
  return { lefts: pairs.lefts.toArray(), rights: pairs.rights.toArray(), pairAt };
}

/** Counts the pairs by their hashes alone, which takes little memory. A rare pair passes if it shares a frequent one's. */
function frequencyTest(lines: Lines, wordAt: Int32Array): (place: number) => boolean {
  const counts = new Uint8ClampedArray(2 ** (32 - Math.clz32(wordAt.length)));
  const cellAt = (place: number): number => hashOf(wordAt[place], wordAt[place + 1], counts.length);
  for (const { start, end } of lines)
    for (let place = start; place < end - 1; place++) counts[cellAt(place)]++;
  const cellsWith = new Int32Array(256);
  for (let cell = 0; cell < counts.length; cell++) cellsWith[counts[cell]]++;
  let least = cellsWith.length - 1;
  for (let kept = cellsWith[least]; least > 1 && kept + cellsWith[least - 1] <= MAX_PAIRS; )
    kept += cellsWith[--least];
  return (place) => counts[cellAt(place)] >= least;
}

/** From 0 up to `size`, a power of two. */
function hashOf(left: number, right: number, size: number): number {
  return Math.imul(Math.imul(left, 0x85ebca6b) ^ right, 0x9e3779b1) >>> Math.clz32(size - 1);
}

/** Numbers pairs of integers from 0, in the order in which they first come. */
export class PairNumbering {
  readonly lefts: IntegerList = new IntegerList();
  readonly rights: IntegerList = new IntegerList();
  /** A hash table with linear probing, at most half full. A slot holds a pair's number plus 1, or 0. */
  #slots = new Int32Array(4096);

  numberOf(left: number, right: number): number {
    const slot = this.#slotOf(left, right);
    if (this.#slots[slot] > 0) return this.#slots[slot] - 1;
    this.lefts.push(left);
    this.rights.push(right);
    const count = this.lefts.length;
    this.#slots[slot] = count;
    if (2 * count > this.#slots.length) this.#grow();
    return count - 1;
  }

  #slotOf(left: number, right: number): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    let slot = hashOf(left, right, slots.length);
    for (let held = slots[slot]; held > 0; held = slots[slot]) {
      if (this.lefts.at(held - 1) === left && this.rights.at(held - 1) === right) break;
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  #grow(): void {
    this.#slots = new Int32Array(2 * this.#slots.length);
    for (let pair = 0; pair < this.lefts.length; pair++)
      this.#slots[this.#slotOf(this.lefts.at(pair), this.rights.at(pair))] = pair + 1;
  }
}
